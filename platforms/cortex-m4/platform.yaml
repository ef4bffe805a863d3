name: cortex-m4
description: Arm Cortex-M4, modelled under QEMU or measured on a board
backend: sigbench.backends.cortex_m:CortexMBackend
architecture: armv7em
compiler: arm-none-eabi-gcc
cflags: -O3
target-flags: -mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16 -ffreestanding
ldflags: -nostartfiles --specs=nosys.specs -Wl,--build-id -lm
sources:
  - firmware/vectors.S
  - firmware/start.c
  - firmware/memory.c
  - firmware/fault.c
  - firmware/text.c
include: [firmware]
records: 1
sequences: [sequences/frame.S, sequences/*.yaml]
processor:
  name: Cortex-M4
  cpuid-part: 0xc24
  clock-hz: 168_000_000 # an STM32F4's top speed
  machine: mps2-an386
  model-name: Cortex-M4 timing model
  model-sources: [model/*.c]
  model-error-percent: 0.9
  error-band: >-
    Cortex-M4 cycles are modelled. Against silicon with the same memory, most were within 1%, and
    all from 6% low to 6% high.
