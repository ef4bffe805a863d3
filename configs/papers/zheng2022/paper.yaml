# yaml-language-server: $schema=../../../schemas/paper.schema.json
name: zheng2022
citation: >-
  J. Zheng, F. He, S. Shen, C. Xue and Y. Zhao, "Parallel Small Polynomial Multiplication for
  Dilithium: A Faster Design and Implementation", ACSAC 2022, doi:10.1145/3564625.3564629.
introduction:
  - >-
    The paper times round 3 on a Core i7-10510U and a Raspberry Pi 4B. Its C and Neon code are
    represented by our dilithium/pspm and dilithium/pspm-neon-paper, written from its description.
    dilithium/neon and pqclean/aarch64 stand in for the code of Becker et al. that it compares with.
  - >-
    The paper's Arm flags have no optimisation level. Claims are judged with those flags, and the
    tables also have -O3.
  - >-
    Our machines are not the paper's, so claims are judged on gains: to within 5 points on x86, and
    10 on the Cortex-A72, whose cycles are modelled. Memory is judged to within 10%.

quick:
  leaves-out: level 3 on Arm, and takes fewer samples
  samples: 300
  platforms: [x86, {name: cortex-a72, records: 1, samples: 12}, {name: cortex-m4, samples: 12}]
  exclude: [{scheme: [dilithium-r3-3, ml-dsa-65], platform: "cortex-*"}]

labels:
  dilithium-r3-2: Dilithium2
  dilithium-r3-3: Dilithium3
  dilithium-r3-5: Dilithium5
  sign: Sign
  verify: Verify
  cs1_cs2: c·s1 and c·s2
  cs1: c·s1
  cs2: c·s2
  ct0: c·t0
  ct1: c·t1
  cortex-a72-rpi4b: the paper's
  optimised: -O3

formulas:
  gain_over_ref: 100 * (1 - cell() / cell(implementation="ref"))
  lead_over_becker: 100 * (cell(implementation="becker2022-neon") / cell() - 1)
  paired_gain: 100 * (1 - 1 / figure("speedup"))

added:
  - {where: {table: 7, implementation: becker2022-neon}, rename: {implementation: our-neon}}
  - {where: {table: [6, 7]}, rename: {platform: optimised}}
  - {where: {table: 7, implementation: becker2022-neon}, rename: {implementation: our-neon, platform: optimised}}
  - {where: {table: 5, implementation: pspm-c}, rename: {implementation: our-avx2}}
  - {where: {table: 6, implementation: ref}, rename: {table: m4, platform: m4}}
  - {where: {table: 6, implementation: ref}, rename: {table: m4, platform: m4, implementation: pspm-c}}
  - {where: {table: 6, implementation: ref}, rename: {table: m4, platform: m4, implementation: our-m4}}

cells:
  - {where: {table: 1}, reason: not-a-measurement}
  - {where: {implementation: ref}, use: {implementation: dilithium/ref}}
  - {where: {implementation: [pspm, pspm-c]}, use: {implementation: dilithium/pspm}}
  - {where: {implementation: pspm-neon}, use: {implementation: dilithium/pspm-neon-paper}}
  - {where: {implementation: our-neon}, use: {implementation: dilithium/neon}}
  - where: {implementation: becker2022-neon}
    use: {implementation: pqclean/aarch64}
    note: pqclean/aarch64, a later release of that code, stands in for it.
  - {where: {table: 7, scheme: "*-2"}, use: {scheme: ml-dsa-44}}
  - {where: {table: 7, scheme: "*-3"}, use: {scheme: ml-dsa-65}}
  - {where: {metric: "*_becker2022", scheme: "*-2"}, use: {scheme: ml-dsa-44}}
  - {where: {metric: "*_becker2022", scheme: "*-3"}, use: {scheme: ml-dsa-65}}
  - where: {table: 7}
    note: &ml-dsa Ours are for ML-DSA-44 and -65, the form in which PQClean has these two sets.
  - {where: {metric: "*_becker2022"}, note: *ml-dsa}
  - {where: {platform: [none, i7-10510u]}, use: {platform: x86, build: paper-x86}}
  - {where: {platform: cortex-a72-rpi4b}, use: {platform: cortex-a72, build: paper-arm}}
  - {where: {platform: optimised}, use: {platform: cortex-a72, build: o3}}
  - {where: {platform: m4}, use: {platform: cortex-m4, build: o3}}
  - {where: {implementation: our-m4}, use: {implementation: dilithium/m4}}
  - where: {implementation: our-avx2}
    use: {implementation: dilithium/avx2, build: avx2}
    note: Not in the paper. It combines this technique with others, and is built for Haswell.
  - {where: {operation: "cs*"}, use: {operation: mul-cs, bound: s-bound, bits: s-lane-bits, lanes: s-lanes}}
  - {where: {operation: ct0}, use: {operation: mul-ct0, bound: t0-bound, bits: t0-lane-bits, lanes: t-lanes}}
  - {where: {operation: ct1}, use: {operation: mul-ct1, bound: t1-bound, bits: t1-lane-bits, lanes: t-lanes}}

  - {where: {table: [2, 3, 4]}, note: Read from the compiled code of dilithium/pspm.}
  - {where: {table: [2, 3, 4], metric: tau}, ours: constant("tau")}
  - {where: {metric: U}, ours: constant(bound)}
  - {where: {metric: two_tau_U}, ours: 2 * constant("tau") * constant(bound)}
  - {where: {metric: M}, ours: 2 ** constant(bits)}
  - {where: {metric: r}, ours: constant(lanes)}
  - {where: {metric: r, operation: cs1}, ours: "constant(lanes, 0)"}
  - {where: {metric: r, operation: cs2}, ours: "constant(lanes, 1)"}

  - {where: {metric: cycles}, ours: figure("latency")}
  - {where: {metric: improvement_vs_ref}, ours: paired_gain}
  - where: {metric: improvement_vs_becker2022}
    ours: 100 * (figure("latency", implementation="pqclean/aarch64") / figure("latency") - 1)
  - where: {metric: extra_memory}
    use: {scheme: dilithium-r3-3, implementation: dilithium/pspm, platform: x86, build: paper-x86}
    ours: constant("table-bytes")
    note: The paper names no level; ours are the tables and the sums of level 3.

