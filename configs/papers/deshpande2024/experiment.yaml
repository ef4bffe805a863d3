# yaml-language-server: $schema=../../../schemas/config.schema.json
description: The paper's SDitH design with each of its modules, our two cores, and the software
schemes: ["sdith-v1.0-*"]
implementations: [sdith/rtl-paper, sdith/rtl, sdith/rtl-fast, sdith/avx2]
platforms:
  # A signature takes up to two minutes, and its cycles barely depend on the input.
  # sdith-rtl-records.yaml has the longer checks.
  - {name: artix7, records: 1, samples: 1, stalls: never}
  - x86
builds:
  default: {platforms: artix7}
  avx2: {cflags: -O3 -march=haswell, platforms: x86}  # -march=native could bring AVX-512
operations:
  - keygen
  - sign
  - verify
  - offline-phase
  - online-phase
  - sign-interleaved
  - "*-unit"
  - offline-store
  - sample-witness
  - "syndrome-*"
  - evaluate
  - compute-plain-broadcast
  - party-computation
  - "fq-*"
  - "fpoints-*"
  - shake
  - sample-field-elements
  - "expand-*"
  - get-seed-sibling-path
  - hash2
  - tree-prg
metrics: [latency, latency-io, lut, ff, bram, dsp, slices, fmax]
samples: 200
exclude:
  # Table 2 needs each field once, and Table 4 one set of L5.
  - {scheme: ["*-l3-*", "*-l5-*"], operation: ["fq-*", "fpoints-*"]}
  - scheme: ["*-l1-*", "*-l3-*", "*-gf251"]
    operation: [shake, sample-field-elements, "expand-*", get-seed-sibling-path, hash2, tree-prg]
  # The paper has no figure for a signature alone, nor do our added rows go into Tables 2 and 4.
  - {implementation: [sdith/rtl-paper, sdith/rtl], operation: sign}
  - implementation: sdith/rtl
    operation:
      ["*-unit", offline-store, "fq-*", "fpoints-*", shake, sample-field-elements, "expand-*",
       get-seed-sibling-path, hash2, tree-prg]
  - {implementation: sdith/rtl, scheme: ["*-l3-*", "*-l5-*"]}  # sdith-rtl-records.yaml has those
  # The added cores are sized for one set, since each takes minutes.
  - implementation: [sdith/rtl, sdith/rtl-fast]
    scheme: ["*-l3-*", "*-l5-*", "*-gf251"]
    metric: [lut, ff, bram, dsp, slices, fmax]
