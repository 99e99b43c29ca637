// The Makefile reads the version from here, to name the archive.
#ifndef CLI_VERSION_H
#define CLI_VERSION_H

#define RELEASE "1.0.0"

#endif
