# yaml-language-server: $schema=../../../schemas/config.schema.json
description: Round-2 signing in three variants and three scenarios, on x86 and Cortex-M4
schemes: ["dilithium-r2-*"]
implementations:
  - dilithium/ref
  - dilithium/early-eval
  - dilithium/early-eval-unrolled
  - dilithium/ref-asm
  - dilithium/early-eval-asm
  - dilithium/early-eval-unrolled-asm
  - dilithium/packed-store
baseline: [dilithium/ref-asm, dilithium/ref]
platforms:
  - x86
  - cortex-m4
  - {name: x86, label: attempts, samples: 8000}  # for Figure 3: many signatures, of one variant
builds:
  default: {defines: {DILITHIUM_POOL_SIZE: 32}}
  # Shows what the variants gain where the compiler does not vectorise.
  scalar: {cflags: -O3 -march=native -fno-tree-vectorize, platforms: x86}
operations: [sign, sign-cached, sign-online]
metrics: [latency, stack, ram, code-size, hash-size]
samples: 400
exclude:
  - {scheme: "*-aes", platform: [cortex-m4, attempts]}
  - {scheme: ["*-1", "*-2", "*-4"], implementation: dilithium/early-eval-asm, platform: cortex-m4}
  - implementation: [dilithium/ref, dilithium/early-eval, dilithium/early-eval-unrolled]
    platform: cortex-m4
  - {implementation: dilithium/packed-store, platform: [x86, attempts]}
  - {implementation: dilithium/packed-store, operation: sign}
  - {implementation: [dilithium/ref, dilithium/early-eval], platform: attempts}
  - {platform: attempts, operation: [sign, sign-online]}
  - {build: scalar, platform: attempts}
  - {build: scalar, scheme: ["*-1", "*-2", "*-4", "*-aes"]}
