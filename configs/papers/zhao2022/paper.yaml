# yaml-language-server: $schema=../../../schemas/paper.schema.json
name: zhao2022
citation: >-
  C. Zhao, N. Zhang, H. Wang, B. Yang, W. Zhu, Z. Li, M. Zhu, S. Yin, S. Wei and L. Liu, "A Compact
  and High-Performance Hardware Architecture for CRYSTALS-Dilithium", IACR TCHES 2022(1), pp. 270–295.
introduction:
  - >-
    Ours is dilithium/rtl, written from the paper's description; it is not the authors' RTL. It also
    does ML-DSA, and its cycles include hashing the message and packing, which the paper's leave out.
    It is built without its early mask, which the paper does not have.
  - >-
    Our operations per second are our cycles at the paper's 96.9 MHz. Whether our core reaches that
    clock only Vivado can say.
  - >-
    Cycles and speed ratios are judged to within 10%, resource ratios to within 25%, and shares to
    within 5 points. Other works' figures are taken as the paper quotes them.

quick:
  leaves-out: synthesis
  exclude: [{metric: [lut, ff, bram, dsp, fmax]}]

labels:
  dilithium-r3-2: 2
  dilithium-r3-3: 3
  dilithium-r3-5: 5
  dilithium-r2-3: 2 (round 2)
  dilithium-r2-4: 3 (round 2)
  dilithium-r?: all
  zhao2022: Zhao et al.
  land2021: Land et al. 2021
  ricci2021: Ricci et al. 2021
  soni2019: Soni et al. 2019
  banerjee2019: Banerjee et al. 2019
  keygen: KeyGen
  sign: Sign
  verify: Verify
  cycles: Cycles
  throughput: OP/s
  frequency: Clock
  luts: LUTs
  ffs: FFs
  brams: BRAMs
  dsps: DSPs

formulas:
  paper_mhz: published(table=5, scheme="dilithium-r3", implementation="zhao2022", operation="all", metric="frequency")
  lead: cell(implementation="zhao2022", scheme=level, platform="artix7-xc7z020") / cell()

cells:
  - {use: {implementation: dilithium/rtl, platform: artix7}}
  - {where: {scheme: dilithium-r3}, use: {scheme: dilithium-r3-5}}  # one core serves every level
  - {where: {scheme: [dilithium-r3-2, dilithium-r2-3]}, use: {level: dilithium-r3-2}}
  - {where: {scheme: [dilithium-r3-3, dilithium-r2-4]}, use: {level: dilithium-r3-3}}
  - {where: {scheme: dilithium-r3-5}, use: {level: dilithium-r3-5}}
  - {where: {operation: all}, use: {operation: ""}}
  - {where: {operation: module_keccak}, use: {operation: keccak}}
  - {where: {operation: module_sample}, use: {operation: sample}}
  - {where: {operation: module_ntt}, use: {operation: ntt}}
  - {where: {operation: module_head}, use: {operation: head}}
  - {where: {operation: module_tail}, use: {operation: tail}}
  - {where: {operation: module_bram_array}, use: {operation: bram-array}}
  - {where: {operation: [sign, sign_min, sign_loop_iteration]}, use: {operation: sign-cached}}
  - {where: {operation: sign_new_key}, use: {operation: sign}}
  - where: {operation: verify}
    use: {operation: verify-cached}
    note: >-
      With t1 transformed beforehand, as the paper's count seems to be (erratum 7). The report's
      own tables also have verification from a packed key.

  - {where: {metric: cycles}, ours: figure("latency")}
  - {where: {metric: cycles, operation: [sign_min, sign_loop_iteration]}, ours: one_attempt()}
  - where: {operation: sign_min}
    note: The least among our sampled signatures that took one attempt.
  - where: {metric: throughput}
    ours: 1e6 * paper_mhz / cell(metric="cycles")
    note: At the paper's clock of 96.9 MHz, not at a clock that our core was shown to reach.
  - {where: {metric: frequency}, ours: figure("fmax")}
  - {where: {metric: luts}, ours: figure("lut")}
  - {where: {metric: ffs}, ours: figure("ff")}
  - {where: {metric: brams}, ours: figure("bram")}
  - {where: {metric: dsps}, ours: figure("dsp")}
  - {where: {metric: luts_share}, ours: '100 * figure("lut") / figure("lut", operation="")'}
  - {where: {metric: ffs_share}, ours: '100 * figure("ff") / figure("ff", operation="")'}
  - {where: {metric: mean_iterations}, ours: 'figure("latency", "attempts")'}
  - {where: {implementation: "*-no-segmented-*"}, use: {build: unsegmented}}
  - {where: {implementation: "*-one-butterfly"}, use: {build: one-butterfly}}
  - {where: {implementation: "*-serial-*"}, use: {build: serial-ball}}
  - {where: {metric: extra_cycles}, ours: one_attempt() - one_attempt(build="default")}
  - where: {operation: ntt}
    ours: (one_attempt(operation="sign") - one_attempt(operation="sign-cached")) / 23
    note: What signing from a packed key adds, over its 23 transforms.
  - {where: {implementation: [land2021, ricci2021, soni2019, banerjee2019]}, reason: related-work}

