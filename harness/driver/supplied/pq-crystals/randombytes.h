#ifndef SIGBENCH_RANDOMBYTES_H
#define SIGBENCH_RANDOMBYTES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

void randombytes(uint8_t *out, size_t len);

#ifdef __cplusplus
}
#endif

#endif
