/* MinGW can put in GCC's checks, but has no library to report what they find. This stands in. */
#include <stdio.h>
#include <stdlib.h>

struct Place { const char *file; unsigned line, column; };

static void report(struct Place *at, const char *what) {
    fprintf(stderr, "%s:%u:%u: runtime error: %s\n", at->file, at->line, at->column, what);
    exit(1);
}

#ifdef __cplusplus
extern "C" {
#endif
void __ubsan_handle_out_of_bounds(struct Place *at) { report(at, "index out of bounds for type"); }
void __ubsan_handle_missing_return(struct Place *at) { report(at, "end of a value-returning function"); }
#ifdef __cplusplus
}
#endif
