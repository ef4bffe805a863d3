# yaml-language-server: $schema=../schemas/config.schema.json
name: avx512
description: What the AVX-512 variants gain over AVX2 with native flags; needs Ice Lake, Zen 4 or later
schemes: ["ml-dsa-*", "sdith-v1.1-*"]
implementations: [dilithium/avx512, sdith/avx512]
platforms: [{name: x86, records: 10}]
baseline: [dilithium/avx2, sdith/avx2]
metrics: [latency]
