// Errors as values.
#include "support.h"

TEST(the_first_failure_stays)
{
    struct error error = {0};
    assert_false(fail(&error, "cannot write %s", "nowhere"));
    assert_false(fail(&error, "later"));
    assert_int_equal(error.status, STATUS_TROUBLE);
    assert_string_equal(error.message, "cannot write nowhere");
}

RUN_TESTS(cmocka_unit_test(the_first_failure_stays))
