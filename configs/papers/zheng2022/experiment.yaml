# yaml-language-server: $schema=../../../schemas/config.schema.json
description: Round-3 signing, verifying and the products with the challenge, on x86 and Cortex-A72
schemes: ["dilithium-r3-*", ml-dsa-44, ml-dsa-65]
implementations:
  - dilithium/ref
  - dilithium/pspm
  - dilithium/neon
  - dilithium/pspm-neon-paper
  - pqclean/aarch64
  - dilithium/avx2
  - dilithium/m4
platforms: [x86, cortex-a72, {name: cortex-m4, samples: 24}]
builds:
  paper-x86: {cflags: -O3 -march=native -mtune=native -fomit-frame-pointer, platforms: x86}
  paper-arm: {cflags: -g, platforms: cortex-a72}  # the paper gives no optimisation level
  o3: {cflags: -O3, platforms: [cortex-a72, cortex-m4]}
  avx2: {cflags: -O3 -march=haswell, platforms: x86}  # -march=native could bring AVX-512
operations: [sign, verify, mul-cs, mul-ct0, mul-ct1, mul-ct1-prepared]
metrics: [latency]
samples: 800
exclude:
  - {scheme: dilithium-r3-5, platform: "cortex-*"}
  - {build: avx2, implementation: [dilithium/ref, dilithium/pspm]}
  - {build: paper-x86, implementation: dilithium/avx2}
  # PQClean has Becker et al.'s code only for ML-DSA, so Table 7 is made with that.
  - {scheme: "ml-dsa-*", platform: [x86, cortex-m4]}
  - {scheme: "ml-dsa-*", implementation: dilithium/ref}
  - {scheme: "dilithium-*", implementation: dilithium/neon}
  - {implementation: dilithium/pspm, platform: cortex-a72}
  - {operation: "mul-*", platform: "cortex-*"}
  - {operation: "mul-*", implementation: dilithium/avx2}
  - {operation: "mul-*", scheme: [dilithium-r3-2, dilithium-r3-5]}
