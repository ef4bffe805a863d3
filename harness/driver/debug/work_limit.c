/* For a build with -finstrument-functions: ends a call that has entered WORK_FACTOR times as many
 * functions as the call before it. Unlike a deadline, that holds however slow the code is. */
#include <stdint.h>

#include "hal.h"

static uint64_t entries, last_entries;

void __real_sigbench_hal_flush(void);

void __wrap_sigbench_hal_flush(void) {
    static int has_greeted;
    last_entries = has_greeted ? entries : 0;
    has_greeted = 1;
    entries = 0;
    __real_sigbench_hal_flush();
}

void __cyg_profile_func_enter(void *function, void *site) {
    (void)function;
    (void)site;
    if (++entries == WORK_FACTOR * last_entries) {
        sigbench_report_fault("over the limit of work");
    }
}

void __cyg_profile_func_exit(void *function, void *site) {
    (void)function;
    (void)site;
}
