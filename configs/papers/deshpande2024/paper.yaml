# yaml-language-server: $schema=../../../schemas/paper.schema.json
name: deshpande2024
citation: >-
  S. Deshpande, J. Howe, J. Szefer and D. Yue, "SDitH in Hardware", IACR TCHES 2024(2), pp. 215–251,
  doi:10.46586/tches.v2024.i2.215-251.
introduction:
  - >-
    Ours is sdith/rtl-paper, written from the paper's description; it is not the authors' RTL. It
    computes the function of the official known answers, which does more than the paper's
    pseudocode. sdith/rtl, a leaner build of the same modules, and sdith/rtl-fast are added rows.
  - >-
    Five of its decisions are not in the paper's text, and we inferred them from the cycles of
    Tables 4 to 7 and 9: SHAKE absorbs, permutes and squeezes in turn; ComputeS sums over all points;
    a step of Evaluate takes at least t + 1 cycles; a party makes four Evaluates of full length; and
    the chunks' Evaluates and the syndrome run side by side. Agreement in those cells, and in
    Tables 12 and 13, which are 8τ times Table 9, is therefore no confirmation of the paper.
  - >-
    Our times are our cycles at the clock that the paper gives for each table. Whether our designs
    reach those clocks only Vivado can say.
  - >-
    Ratios of cycles are judged to within 10%, and shares to within 5 points. Claims about software
    set our hardware against the software figures that the paper quotes; Table 17 also has our
    sdith/avx2, which is not that software.

quick:
  leaves-out: synthesis, sdith/rtl, and every set but L1 GF256
  exclude:
    - {scheme: ["*-l3-*", "*-l5-*", "*-gf251"]}
    - {metric: [lut, ff, bram, dsp, slices, fmax]}
    - {implementation: sdith/rtl}

labels:
  slices: Slices
  luts: LUT
  ffs: FF
  dsps: DSP
  brams: BRAM
  "frequency*": Clock
  cycles: Cycles
  time: Time
  tap: TAP
  keygen: KeyGen
  sign: Sign
  verify: Verify

formulas:
  # Tables 10 to 14 time an operation, and size the unit that does it.
  fmax: figure("fmax", operation=part)
  software_cycles: published(implementation="sdith-avx2", platform="xeon-e-2378")
  software_ms: published(implementation="sdith-avx2", platform="xeon-e-2378", metric="time")
  online: cell(table=12, operation="sign_online")
  offline: cell(table=11, operation="sign_offline")
  tau: published(table=1, scheme=level, implementation="spec", platform="none", operation="parameters", metric="tau")
  evaluating: 8 * tau * 4 * figure("latency", operation="evaluate")

added:
  - {where: {table: ["[5-9]", "1[0-4]"], scheme: "*-l1-*", metric: cycles}, rename: {implementation: rtl}}
  - {where: &sized {table: 15, implementation: deshpande2024, scheme: sdith-v1.0-l1-gf256}, rename: {implementation: rtl}}
  - {where: *sized, rename: {implementation: rtl-fast}}
  - {where: &timed {table: [16, 17], implementation: deshpande2024, metric: [cycles, time]}, rename: {implementation: rtl-fast}}
  - {where: {<<: *timed, scheme: "*-l1-*"}, rename: {implementation: rtl}}

