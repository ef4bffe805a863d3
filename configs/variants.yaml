# yaml-language-server: $schema=../schemas/config.schema.json
name: variants
description: What the portable variants gain in signing, on x86
schemes: [dilithium-r3-3]
implementations:
  [dilithium/ref, dilithium/early-eval, dilithium/early-eval-unrolled, dilithium/pspm]
platforms: [x86]
operations: [sign]
metrics: [latency]
samples: 1000