tables:
  - &packing
    name: table-2
    title: "Packing for Dilithium2 (the paper's Table 2)"
    where: {table: 2}
    rows: [{by: operation, title: Product}]
    columns: [{by: metric, labels: {tau: τ, U: U, two_tau_U: 2τU, M: M, r: r}}]
    as-printed: true
    notes: U bounds a coefficient, M is the base of a lane, and r is the polynomials in each word.
  - {<<: *packing, name: table-3, title: "Packing for Dilithium3 (the paper's Table 3)", where: {table: 3}}
  - {<<: *packing, name: table-4, title: "Packing for Dilithium5 (the paper's Table 4)", where: {table: 4}}
  - name: table-5
    title: "The C implementation on x86 (the paper's Table 5)"
    where: {table: 5}
    rows: [{by: scheme, title: Set}, operation]
    columns: [{by: implementation, labels: {ref: Before, pspm-c: After, our-avx2: dilithium/avx2}}]
  - name: table-6
    title: "Neon against the reference on the Cortex-A72 (the paper's Table 6)"
    where: {table: 6}
    rows: &arm-rows [{by: platform, title: Flags}, {by: scheme, title: Set}, operation]
    columns: [{by: implementation, labels: {ref: Reference, pspm-neon: PSPM with Neon}}]
  - name: table-7
    title: "Neon against Becker et al. on the Cortex-A72 (the paper's Table 7)"
    where: {table: 7}
    rows: *arm-rows
    columns:
      - by: implementation
        labels: {becker2022-neon: Becker et al., pspm-neon: PSPM with Neon, our-neon: dilithium/neon}
    notes: >-
      dilithium/neon is the second stand-in for Becker et al. It differs from our PSPM column only
      in the multiplication by the challenge.
  - name: table-8
    title: "Products with the challenge, Dilithium3 (the paper's Table 8)"
    where: {table: 8}
    rows: [{by: operation, title: Product}]
    columns: [{by: implementation, labels: {pspm-c: PSPM, ref: NTT}}]
    notes: >-
      The paper names neither the platform, which we take to be x86, nor what is timed. Our kernels
      include preparing c, and c·t1 includes preparing t1, as a verification must.
  - name: added-cortex-m4
    title: The same on the Cortex-M4 (not in the paper)
    where: {table: m4}
    rows: [{by: scheme, title: Set}, operation]
    columns: [{by: implementation, labels: {ref: Reference, pspm-c: PSPM in C, our-m4: dilithium/m4}}]

