/* How a program under emulation talks to the model. Each marker is a move to the zero register,
 * which does nothing, and counts only as the first instruction of a function. */
#ifndef SIGBENCH_A72_MARKERS_H
#define SIGBENCH_A72_MARKERS_H

#define MARK_START 0xD28B603F     /* mov xzr, #0x5b01 */
#define MARK_STOP 0xD28B605F      /* mov xzr, #0x5b02 */
#define MARK_REQUEST 0xD28B607F   /* mov xzr, #0x5b03: the deadline starts afresh */
#define MARK_EXCEPTION 0xD28B609F /* mov xzr, #0x5b04: ../kernel has interrupted the program */

/* After MARK_STOP, cycles and instructions can be read here as two 64-bit numbers. */
#define COUNTS_FD 200

#endif
