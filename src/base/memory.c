#include "base/memory.h"

#include <stdlib.h>

static void *checked(struct error *error, void *memory)
{
    if (!memory)
        fail(error, "out of memory");
    return memory;
}

void *allocate(struct error *error, size_t count, size_t size)
{
    return checked(error, calloc(larger(count, 1), size));
}

void *grow(struct error *error, void *array, size_t *capacity, size_t needed, size_t size)
{
    if (array && needed <= *capacity)
        return array;
    if (needed > SIZE_MAX / 2 / size)
        return checked(error, NULL);
    size_t wanted = needed + needed / 2 + 1;
    void *moved = checked(error, realloc(array, wanted * size));
    if (moved)
        *capacity = wanted;
    return moved;
}
