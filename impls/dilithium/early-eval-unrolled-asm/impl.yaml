name: dilithium/early-eval-unrolled-asm
description: early-eval-unrolled with the assembly of ref-asm (Ravi et al. 2019, Opt-2 on the Cortex-M4)
extends: dilithium/ref-asm
also-from: [../early-eval, ../early-eval-unrolled]
exclude: [reduce.c, rounding.c]  # inlining.h includes them
