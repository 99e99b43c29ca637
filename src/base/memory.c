#include "base/memory.h"

#include <stdlib.h>

static void *checked(struct fault *fault, void *memory)
{
    if (!memory)
        fail(fault, "out of memory");
    return memory;
}

void *allocate(struct fault *fault, size_t count, size_t size)
{
    return checked(fault, calloc(larger(count, 1), size));
}

void *grow(struct fault *fault, void *array, size_t *capacity, size_t needed, size_t size)
{
    if (array && needed <= *capacity)
        return array;
    if (needed > SIZE_MAX / 2 / size)
        return checked(fault, NULL);
    size_t wanted = needed + needed / 2 + 1;
    void *moved = checked(fault, realloc(array, wanted * size));
    if (moved)
        *capacity = wanted;
    return moved;
}
