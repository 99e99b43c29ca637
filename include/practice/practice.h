// What a problem gives the practice modes, beyond reading and answering.
#ifndef PRACTICE_PRACTICE_H
#define PRACTICE_PRACTICE_H

#include "base/rng.h"
#include "input/problem.h"

// How much an explanation shows.
struct view {
    bool brief;  // whether the explanation is for a report, which shows 40 lines of it
    size_t line; // if brief, the line of the case's answer that is in question, from 0
};

// The first three are the values of --kind. KIND_FIXED is the cases that are tried with every seed,
// in order: each legal query of marbles, or the games that are built to trap a Boggle solution.
enum kind { KIND_RANDOM, KIND_EDGE, KIND_WORST, KIND_FIXED };

// How large an input is. SCALE_HUGE is for an input that the statement allows, but that is too big
// to try more than once.
enum scale { SCALE_TINY, SCALE_SMALL, SCALE_FULL, SCALE_HUGE };

// What to generate.
struct plan {
    struct rng *rng;
    enum kind kind;
    enum scale scale;
    uint32_t cases;
    uint32_t first; // for KIND_FIXED, how many cases earlier inputs have covered
};

#define SOLVER_THAT "your answers match a solver that "

struct mistake {
    const char *name; // follows the verdict, on the first line of the report
    const char *advice;
};

struct misreading; // each program's description of one way to misread its problem

// One exact way of making a mistake.
struct mistake_variant {
    const struct mistake *mistake;
    const struct misreading *misreading;
};

// How wrong an output's white space is. A real judge that forgives one of these forgives those
// before it.
enum space_fault { EXACT_SPACE, NO_LAST_LINE_END, SPACE_BETWEEN_ITEMS, SPACE_INSIDE_ITEM };

// What the real judge, a site such as UVa, allows.
struct real_judge {
    const char *name;
    enum space_fault forgives; // the worst fault that it is known to forgive, as --judge then does
    const char *spacing;       // a sentence that says so
    bool has_worst_inputs;

    // The limits for C and C++. Both numbers are 0 if no limits are known.
    unsigned seconds, mib;
    const char *who_allows;      // how a report leads up to them, as in "Algospot allows"
    const char *other_languages; // a sentence on the limits for other languages, or NULL
};

enum { MOST_SLOW_CAUSES = 3 };

// How reports speak of the problem.
struct wording {
    const char *title;
    const char *cases_name;                    // the plural of the problem's case_name
    const char *slow_causes[MOST_SLOW_CAUSES]; // what usually makes a solution slow

    // Each of these may be NULL.
    const char *worst_input_cause; // what makes a solution slow only on the worst inputs
    const char *dispute;           // what remove_disputed takes out
    const char *long_input;        // what an input has if it needs_long_limit
};

// How much --judge and --generate make.
struct suite_sizes {
    uint32_t full_cases;  // how many cases an input of full size has
    uint32_t full_inputs; // how many inputs of full size, of each kind, make a thorough test
    // How many cases KIND_FIXED has, in all and in one input. Both may be 0.
    uint32_t fixed_cases, fixed_per_input;
    bool has_huge_inputs; // whether there are inputs of SCALE_HUGE
};

struct practice_callbacks {
    void (*write_case)(const struct case_data *current, uint32_t number, struct text *out);
    void (*explain)(struct case_data *current, const struct view *view, struct text *out);
    void (*generate_case)(struct case_data *current, const struct plan *plan, uint32_t number);

    // The ways to make a case simpler are numbered from 0, with the largest changes first. This
    // applies way number `step`, or returns false if there are not that many. The case that it
    // leaves need not be legal.
    bool (*simplify)(struct case_data *current, size_t step);

    // All the callbacks from here on may be NULL.

    // These two write and generate whatever comes before the number of cases.
    void (*write_head)(const struct case_data *current, struct text *out);
    void (*generate_head)(struct case_data *current, const struct plan *plan);

    // How many of the input's words belong to this case.
    size_t (*count_words)(const struct case_data *current, uint32_t number);

    // Takes out of a case whatever right solutions disagree on. Returns false if the whole case
    // must go.
    bool (*remove_disputed)(struct case_data *current);

    // Whether a right solution in a slow language may need the long time limit for the input whose
    // head has just been read.
    bool (*needs_long_limit)(const struct case_data *head, uint32_t cases);

    // The change of flags, if any, under which this wrong answer would be right.
    const char *(*flags_for_answer)(const struct case_data *current, struct slice answer);

    // Writes the answer that a solution with this misreading would give, or returns false if that
    // answer cannot be known. A problem that has `mistakes` needs this.
    bool (*answer_with_mistake)(struct case_data *current, const struct misreading *misreading,
                                uint32_t number, struct text *out);
};

struct practice {
    const char *sample, *smallest_input; // each is legal, and in its clean form
    size_t answer_items; // how many items at the end of an output line are the answer
    struct real_judge real_judge;
    // Up to 32 variants, and then one whose fields are NULL. This is NULL if no mistake is known.
    const struct mistake_variant *mistakes;

    struct wording wording;
    struct suite_sizes sizes;
    struct practice_callbacks callbacks;
};

#endif