cells:
  - {use: {implementation: sdith/rtl-paper, platform: artix7, count: latency-io}}
  - {where: {scheme: [sdith-v1.0, sdith-v1.0-gf256, sdith-v1.0-l1]}, use: {scheme: sdith-v1.0-l1-gf256}}
  - {where: {scheme: sdith-v1.0-gf251}, use: {scheme: sdith-v1.0-l1-gf251}}
  - {where: {scheme: sdith-v1.0-l3}, use: {scheme: sdith-v1.0-l3-gf256}}
  - {where: {scheme: sdith-v1.0-l5}, use: {scheme: sdith-v1.0-l5-gf256}}
  - {where: {scheme: "*-l1-gf*"}, use: {level: sdith-v1.0-l1}}
  - {where: {scheme: "*-l3-gf*"}, use: {level: sdith-v1.0-l3}}
  - {where: {scheme: "*-l5-gf*"}, use: {level: sdith-v1.0-l5}}
  - {where: {scheme: "*-l1-gf251"}, use: {binary: sdith-v1.0-l1-gf256}}
  - {where: {scheme: "*-l3-gf251"}, use: {binary: sdith-v1.0-l3-gf256}}
  - {where: {scheme: "*-l5-gf251"}, use: {binary: sdith-v1.0-l5-gf256}}
  - {where: {operation: fq_add}, use: {operation: fq-add, part: fq-add}}
  - {where: {operation: fq_mul}, use: {operation: fq-mul, part: fq-mul}}
  - {where: {operation: fpoints_add}, use: {operation: fpoints-add, part: fpoints-add}}
  - {where: {operation: fpoints_mul}, use: {operation: fpoints-mul, part: fpoints-mul}}
  - {where: {operation: shake}, use: {part: shake}}
  - {where: {operation: sample_field_elements}, use: {operation: sample-field-elements, part: sample-field-elements}}
  - {where: {operation: expand_mpc_challenge}, use: {operation: expand-mpc-challenge, part: expand-mpc-challenge}}
  - {where: {operation: expand_view_challenge}, use: {operation: expand-view-challenge, part: expand-view-challenge}}
  - {where: {operation: get_seed_sibling_path}, use: {operation: get-seed-sibling-path, part: get-seed-sibling-path}}
  - {where: {operation: hash2}, use: {part: hash2}}
  - {where: {operation: tree_prg}, use: {operation: tree-prg, part: tree-prg}}
  - {where: {operation: sample_witness}, use: {operation: sample-witness, part: sample-witness}}
  - {where: {operation: syndrome_sftm}, use: {operation: syndrome-sftm, part: syndrome-sftm}}
  - {where: {operation: syndrome_samo}, use: {operation: syndrome-samo, part: syndrome-samo}}
  - {where: {operation: evaluate}, use: {part: evaluate}}
  - {where: {operation: compute_plain_broadcast}, use: {operation: compute-plain-broadcast, part: compute-plain-broadcast}}
  - {where: {operation: party_computation}, use: {operation: party-computation, part: party-computation}}
  - {where: {operation: keygen}, use: {part: keygen-unit}}
  - {where: {operation: sign_offline}, use: {operation: offline-phase, part: offline-unit}}
  - {where: {operation: sign_online}, use: {operation: online-phase, part: online-unit}}
  - {where: {operation: [sign, sign_interleaved]}, use: {operation: sign-interleaved, part: signer-unit}}
  - {where: {operation: verify}, use: {part: verify-unit}}
  - {where: {operation: all}, use: {part: ""}}
  - {where: {table: [2, "1?"]}, use: {count: latency}}

  - {where: {metric: slices}, ours: 'figure("slices", operation=part)'}
  - {where: {metric: luts}, ours: 'figure("lut", operation=part)'}
  - {where: {metric: ffs}, ours: 'figure("ff", operation=part)'}
  - {where: {metric: dsps}, ours: 'figure("dsp", operation=part)'}
  - {where: {metric: brams}, ours: 'figure("bram", operation=part)'}
  - {where: {metric: frequency}, ours: fmax}
  - {where: {metric: cycles}, ours: figure(count)}
  - where: {table: "[4-9]", metric: cycles}
    note: With the cycles in which operands and results move, since these modules work as they stream.
  - where: {metric: tap}
    ours: cell(metric="slices") * figure(count) / fmax / 1000
  - where: {metric: time, platform: "artix7*"}
    ours: figure(count) / published(metric="frequency") / 1000
    note: At the paper's clock, not at a clock that our design was shown to reach.
  - where: {table: [16, 17], metric: time}
    ours: >-
      figure(count) / 1000 / published(table=17, scheme="sdith-v1.0", implementation="deshpande2024",
      operation="all", metric="frequency")

  - where: {implementation: deshpande2024, table: [5, 6, 7, 9, 12, 13], metric: cycles}
    note: &inferred Our design's decisions were inferred from these figures, so it cannot confirm them.
  - {where: {implementation: deshpande2024, table: 4, operation: shake, metric: cycles}, note: *inferred}

  - {where: {implementation: rtl}, use: {implementation: sdith/rtl}}
  - {where: {implementation: rtl-fast}, use: {implementation: sdith/rtl-fast}}
  - {where: {implementation: [rtl-fast, sdith-avx2], operation: sign}, use: {operation: sign}}
  - where: {implementation: [deshpande2024, rtl], operation: sign}
    note: The steady state of interleaved signing, as in the paper.
  - where: {implementation: sdith-avx2}
    use: &software {implementation: sdith/avx2, platform: x86, build: avx2}
    note: Our sdith/avx2 on our machine. The paper quotes the specification's own AVX2 code.
  - {where: {implementation: sdith-avx2, metric: time}, ours: mean("ns") / 1e6}
  - {where: {implementation: sdith-avx2, metric: frequency}, reason: not-a-measurement}
  - {where: {implementation: [kales2020, amiet2020, zhao2022, beckwith2023]}, reason: related-work}

  - {where: {implementation: spec}, use: *software, reason: not-a-measurement}
  - {where: {metric: public_key_size}, ours: size("public-key")}
  - {where: {metric: secret_key_size}, ours: size("secret-key")}
  - {where: {metric: max_signature_size}, ours: size("signature")}

