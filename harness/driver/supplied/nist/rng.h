#ifndef SIGBENCH_RNG_H
#define SIGBENCH_RNG_H

#define RNG_SUCCESS 0

#ifdef __cplusplus
extern "C" {
#endif

int randombytes(unsigned char *out, unsigned long long len);

#ifdef __cplusplus
}
#endif

#endif
