// Allocation that does not fail: without memory, the program writes its answers so far, and ends.
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#include "base/count_of.h"

// Returns `count` zeroed items.
void *allocate(size_t count, size_t size);

// Allocates without zeroing. For a large buffer that is seldom filled, zeroing
// would touch every page.
void *allocate_unset(size_t size);

char *copy_string(const char *string);

// Returns `array`, moved if need be, with room for `needed` items.
void *grow(void *array, size_t *capacity, size_t needed, size_t size);

#endif
