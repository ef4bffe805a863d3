# yaml-language-server: $schema=../../../schemas/config.schema.json
description: The Dilithium core, its modules and the paper's three lesser designs, for round 3.1
schemes: ["dilithium-r3-*"]
implementations: [dilithium/rtl]
platforms: [artix7]
builds:  # the early mask is our addition
  default: {parameters: {EarlyMask: 0}}
  unsegmented: {parameters: {EarlyMask: 0, Segmented: 0}}
  one-butterfly: {parameters: {EarlyMask: 0, OneButterfly: 1}}
  serial-ball: {parameters: {EarlyMask: 0, SerialBall: 1}}
operations:
  [keygen, sign, sign-cached, verify, verify-cached, keccak, sample, ntt, head, tail, bram-array]
metrics: [latency, lut, ff, bram, dsp, fmax]
exclude:
  - {build: &lesser [unsegmented, one-butterfly, serial-ball], scheme: ["*-2", "*-3"]}
  - {build: *lesser, metric: [lut, ff, bram, dsp, fmax]}
  - {build: *lesser, operation: [keygen, "verify*", keccak, sample, ntt, head, tail, bram-array]}
  - {build: [unsegmented, serial-ball], operation: sign}
