// Character classes that, unlike those of <ctype.h>, take a plain char and ignore the locale.
#ifndef BASE_ASCII_H
#define BASE_ASCII_H

#include <stdbool.h>

enum { ALPHABET = 26, CASE_BIT = 'a' - 'A', CONTROL_Z = 0x1a };

static inline bool is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_capital(int c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool is_letter(int c)
{
    return is_capital(c & ~CASE_BIT);
}

static inline bool is_white(int c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char capital(char letter)
{
    return (char)(letter & ~CASE_BIT);
}

#endif
