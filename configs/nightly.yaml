# yaml-language-server: $schema=../schemas/config.schema.json
name: nightly
description: Every implementation but the slow SDitH cores, on a few parameter sets
schemes: [dilithium-r3-3, ml-dsa-44, ml-dsa-87, "sdith-v1.1-l1-*"]
implementations: ["dilithium/*", "sdith/*", "pqclean/*", "liboqs/*"]
platforms: [x86, cortex-m4, cortex-a72, artix7]
baseline: [dilithium/ref, sdith/ref]
samples: 500
seconds: 10
exclude:
  - {implementation: "*/avx512"}  # few processors have it; see avx512.yaml
  - {implementation: [sdith/rtl, sdith/rtl-paper]}
  - {scheme: ml-dsa-87, platform: [cortex-m4, cortex-a72]}
