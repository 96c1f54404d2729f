/* Every few milliseconds, writes down the place where the program says it is. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

volatile int live_award_place;
static int samples;

static void sample(int unused) {
    char digits[] = "0000000 ";
    int at, place = live_award_place;
    for (at = 6; at >= 0; at--, place /= 10) digits[at] += place % 10;
    if (write(samples, digits, 8) < 0) _exit(1);
}

#ifdef _WIN32 /* It has no timer signal. */
#include <windows.h>
static DWORD WINAPI keep_sampling(void *unused) { for (;; Sleep(4)) sample(0); }
static void start(void) { CreateThread(NULL, 0, keep_sampling, NULL, 0, NULL); }
#else
#include <signal.h>
#include <sys/time.h>
static void start(void) {
    struct itimerval every = {{0, 4000}, {0, 4000}};
    signal(SIGPROF, sample);
    setitimer(ITIMER_PROF, &every, NULL);
}
#endif

__attribute__((constructor)) static void before_main(void) {
    samples = open("live.samples", O_WRONLY | O_CREAT, 0600);
    start();
}
