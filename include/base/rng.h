// Random numbers that are the same on every platform for the same seed (SplitMix64).
// C leaves the order of most operands open, so never draw twice in one expression.
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct rng {
    uint64_t state; // starts as the seed
};

uint64_t rng_next(struct rng *rng);

// A number from 0 to bound - 1. The bound must fit 32 bits.
size_t rng_below(struct rng *rng, size_t bound);

static inline size_t rng_between(struct rng *rng, size_t least, size_t most)
{
    return least + rng_below(rng, most - least + 1);
}

static inline bool rng_one_in(struct rng *rng, size_t chances)
{
    return rng_below(rng, chances) == 0;
}

// Like rng_between, but each bound comes up a quarter of the time.
size_t rng_extreme(struct rng *rng, size_t least, size_t most);

void rng_shuffle(struct rng *rng, char *bytes, size_t length);

// A seed that differs from run to run, and is short enough to type.
uint64_t fresh_seed(void);

#endif
