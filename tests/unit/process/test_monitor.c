// One monitor, given its requests by the test in place of a runner.
#include "support.h"

#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/output.h"
#include "process/channel.h"
#include "process/monitor.h"

struct answer {
    struct run run;
    char output[64], errors[64]; // as strings
};

static void send_request(int socket, struct request request)
{
    assert_true(write_all(socket, (const char *)&request, sizeof request));
}

static void receive_string(int socket, size_t length, char string[static 64])
{
    assert_true(length < 64 && receive(socket, string, length));
}

// Runs a shell script on the input "abc". Each run is also paused and resumed.
static struct answer run_script(const char *script, double seconds, size_t most_output)
{
    char shell[] = "sh", flag[] = "-c", *words[] = {shell, flag, copy_string(script), NULL};
    struct command command = {.words = words, .path = "/bin/sh"};
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    name_case("%s, with limits of %g s and %zu bytes", script, seconds, most_output);
    struct limits limits = {.seconds = seconds, .output = most_output};
    send_request(ends[0],
                 (struct request){.action = REQUEST_RUN, .limits = limits, .input_length = 3});
    assert_true(write_all(ends[0], "abc", 3));
    send_request(ends[0], (struct request){.action = REQUEST_PAUSE});
    send_request(ends[0], (struct request){.action = REQUEST_RESUME});

    fflush(NULL);
    pid_t monitor = fork();
    if (monitor == 0) // it ends with exit, and not _exit, so that gcov counts it
        exit(monitor_one_run(ends[1], &command) ? EXIT_SUCCESS : EXIT_FAILURE);
    close(ends[1]);
    struct answer answer = {.output = ""};
    assert_true(receive(ends[0], &answer.run, sizeof answer.run));
    receive_string(ends[0], answer.run.output.length, answer.output);
    receive_string(ends[0], answer.run.errors.length, answer.errors);
    assert_int_equal(waitpid(monitor, NULL, 0), monitor);
    close(ends[0]);
    free(words[2]);
    return answer;
}

TEST(the_answer_has_both_outputs_and_the_exit_status)
{
    struct answer answer = run_script("cat; printf oops >&2; exit 7", 20, 60);
    assert_int_equal(answer.run.ending, EXITED);
    assert_int_equal(answer.run.code, 7);
    assert_string_equal(answer.output, "abc");
    assert_string_equal(answer.errors, "oops");
}

TEST(a_signal_is_told_from_an_exit_status)
{
    struct answer answer = run_script("kill -TERM $$", 20, 60);
    assert_int_equal(answer.run.ending, SIGNALLED);
    assert_int_equal(answer.run.code, SIGTERM);
}

TEST(the_output_limit_is_exact)
{
    assert_int_equal(run_script("cat", 20, 3).run.ending, EXITED);
    assert_int_equal(run_script("cat", 20, 2).run.ending, PAST_OUTPUT_LIMIT);
}

TEST(a_run_is_stopped_no_sooner_than_its_limit)
{
    struct answer answer = run_script("sleep 60; exit", 0.05, 60);
    assert_int_equal(answer.run.ending, TIMED_OUT);
    assert_true(answer.run.seconds >= 0.05);
}

RUN_TESTS(cmocka_unit_test(the_answer_has_both_outputs_and_the_exit_status),
          cmocka_unit_test(a_signal_is_told_from_an_exit_status),
          cmocka_unit_test(the_output_limit_is_exact),
          cmocka_unit_test(a_run_is_stopped_no_sooner_than_its_limit))
