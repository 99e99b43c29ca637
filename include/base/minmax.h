// The lesser or the greater of two numbers.
#ifndef BASE_MINMAX_H
#define BASE_MINMAX_H

#include <stddef.h>

static inline size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

static inline double at_most(double seconds, double most)
{
    return seconds < most ? seconds : most;
}

static inline double at_least(double seconds, double least)
{
    return seconds > least ? seconds : least;
}

#endif
