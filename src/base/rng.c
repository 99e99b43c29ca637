// Seeded random numbers, by SplitMix64.
#include "base/rng.h"

#include <time.h>
#include <unistd.h>

uint64_t rng_next(struct rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

size_t rng_below(struct rng *rng, size_t bound)
{
    return (size_t)((rng_next(rng) >> 32) * bound >> 32);
}

size_t rng_extreme(struct rng *rng, size_t least, size_t most)
{
    if (rng_one_in(rng, 2))
        return rng_between(rng, least, most);
    return rng_one_in(rng, 2) ? least : most;
}

void rng_shuffle(struct rng *rng, char *bytes, size_t length)
{
    for (; length > 1; length--) {
        size_t chosen = rng_below(rng, length);
        char last = bytes[length - 1];
        bytes[length - 1] = bytes[chosen];
        bytes[chosen] = last;
    }
}

uint64_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t nanoseconds = (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec; // roughly
    struct rng rng = {.state = nanoseconds ^ (uint64_t)getpid() << 40};
    return rng_next(&rng) % 1000000000;
}
