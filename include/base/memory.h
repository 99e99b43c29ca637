// Allocation that records its failure in a error.
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#include "base/error.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static inline size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

// Returns `count` zeroed items, or NULL.
void *allocate(struct error *error, size_t count, size_t size);

// Returns `array`, moved if need be, with room for `needed` items. On NULL it is left as it was.
void *grow(struct error *error, void *array, size_t *capacity, size_t needed, size_t size);

#endif