claims:
  1:
    says: In C, signing gains 18, 30 and 27% at levels 2, 3 and 5.
    checks:
      - &x86
        name: gain in signing
        where: {table: text, implementation: pspm-c, operation: sign}
        from-tables: >-
          100 * (1 - cell(table=5, metric="cycles") / cell(table=5, metric="cycles", implementation="ref"))
        equals: [18, 30, 27]
        better: higher
        unit: "%"
        tolerance: 5
    cause: >-
      Ours gains no less at level 2, where one word holds all of s1 and s2, than at the other
      levels; we cannot tell why the paper's gains less there.
  2:
    says: In C, verifying gains 19, 7 and 3%.
    checks:
      - {<<: *x86, name: gain in verifying, equals: [19, 7, 3], where: {table: text, implementation: pspm-c, operation: verify}}
  3:
    says: With Neon, signing gains 64 and 60% over the reference at levels 2 and 3.
    checks:
      - &arm
        name: gain with the paper's flags
        where: {table: 6, implementation: pspm-neon, operation: sign, platform: "cortex*"}
        formula: gain_over_ref
        equals: [64, 60]
        better: higher
        unit: "%"
        tolerance: 10
      - &optimised
        name: gain with -O3
        where: {table: 6, implementation: pspm-neon, operation: sign, platform: optimised}
        formula: gain_over_ref
        unit: "%"
  4:
    says: With Neon, verifying gains 50 and 32%.
    checks:
      - {<<: *arm, equals: [50, 32], where: {table: 6, implementation: pspm-neon, operation: verify, platform: "cortex*"}}
      - {<<: *optimised, where: {table: 6, implementation: pspm-neon, operation: verify, platform: optimised}}
    cause: >-
      Our gain is that of an NTT and a two-way Keccak in assembly over unoptimised C, not of the
      packed multiplication: dilithium/neon verifies as fast without it (Table 7).
  5:
    says: With Neon, signing is 13.4 and 8.0% faster than that of Becker et al.
    checks:
      - <<: *arm
        name: lead over dilithium/neon with the paper's flags
        where: &lead {table: 7, implementation: pspm-neon, operation: sign, platform: "cortex*"}
        formula: &over-neon 100 * (cell(implementation="our-neon") / cell() - 1)
        from-tables: lead_over_becker
        equals: [13.4, 8.0]
      - <<: *optimised
        name: the same with -O3
        where: &optimised-lead {table: 7, implementation: pspm-neon, operation: sign, platform: optimised}
        formula: *over-neon
      - {<<: *optimised, name: lead over pqclean/aarch64 with the paper's flags, where: *lead, formula: lead_over_becker}
      - {<<: *optimised, name: the same with -O3, where: *optimised-lead, formula: lead_over_becker}
    caveat: >-
      A lead is old/new − 1. As in the paper, the baseline differs only in the multiplication. The
      lead over pqclean/aarch64 also holds that of the rest of our Neon code.
  6:
    says: The products with the challenge gain 88, 84 and 87% over the NTT.
    checks:
      - &product
        <<: *x86
        name: c·s1 and c·s2
        where: {table: text, operation: cs1_cs2}
        from-tables: >-
          100 * (1 - cell(table=8, metric="cycles") / cell(table=8, metric="cycles", implementation="ref"))
        equals: 88
      - {<<: *product, name: c·t0, equals: 84, where: {table: text, operation: ct0}}
      - {<<: *product, name: c·t1, equals: 87, where: {table: text, operation: ct1}}
      - name: c·t1, with t1 prepared beforehand
        where: {table: text, operation: ct1}
        formula: paired_gain
        use: {operation: mul-ct1-prepared}
        unit: "%"
      - name: c·t1, less our scaling and reduction
        where: {table: text, operation: ct1}
        formula: >-
          100 * (1 - (figure("latency") - figure("latency", operation="mul-ct1-prepared")
          + figure("latency", operation="mul-ct0")) / figure("latency", implementation="dilithium/ref"))
        unit: "%"
    cause: >-
      Ours ends by scaling by 2^d and reducing, with the reference's routines. Those are all that
      the prepared c·t1 does beyond c·t0, and without them the gain is the paper's, as the last part
      shows. Preparing t1 beforehand does not explain it.
    caveat: The paper does not say what its timed regions hold (erratum 5).
  7:
    says: The method takes 49,152 more bytes of memory.
    checks:
      - {name: tables at level 3, where: {metric: extra_memory}, equals: 49152, better: lower, unit: bytes, tolerance: 10%}
    cause: >-
      The figure fits six tables that each have a buffer for sums; ours share one buffer.

errata:
  1:
    text: At level 2 these cells give gains of 16.1% and 10.1%, where the prose has 18% and 19%.
    where: {table: 5, scheme: "*-2", implementation: pspm-c}
  2:
    text: These cells give a gain of 36.6%, where the prose has 50%.
    where: {table: 6, scheme: "*-2", implementation: pspm-neon, operation: verify}
  3:
    text: >-
      The lead over Becker et al. is given as old/new − 1, unlike the other gains; as reductions
      the figures are 11.8% and 7.4%. Verifying is 3.4% and 2.7% slower than theirs.
    where: {table: 7, implementation: pspm-neon}
  4:
    text: >-
      The stated Arm flags have no optimisation level, so this appears to be unoptimised C, set
      against assembly.
    where: {table: 6, implementation: ref}
  5:
    text: >-
      These cells save 79,232 cycles, but verifying saves only 22,803 in Table 5. The timed regions
      probably differ.
    where: {table: 8, operation: ct1}
  6:
    text: 2^9 is valid, but 2^8 would suffice, as the sums stay below 256.
  7:
    text: >-
      Algorithm 10 steps through c by eight, and Algorithm 5 clears one entry fewer than it reads;
      both look like slips of the pseudocode.
  8:
    text: Our copy of Table 1 has β = 96 at level 3, where τ·η is 196.
  9:
    text: Our copy reads 29, which we take for 2^9.
    where: {table: [3, 4], metric: M, operation: "cs?"}