tables:
  - name: table-1
    title: "Sizes (the paper's Table 1)"
    where: {table: 1, metric: "*_size"}
    rows: [{by: scheme, title: Level, labels: {"*-l1*": L1, "*-l3*": L3, "*-l5*": L5}}]
    columns:
      - by: metric
        labels: {public_key_size: Public key, secret_key_size: Secret key, max_signature_size: Signature}
    notes: Ours are the sizes of the official known answers.
  - name: table-2
    title: "Field arithmetic (the paper's Table 2)"
    where: {table: 2}
    rows:
      - by: operation
        labels: {fq_add: Fq add, fq_mul: Fq multiply, fpoints_add: Fpoints add, fpoints_mul: Fpoints multiply}
    columns: &metrics-by-field
      - metric
      - {by: scheme, labels: {"*-gf256": "", "*-gf251": ""}}
    scales: {ms: {name: ns, by: 1e-6}}
    notes:
      - &fields >-
        Cells read GF256 / GF251. Many published cells are truncated, so a difference from one with
        few digits is rough.
      - The paper's adders over GF256 have no clock, so a lone figure is GF251's.
      - Our sum in Fpoints is four of those in Fq side by side; the paper does not say why its own takes longer.
  - name: table-4
    title: "SHAKE and its clients, at L5 (the paper's Table 4)"
    where: {table: 4}
    rows:
      - by: operation
        title: Module
        labels:
          shake: SHAKE
          sample_field_elements: SampleFieldElements
          expand_mpc_challenge: ExpandMPCChallenge
          expand_view_challenge: ExpandViewChallenge
          get_seed_sibling_path: GetSeedSiblingPath
          hash2: Hash2
          tree_prg: TreePRG
    columns: [metric]
    scales: {ms: {name: µs, by: 1e-3}}
    notes: >-
      Ours are for GF256. The last five are programs, each sized with a whole sequencer, mover and
      store, so they come out far larger than the paper's state machines.
  - &module
    name: table-5
    title: "SampleWitness (the paper's Table 5)"
    where: {table: 5}
    rows:
      - &design {by: implementation, title: Design, labels: {deshpande2024: Deshpande et al., rtl: sdith/rtl}}
      - &level {by: scheme, title: Level, labels: {"*-l1*": L1, "*-l3*": L3, "*-l5*": L5}}
    columns: *metrics-by-field
    scales: {cycles: {name: k cycles, by: 1e3}}
    notes: *fields
  - <<: *module
    name: table-6
    title: "The syndrome (the paper's Table 6)"
    where: {table: 6}
    rows:
      - *design
      - {by: operation, title: Method, labels: {syndrome_sftm: SFTM, syndrome_samo: SaMO}}
      - *level
  - <<: *module
    name: table-7
    title: "Evaluate (the paper's Table 7)"
    where: {table: 7}
    scales: {cycles: {name: k cycles, by: 1e3}, ms: {name: µs, by: 1e-3}}
  - {<<: *module, name: table-8, title: "ComputePlainBroadcast (the paper's Table 8)", where: {table: 8}}
  - {<<: *module, name: table-9, title: "PartyComputation (the paper's Table 9)", where: {table: 9}}
  - {<<: *module, name: table-10, title: "Key generation, without SHAKE (the paper's Table 10)", where: {table: 10}}
  - &phase
    <<: *module
    name: table-11
    title: "Offline signing, without SHAKE (the paper's Table 11)"
    where: {table: 11}
    scales: &millions {cycles: {name: M cycles, by: 1e6}}
  - {<<: *phase, name: table-12, title: "Online signing, without SHAKE (the paper's Table 12)", where: {table: 12}}
  - {<<: *phase, name: table-13, title: "Interleaved signing, without SHAKE (the paper's Table 13)", where: {table: 13}}
  - {<<: *phase, name: table-14, title: "Verification, without SHAKE (the paper's Table 14)", where: {table: 14}}
  - &comparison
    name: table-15
    title: "Resources beside other signature schemes (the paper's Table 15)"
    where: {table: 15}
    rows:
      - by: implementation
        title: Design
        labels:
          deshpande2024: Deshpande et al.
          rtl: sdith/rtl
          rtl-fast: sdith/rtl-fast
          kales2020: Kales et al. 2020
          amiet2020: Amiet et al. 2020
          zhao2022: Zhao et al. 2022
          beckwith2023: Beckwith et al. 2023
      - by: scheme
        labels:
          "*-l1-gf256": SDitH L1 GF256
          "*-l1-gf251": SDitH L1 GF251
          "*-l3-gf256": SDitH L3 GF256
          "*-l3-gf251": SDitH L3 GF251
          "*-l5-gf256": SDitH L5 GF256
          "*-l5-gf251": SDitH L5 GF251
    columns: [metric]
    notes: Other schemes are quoted from the paper.
  - <<: *comparison
    name: table-16
    title: "Performance beside other signature schemes (the paper's Table 16)"
    where: {table: 16}
    columns: [operation, metric]
    scales: *millions
  - name: table-17
    title: "Hardware against software (the paper's Table 17)"
    where: {table: 17, operation: [keygen, sign, verify]}
    rows:
      - by: implementation
        title: Design
        labels: {deshpande2024: Hardware, rtl: sdith/rtl, rtl-fast: sdith/rtl-fast, sdith-avx2: AVX2 software}
      - {by: scheme, title: Level, labels: {"*-l1*": L1, "*-l3*": L3, "*-l5*": L5}}
    columns: [operation, metric, {by: scheme, labels: {"*-gf256": "", "*-gf251": ""}}]
    scales: *millions
    notes: [*fields, "The paper's clocks are 164 MHz for hardware, and 2.6 GHz for software."]

