/* Commits the fault that its argument names, to show whether a compiler's checks catch it. */
#include <stdio.h>
#include <string.h>
#ifdef __cplusplus
#include <vector>
#endif

int cells[4], after[4];
volatile int four = 4, largest = 2147483647;

int no_return(void) { if (!four) return 0; }

int main(int count, char **words) {
    int unset[200];
    if (!strcmp(words[1], "index")) cells[four] = 1;
    if (!strcmp(words[1], "overflow")) largest = largest + four;
    if (!strcmp(words[1], "unset") && unset[four]) return fputs("runtime error: unset", stderr), 1;
    if (!strcmp(words[1], "return")) no_return();
#ifdef __cplusplus
    if (!strcmp(words[1], "container")) {
        std::vector<int> items(5);
        items.pop_back();
        items[four] = 1;
    }
#endif
    return 0;
}
