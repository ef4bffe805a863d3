name: cortex-a72
description: Arm Cortex-A72 as in a Raspberry Pi 4; modelled, or measured with `ssh` or `native`
backend: sigbench.backends.cortex_a:CortexABackend
architecture: aarch64
compiler: aarch64-linux-gnu-gcc
cflags: -O3
# Without +crypto, as on a Raspberry Pi 4.
target-flags: -mcpu=cortex-a72
ldflags: -static -pthread -Wl,-z,noexecstack -lm
# The backend adds the counters: guest/ under emulation, perf events on a real machine.
sources: [../common/posix/main.c]
include: [../common/posix]
records: 10
sample-budget: 10_000_000
sequences: [sequences/frame.S, sequences/*.yaml]
processor:
  name: Cortex-A72
  features: [fp, asimd, neon, evtstrm, crc32, cpuid] # those of a Raspberry Pi 4
  machine: cortex-a72
  model-name: Cortex-A72 (model)
  model-sources: [model/*.c]
  model-error-percent: 5.1
  error-band: >-
    Cortex-A72 cycles are a pipeline model's estimate. Against a Raspberry Pi 4, whole operations
    were from 6% low to 5% high, and Neon kernels from 14% low to 7% high.
    Instruction counts are exact.
