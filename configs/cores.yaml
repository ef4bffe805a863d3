# yaml-language-server: $schema=../schemas/config.schema.json
name: cores
description: The cycles of dilithium/rtl and sdith/rtl-fast in every set, and their sizes in a few
schemes: ["dilithium-r3-*", "ml-dsa-*", "sdith-v1.*"]
implementations: [dilithium/rtl, sdith/rtl-fast]
platforms:
  - artix7
  - {name: artix7, label: artix7-brief, records: 1, samples: 2, stalls: never}
operations: [keygen, sign, sign-cached, verify, verify-cached]
metrics: [latency, latency-io, lut, ff, bram, dsp, logic-delay]
exclude:
  - {platform: artix7, implementation: sdith/rtl-fast}
  - {platform: artix7-brief, implementation: dilithium/rtl}
  - scheme: ["sdith-v1.1-*", "sdith-*-l3-*", "sdith-*-l5-gf256"]
    metric: [lut, ff, bram, dsp, logic-delay]
