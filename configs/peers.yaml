# yaml-language-server: $schema=../schemas/config.schema.json
# The peers that come from registries. docs/sdith-avx2.md and docs/dilithium-m4.md say how to add
# the official SDitH package and pqm4, which do not.
name: peers
description: dilithium/avx2 beside the AVX2 code of PQClean and liboqs
schemes: ["ml-dsa-*", "dilithium-r3-*"]
implementations: [pqclean/avx2, liboqs/default, dilithium/avx2]
platforms: [x86]
baseline: [pqclean/avx2, liboqs/default]  # PQClean no longer has round 3.1
metrics: [latency, stack, code-size]
builds:
  haswell: {cflags: -O3 -march=haswell}  # holds all three to AVX2
  native: {cflags: -O3 -march=native}
samples: 1000
