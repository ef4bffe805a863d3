# yaml-language-server: $schema=../schemas/config.schema.json
# The peers that come from registries. The official SDitH package and pqm4 do not, and the pages
# in docs/implementations say how to add them.
name: peers
description: Our AVX2 and Neon code beside that of AWS-LC, PQClean and liboqs
schemes: ["ml-dsa-*", "dilithium-r3-*"]
implementations:
  - aws-lc/default
  - pqclean/avx2
  - pqclean/aarch64
  - liboqs/default
  - dilithium/avx2
  - dilithium/pspm-neon
platforms: [x86, {name: cortex-a72, samples: 24}]
baseline: [aws-lc/default, liboqs/default]  # only liboqs still has round 3.1
metrics: [latency, stack, hash-share]
builds:
  haswell: {cflags: -O3 -march=haswell, platforms: x86}  # holds the compiler to AVX2
  native: {cflags: -O3 -march=native, platforms: x86}
  default: {platforms: cortex-a72}
samples: 400
exclude:
  - {platform: cortex-a72, scheme: "dilithium-r3-*"}
  - {platform: cortex-a72, implementation: liboqs/default}  # it has no Neon code for ML-DSA
  - {build: native, scheme: "dilithium-r3-*"}