tables:
  - name: table-3
    title: "Resources of each module (the paper's Table 3)"
    where: {table: 3}
    rows:
      - by: operation
        title: Module
        labels:
          module_keccak: KECCAK
          module_sample: Sample
          module_ntt: NTT
          module_head: HEAD
          module_tail: TAIL
          module_bram_array: BRAM array
          all: Total
    columns: [metric]
    notes: >-
      Our modules' boundaries differ: the NTT's delay lines and twiddles are in LUTs, and the I/O
      buffer is outside the BRAM array.
  - name: table-4
    title: "Performance (the paper's Table 4)"
    where: {table: 4}
    rows:
      - by: operation
        labels:
          keygen: KeyGen
          sign_min: Sign, least
          sign: Sign, same key
          sign_new_key: Sign, new key
          verify: Verify
    columns:
      - {by: scheme, labels: {"*-2": Level 2, "*-3": Level 3, "*-5": Level 5}}
      - metric
  - name: table-5
    title: "Comparison with other works (the paper's Table 5)"
    where: {table: 5}
    rows: [{by: implementation, title: Work}, {by: scheme, title: Level}, operation]
    columns: [metric]
    notes: Sign is the mean with the same key. Other works are quoted from the paper.

claims:
  1:
    says: At level 5, KeyGen, Sign and Verify are 4.4, 1.7 and 1.4 times as fast as Land et al.
    checks:
      - &speed
        name: level 5
        where: {table: 5, implementation: land2021, metric: throughput, scheme: "*-5"}
        formula: lead
        equals: [4.4, 1.7, 1.4]
        better: higher
        unit: ×
        tolerance: 10%
      - name: Verify from a packed key, with the transform of t1
        where: {implementation: land2021, metric: throughput, scheme: "*-5", operation: verify}
        formula: 1e6 * paper_mhz / figure("latency", operation="verify") / published()
        unit: ×
    caveat: &clock At the paper's clock, which our core has not been shown to reach.
  2:
    says: It uses 1.4, 1.4, 3.0 and 4.5 times fewer LUTs, FFs, BRAMs and DSPs than their level 5.
    checks:
      - &resource
        name: LUTs
        where: {implementation: land2021, scheme: "*-5", metric: luts}
        formula: cell() / cell(implementation="zhao2022", scheme="dilithium-r3")
        equals: 1.4
        better: higher
        unit: ×
        tolerance: 25%
      - {<<: *resource, name: FFs, equals: 1.4, where: {implementation: land2021, scheme: "*-5", metric: ffs}}
      - {<<: *resource, name: BRAMs, equals: 3.0, where: {implementation: land2021, scheme: "*-5", metric: brams}}
      - {<<: *resource, name: DSPs, equals: 4.5, where: {implementation: land2021, scheme: "*-5", metric: dsps}}
    cause: Our core is smaller than the paper's; Table 3 shows where.
    caveat: &tools Without Vivado our resources are Yosys's estimates.
  3:
    says: Every level is at least 3.1, 1.6 and 1.3 times as fast as Land et al.
    checks:
      - &least
        name: KeyGen
        where: {implementation: land2021, metric: throughput, operation: keygen}
        formula: lead
        at-least: 3.1
        unit: ×
        tolerance: 10%
      - {<<: *least, name: Sign, at-least: 1.6, where: {implementation: land2021, metric: throughput, operation: sign}}
      - {<<: *least, name: Verify, at-least: 1.3, where: {implementation: land2021, metric: throughput, operation: verify}}
    caveat: *clock
  4:
    says: At level 2, KeyGen and Verify beat Ricci et al. by 1.2 and 2.1 times; Sign is 4.5 times slower.
    checks:
      - <<: *speed
        name: KeyGen and Verify
        where: {implementation: ricci2021, metric: throughput, scheme: "*-3", operation: [keygen, verify]}
        equals: [1.2, 2.1]
      - <<: *speed
        name: Sign, times slower
        where: {implementation: ricci2021, metric: throughput, scheme: "*-3", operation: sign}
        formula: 1 / lead
        equals: 4.5
        better: lower
    caveat: *clock
  5:
    says: Levels 2 and 3 are 21 to 55 times as fast as Soni et al., and 70 to 201 times Banerjee et al.
    checks:
      - {<<: *speed, name: Soni et al., equals: [45, 49, 55, 44, 21, 51], where: {implementation: soni2019, metric: throughput}}
      - {<<: *speed, name: Banerjee et al., equals: [156, 88, 201, 148, 70, 172], where: {implementation: banerjee2019, metric: throughput}}
    caveat: *clock
  6:
    says: KECCAK takes 53% of the LUTs and 44% of the FFs.
    checks:
      - {name: LUTs and FFs, where: {operation: module_keccak, metric: "*_share"}, equals: [53, 44], unit: "%", tolerance: 5}
      - name: Keccak's LUTs and FFs, over the paper's
        where: &keccak {table: 3, operation: module_keccak, metric: [luts, ffs]}
        formula: cell() / published()
        unit: ×
      - name: those of the rest of the core, over the paper's
        where: *keccak
        formula: (cell(operation="all") - cell()) / (published(operation="all") - published())
        unit: ×
    cause: >-
      Sized alone, our Keccak is smaller than the paper's, but the rest of our core is smaller still,
      as the last two parts show.
    caveat: *tools
  7:
    says: >-
      A level-5 attempt takes 15,800 cycles; 24,500 without segments, 47,300 with one butterfly, and
      136 more with a serial SampleInBall.
    checks:
      - &attempt
        name: one attempt
        where: {operation: sign_loop_iteration, implementation: zhao2022}
        equals: 15800
        unit: cycles
        tolerance: 10%
      - {<<: *attempt, name: without segments, equals: 24500, where: {implementation: "*-no-segmented-*", metric: cycles}}
      - {<<: *attempt, name: one butterfly, equals: 47300, where: {implementation: "*-one-butterfly", operation: "sign*", metric: cycles}}
      - {<<: *attempt, name: serial SampleInBall, equals: 136, where: {implementation: "*-serial-*"}}
    caveat: >-
      The paper does not describe these designs. Ours without segments stores each entry of A, and
      lets Keccak, the sampler and the butterflies take turns, but HEAD and TAIL still stream. Ours
      with one butterfly keeps four multipliers for the product with A.