claims:
  1:
    says: Key generation takes 11 to 17 times less time than in software.
    checks:
      - &ratio
        name: software's time over hardware's
        where: {table: 17, implementation: deshpande2024, operation: keygen, metric: time}
        formula: software_ms / cell()
        spans: [11, 17]
        better: higher
        unit: ×
        tolerance: 10%
      - name: cycles that SampleWitness takes more over GF251 than over GF256
        where: {table: 5, implementation: deshpande2024, scheme: "*-gf251", metric: cycles}
        formula: cell() - cell(scheme=binary)
        unit: cycles
    cause: >-
      Over GF251 the official key generation first draws a list of 4,096 values, which the paper's
      pseudocode lacks. The last part shows what that costs with the serial sampler. See erratum 15 too.
    caveat: At the paper's clock, which our core has not been shown to reach.
  2:
    says: Signing takes 2 to 3.4 times fewer cycles than in software.
    checks:
      - &cycles
        <<: *ratio
        name: software's cycles over hardware's
        where: {table: 17, implementation: deshpande2024, operation: sign, metric: cycles}
        formula: software_cycles / cell()
        spans: [2, 3.4]
      - name: cycles that an online phase loses beside an offline one
        where: {table: 13, implementation: deshpande2024, metric: cycles}
        formula: cell() - online
        unit: cycles
    cause: >-
      Alone, our online phase takes the paper's cycles. Interleaved, it waits for the SHAKE that it shares
      with our longer offline phase, as the last part shows.
  3:
    says: Verifying takes 1.4 to 2.1 times fewer cycles than in software.
    checks:
      - <<: *cycles
        where: {table: 17, implementation: deshpande2024, operation: verify, metric: cycles}
        spans: [1.4, 2.1]
      - name: the 8τ PartyComputations' share of verification
        where: &verifying {table: 14, implementation: deshpande2024, metric: cycles}
        formula: 100 * 8 * tau * cell(table=9, operation="party_computation") / cell()
        unit: "%"
    cause: >-
      At L3 and L5 over GF251 the paper's verification is shorter than its own PartyComputations, as the
      last part shows (erratum 2). No core with the cycles of its Table 9 can match those cells.
  4:
    says: Interleaving saves 27 to 33% of signing's cycles.
    checks:
      - &share
        name: the offline phase's share
        where: {table: 13, implementation: deshpande2024, metric: cycles}
        formula: 100 * offline / (offline + online)
        spans: [27, 33]
        better: higher
        unit: "%"
        tolerance: 5
      - name: what interleaving saves of it in practice
        where: {table: 13, implementation: deshpande2024, metric: cycles}
        formula: 100 * (1 - cell() / (offline + online))
        unit: "%"
    cause: Our offline phase is longer than the paper's, above all over GF251; see erratum 16.
  5:
    says: Interleaving adds 30 to 60% to the BRAMs.
    checks:
      - <<: *share
        name: BRAMs beyond the two phases'
        where: {table: 13, metric: brams}
        formula: 100 * (cell() / (offline + online) - 1)
        spans: [30, 60]
        better: lower
      - name: the same if only the store were doubled, and not the main shares
        where: {table: 13, metric: brams}
        formula: 100 * figure("bram", operation="offline-store") / (offline + online)
        unit: "%"
    cause: >-
      Our signer doubles the offline unit's store and its main shares, since the online unit reads both.
      Sizing the store alone gives the last part. The paper does not say what its buffer leaves out.
  6:
    says: SaMO saves 90 to 99% of the syndrome's BRAMs.
    checks:
      - <<: *share
        name: BRAMs saved against SFTM
        where: {table: 6, operation: syndrome_samo, metric: brams}
        formula: 100 * (1 - cell() / cell(operation="syndrome_sftm"))
        spans: [90, 99]
    cause: Our SaMO takes no BRAM at all, where the paper's takes half of one; see Table 6.
  7:
    says: Evaluate takes 99% of the online phase's cycles, and 70 to 90% of verification's.
    checks:
      - <<: *share
        name: Evaluate in the online phase
        where: {table: 12, implementation: deshpande2024, metric: cycles}
        formula: &evaluating 100 * evaluating / figure("latency")
        spans: [99, 99]
        better: null
      - {<<: *share, name: Evaluate in verification, where: {table: 14, implementation: deshpande2024, metric: cycles}, formula: *evaluating, spans: [70, 90], better: null}
      - name: verification's cycles beyond those of an online phase
        where: {<<: *verifying, scheme: "*-gf256"}
        formula: cell() - cell(table=12, operation="sign_online")
        unit: cycles
    cause: >-
      Our Evaluates take the paper's cycles, but the rest of verification, which is the hashing of trees,
      leaves and commitments, takes more at L3, as the last part shows.
    caveat: >-
      Our shares are worked out, not counted: four of Table 7's Evaluates for each of the 8τ parties.
      We inferred those four from Table 9, so the first part does not confirm the paper.
  8:
    says: Over GF256 the design has the fewest LUTs of those compared, below Dilithium's 29,998.
    checks:
      - name: LUTs of the whole design
        where: {table: 15, implementation: deshpande2024, scheme: "*-gf256", metric: luts}
        at-most: 29998
        tolerance: 0
    caveat: Without Vivado our resources are Yosys's estimates.
  9:
    says: Key generation takes up to 250 times fewer cycles than in software (from the slides).
    checks:
      - <<: *ratio
        name: the greatest ratio, at L5 GF256
        where: {table: 17, implementation: deshpande2024, operation: keygen, metric: cycles, scheme: "*-l5-gf256"}
        formula: 2.6e6 * software_ms / cell()
        spans: [250, 250]
    cause: Our key generation takes fewer cycles than the paper's at this set; see Table 10.
    caveat: The software's cycles are its quoted time at 2.6 GHz.

