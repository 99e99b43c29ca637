// The list of the judge formats.
#include "boggle/formats/formats.h"

const struct problem *const formats[] = {&uva11283, &algospot, &gcpc2013, NULL};
