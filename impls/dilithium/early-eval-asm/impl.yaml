name: dilithium/early-eval-asm
description: early-eval with the assembly of ref-asm (Ravi et al. 2019, Opt-1 on the Cortex-M4)
extends: dilithium/ref-asm
also-from: [../early-eval]
