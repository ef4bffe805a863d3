/* What an adapter, which knows one API dialect, supplies to the driver. */
#ifndef SIGBENCH_ADAPTER_H
#define SIGBENCH_ADAPTER_H

#include "sigbench.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    size_t pk_bytes;
    size_t sk_bytes;
    size_t signature_bytes; /* a maximum */
    int attached;           /* sign yields the signed message, and verify opens it */
} sigbench_sizes;

typedef struct {
    const char *name;
    const sigbench_operation *operation;
} sigbench_entry;

/* Called once. Returns NULL, or why the implementation cannot run here. */
const char *sigbench_adapter_start(sigbench_sizes *sizes);

/* Every operation, then an entry whose name is NULL. */
extern const sigbench_entry sigbench_operations[];

/* Generated from the manifest: each kernel that has an `output`, then a NULL name. */
typedef struct {
    const char *name;
    void (*give)(const void *state);
} sigbench_output_entry;

#ifdef __cplusplus
}
#endif

#endif
