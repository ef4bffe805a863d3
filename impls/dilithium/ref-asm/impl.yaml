name: dilithium/ref-asm
description: The reference with Armv7E-M Keccak and NTT (Ravi et al. 2019, Ref on the Cortex-M4)
extends: dilithium/ref
schemes: ["dilithium-r2-?"]
architectures: [armv7em]
sources: [../m4/transforms.S]
uses: [keccak-m4]
