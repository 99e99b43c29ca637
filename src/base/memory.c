// Allocates memory, and is the one place that deals with running out of it.
#include "base/memory.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "base/output.h"

static void *checked(void *memory)
{
    if (!memory) {
        show_message("out of memory");
        exit(STATUS_TROUBLE);
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return checked(calloc(larger(count, 1), size));
}

void *allocate_unset(size_t size)
{
    return checked(malloc(size));
}

char *copy_string(const char *string)
{
    return checked(strdup(string));
}

void *grow(void *array, size_t *capacity, size_t needed, size_t size)
{
    if (array && needed <= *capacity)
        return array;
    bool would_overflow = needed > SIZE_MAX / 2 / size;
    // Growing by half at a time keeps the total cost of copying in step with the size.
    *capacity = needed + needed / 2 + 1;
    return checked(would_overflow ? NULL : realloc(array, *capacity * size));
}