errata:
  1:
    text: 333 MHz over 21,033 cycles is 15,832 operations a second; the printed figure fits 327 MHz.
  2:
    text: The paper's operations per second fit 96.86 MHz, so ours at 96.9 are 0.04% higher for equal cycles.
  3:
    text: >-
      3.85 attempts of 15,790 cycles would exceed this mean, so rejected attempts probably stop
      early, which the text does not describe. Ours do.
    where: {table: 4, scheme: "*-5", operation: sign, metric: cycles}
  4:
    text: The listed modules add up to 20,791 LUTs and 6,777 FFs; the rest is presumably control and packing.
  5:
    text: The example of folding with 2^19 ≡ 2^9 names the modulus q, but holds for (q − 1)/16.
  6:
    text: Deshpande et al. quote 10,336 FFs for this design.
    where: {implementation: zhao2022, operation: all, metric: ffs}
  7:
    text: >-
      These counts seem to leave out the transform of t1: with it, the butterflies alone would
      need 6,528 and 9,728 cycles at levels 3 and 5.
    where: {implementation: zhao2022, operation: verify, metric: cycles}
  8:
    text: Our copy labels this row level 3; the paper's own ratio of 201 shows that it is level 2.
    where: {implementation: banerjee2019, scheme: "*-3", operation: verify}
