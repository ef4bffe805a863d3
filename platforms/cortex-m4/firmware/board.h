/* What a board's own source supplies. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

typedef struct {
    uint32_t usart;       /* libopencm3's name for it */
    uint8_t interrupt;    /* the USART's number in the NVIC */
    uint32_t clock_hz;    /* of the processor */
    uint32_t wait_states; /* of the flash, as read back from its controller */
    uint32_t divisor;     /* for the baud rate register; 0 leaves that to libopencm3 */
} board_setup;

/* Sets the clock, and gives the USART its clock and pins. */
board_setup board_start(void);

#endif
