# yaml-language-server: $schema=../schemas/config.schema.json
name: full
description: Every implementation, parameter set and platform, without synthesis
schemes: ["dilithium-*", "ml-dsa-*", "sdith-*"]
implementations: ["dilithium/*", "sdith/*", "pqclean/*", "liboqs/*"]
platforms:
  - x86
  - cortex-m4
  - cortex-a72
  - {name: artix7, records: 10}
  # A signature of the two slow SDitH cores takes up to two minutes.
  - {name: artix7, label: artix7-brief, records: 1, samples: 1, stalls: never}
baseline: [dilithium/ref, sdith/ref]
operations: [keygen, sign, verify, sign-cached, verify-cached, sign-online]
samples: 500
seconds: 10
exclude:
  - {implementation: "*/avx512"}  # few processors have it; see avx512.yaml
  - {platform: artix7, implementation: [sdith/rtl, sdith/rtl-paper]}
  - {platform: artix7-brief, implementation: [dilithium/rtl, sdith/rtl-fast]}
