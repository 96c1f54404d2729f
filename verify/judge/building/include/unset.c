/* Fills the stack before main starts, so that a variable with no value holds a byte of our choice. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *(*volatile fill)(void *, int, size_t) = memset; /* The optimizer must not drop it. */

__attribute__((noinline, no_sanitize_address)) static void fill_stack(int byte) {
    char stack[6 << 20]; /* It fits even the usual limit of 8 MB. */
    fill(stack, byte, sizeof stack);
}

__attribute__((constructor)) static void before_main(void) {
    const char *byte = getenv("UNSET_BYTE");
    /* GCC 9 prints a failed assertion on standard output, and aborts without flushing it. */
    setvbuf(stdout, NULL, _IOLBF, 1 << 12);
    if (byte) fill_stack(atoi(byte));
    fputs("live-award: started\n", stderr);
}