errata:
  1:
    text: This repeats the signing cell; Tables 14 and 17 have 19.3 million cycles.
  2:
    text: >-
      This is below what its own PartyComputations take by Table 9: 24.5 million cycles at L3, and
      45.2 million at L5.
  3:
    text: >-
      The headings of Tables 2 and 4 say kilocycles and ms; the cells fit cycles, with ns and µs.
      Some headings of LUTs and FFs have a factor of 1,000 that their cells lack.
    where: {table: [2, 4], metric: time}
  4:
    text: Tables 5, 6 and 17 label the levels L1, L2 and L3; we read L1, L3 and L5.
  5:
    text: >-
      Slices times time does not give the printed TAP. Over GF256 the TAP and Table 9 suggest about
      9,300 cycles at L3 and 16,000 at L5.
  6:
    text: Slices times time gives 54,000.
  7:
    text: Tables 10, 13 and 14 with SHAKE add up to about 22,300 LUTs and 165.5 BRAMs.
  8:
    text: Zhao et al. print 10,366.
  9:
    text: The modulus given for GF256 lacks the term x that the specification's has.
  10:
    text: ComputeQ's pseudocode and its formula differ in a sign, which matters over GF251.
  11:
    text: The listed parts of a signature add up to 8,224, 19,154 and 33,380 bytes.
  12:
    text: A small mismatch with the paper's other cells, perhaps from rounding.
  13:
    text: Our copy of Table 11 lacks a heading, so its columns were identified by cycles over clock.
    where: {table: 11, metric: brams}
  14:
    text: >-
      At L3 and L5 this is less than the syndrome of Table 6 and the one Evaluate that must follow it, so it
      probably leaves the syndrome out. Ours includes it.
    where: {table: 8, implementation: deshpande2024, scheme: ["*-l3-*", "*-l5-*"], metric: cycles}
  15:
    text: This is less than the SFTM syndrome of Table 6, which key generation includes.
    where: {table: 10, implementation: deshpande2024, scheme: ["*-l3-gf251", "*-l5-gf251"], metric: cycles}
  16:
    text: >-
      This exceeds the figure for GF256 by about τ times the difference in Table 8, which leaves nothing
      for sampling the leaves' shares a byte each cycle. Ours does that.
    where: {table: 11, implementation: deshpande2024, scheme: "*-gf251", metric: cycles}
