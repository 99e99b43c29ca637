// Reading the marbles format.
#include "support.h"

#include "input/cases.h"
#include "marbles/count.h"
#include "marbles_problem.h"

static const char warning[] = "number of queries may be missing";

// Returns whether the input gets the warning, in its error if it has one, and otherwise as a note.
static bool is_warned_of(const struct text *input, size_t *answered)
{
    struct error error = {0};
    struct reader reader;
    reader_from_memory(&reader, input->bytes, input->length, &error);
    *answered += validate_input(marbles_problem(), &reader, NULL);
    const char *said = failed(&error) ? error.message : reader.note;
    bool is_warned = said && strstr(said, warning);
    reader_close(&reader);
    return is_warned;
}

TEST(a_file_without_its_count_is_never_answered_in_silence)
{
    enum { FILES = 20000 };
    struct rng rng = {1};
    struct text lost = {0}, whole = {0};
    size_t lost_answered = 0, whole_answered = 0;
    for (int i = 0; i < FILES; i++, lost.length = whole.length = 0) {
        size_t queries = rng_between(&rng, 1, 6);
        for (size_t query = 0; query < queries; query++) {
            size_t colours = rng_between(&rng, 1, COLOURS);
            text_number(&lost, colours, ' ');
            for (; colours > 0; colours--)
                text_number(&lost, rng_below(&rng, 8), colours > 1 ? ' ' : '\n');
        }
        text_print(&whole, "%zu\n%s", queries, as_string(&lost));
        assert_true(is_warned_of(&lost, &lost_answered));
        assert_false(is_warned_of(&whole, &whole_answered));
    }
    assert_true(lost_answered > FILES / 100); // so the note, and not only the error, was tested
    assert_int_equal(whole_answered, FILES);
    text_free(&lost);
    text_free(&whole);
}

RUN_TESTS(cmocka_unit_test(a_file_without_its_count_is_never_answered_in_silence))
