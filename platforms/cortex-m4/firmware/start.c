/* From reset to the driver, and the calls that newlib expects of a system. */
#include <string.h>

#include "firmware.h"
#include "footprint.h"
#include "hal.h"

#define VTOR CORE_REGISTER(0xe000ed08)

typedef void constructor(void);
extern constructor *const firmware_constructors[], *const firmware_constructors_end[];
extern uint8_t firmware_data_end[], firmware_data_image[];

_Noreturn void firmware_main(void) {
    VTOR = (uintptr_t)firmware_flash_start;
    memcpy(firmware_ram_start, firmware_data_image,
           (size_t)(firmware_data_end - firmware_ram_start));
    memset(firmware_data_end, 0, (size_t)(firmware_heap_start - firmware_data_end));
    memset(firmware_stack_top, 0, (size_t)(firmware_ram_end - firmware_stack_top));
    firmware_set_up();
    memory_protect();
    sigbench_watch_memory();
    for (constructor *const *next = firmware_constructors; next != firmware_constructors_end;) {
        (*next++)();
    }
    sigbench_serve();
    firmware_halt();
}

_Noreturn void _exit(int status) {
    fault_exited(status);
}

/* What an implementation prints must not reach the protocol, and a board has no other line. */
__attribute__((weak)) int _write(int file, const void *data, size_t len) {
    (void)file;
    (void)data;
    return (int)len;
}

/* newlib's exit refers to it; the start files that would define it are not linked. */
void _fini(void) {
}
