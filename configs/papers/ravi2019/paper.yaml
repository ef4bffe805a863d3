# yaml-language-server: $schema=../../../schemas/paper.schema.json
name: ravi2019
citation: >-
  P. Ravi, S. Sen Gupta, A. Chattopadhyay and S. Bhasin, "Improving Speed of Dilithium's Signing
  Procedure", CARDIS 2019, LNCS 11833, pp. 57–73.
introduction:
  - >-
    The paper times round-2 signing on a Core i5-4460 and an STM32F407. Ref, Opt-1 and Opt-2 are
    our dilithium/ref, dilithium/early-eval and dilithium/early-eval-unrolled, written from its
    description; its scenarios 1 to 3 are sign, sign-cached and sign-online. On the Cortex-M4 all
    three have the NTT and Keccak in assembly, as the paper's had, and their names end in -asm.
  - >-
    Our machines are not the paper's, so claims are judged on gains, 100·(1 − new/old), to within
    5 points. Code growth is judged to within 2 points.

quick:
  leaves-out: sets 1, 2 and 4 and the AES sets, and takes fewer samples
  samples: 200
  platforms: [x86, {name: cortex-m4, samples: 16}, {name: x86, label: attempts, samples: 2000}]
  exclude: [{scheme: ["*-1", "*-2", "*-4", "*-aes"]}]

labels:
  dilithium-r2-1: Dilithium1-SHA
  dilithium-r2-2: Dilithium2-SHA
  dilithium-r2-3: Dilithium3-SHA
  dilithium-r2-4: Dilithium4-SHA
  dilithium-r2-1-aes: Dilithium1-AES
  dilithium-r2-2-aes: Dilithium2-AES
  dilithium-r2-3-aes: Dilithium3-AES
  dilithium-r2-4-aes: Dilithium4-AES
  sign_scenario1: Scenario 1
  sign_scenario2: Scenario 2
  sign_scenario3: Scenario 3
  "ref*": Ref
  opt1: Opt-1
  opt2: Opt-2
  cycles: ""
  improvement_vs_ref: gain

formulas:
  gain: 100 * (1 - 1 / figure("speedup"))
  masks: attempts(rate, implementation="dilithium/early-eval-unrolled", platform="attempts", operation="sign-cached")
  key_bytes: figure("ram", "precomputed", operation="sign-cached")
  # The build's pool holds 32 masks, and a counter of 4 bytes.
  mask_bytes: (figure("ram", "precomputed", operation="sign-online") - key_bytes) // 32
  ref_with_hashing: >-
    figure("code-size", implementation="dilithium/ref-asm")
    + figure("hash-size", implementation="dilithium/ref-asm")
  saving: 100 * (1 - cell() / cell(operation="sign_scenario1"))

cells:
  - {where: {implementation: "ref*"}, use: {implementation: dilithium/ref}}
  - {where: {implementation: opt1}, use: {implementation: dilithium/early-eval}}
  - {where: {implementation: [opt2, any]}, use: {implementation: dilithium/early-eval-unrolled}}
  - {where: {platform: i5-4460}, use: {platform: x86}}
  - {where: {platform: ["cortex-m4*", none]}, use: {platform: cortex-m4}}
  - {where: {platform: &m4 ["cortex-m4*", none], implementation: "ref*"}, use: {implementation: dilithium/ref-asm}}
  - {where: {platform: *m4, implementation: opt1}, use: {implementation: dilithium/early-eval-asm}}
  - {where: {platform: *m4, implementation: [opt2, any]}, use: {implementation: dilithium/early-eval-unrolled-asm}}
  - {where: {operation: [sign, sign_scenario1]}, use: {operation: sign}}
  - {where: {operation: sign_scenario2}, use: {operation: sign-cached}}
  - {where: {operation: sign_scenario3}, use: {operation: sign-online}}
  - {where: {metric: cycles}, ours: figure("latency")}
  - {where: {metric: improvement_vs_ref}, ours: gain}
  - where: {table: [2, 3, 4], operation: sign_scenario3}
    note: With a pool of 32 masks. A signature that needs more makes them within the measured time.
  - where: {scheme: "*-aes"}
    note: Our AES is bitsliced portable C, which takes a larger share of signing than AES-NI would.

  - where: {table: 5}
    use: {scheme: dilithium-r2-3, operation: ""}
    note: The paper names no set; ours is set 3, without its hash functions.
  - {where: {metric: text_size}, ours: 'figure("code-size", "text")'}
  - {where: {metric: data_size}, ours: 'figure("code-size", "data")'}
  - {where: {metric: bss_size}, ours: 'figure("code-size", "bss")'}
  - {where: {metric: total_size}, ours: figure("code-size")}
  - where: {metric: size_overhead}
    ours: 100 * (figure("code-size") / figure("code-size", implementation="dilithium/ref-asm") - 1)

  - {where: {metric: "*_p90"}, use: {rate: 90}}
  - {where: {metric: "*_p95"}, use: {rate: 95}}
  - {where: {metric: "*_p99"}, use: {rate: 99}}
  - {where: {metric: "iterations_*"}, ours: masks}
  - where: {metric: [memory_unpacked, memory_packed]}
    ours: key_bytes
  - where: {metric: "memory_*_p9?"}
    ours: key_bytes + masks * mask_bytes
    note: The expanded key, and as many masks as our own column of attempts gives.
  - where: {metric: "memory_packed*"}
    use: {implementation: dilithium/packed-store}
    note: >-
      From dilithium/packed-store, which keeps 23 bits for a residue, 20 for y, 19 for w0 and 4 for
      w1.
  - where: {metric: mean_iterations}
    use: {implementation: dilithium/early-eval-unrolled, platform: attempts, operation: sign-cached}
    ours: figure("latency", "attempts")

tables:
  - &x86-table
    name: table-2
    title: "Opt-1 on x86 (the paper's Table 2)"
    where: {table: 2}
    rows: [{by: scheme, title: Set}]
    columns: [operation, implementation, metric]
    scales: {cycles: {name: M cycles, by: 1e6}}
    notes: Our gains come from paired calls, so they need not equal those of the rounded means.
  - {<<: *x86-table, name: table-3, title: "Opt-2 on x86 (the paper's Table 3)", where: {table: 3}}
  - name: table-4
    title: "Opt-1 and Opt-2 on the Cortex-M4 (the paper's Table 4)"
    where: {table: 4}
    rows:
      - {by: implementation, title: Variant, labels: {"*opt1*": Opt-1, "*": Opt-2}}
      - {by: scheme, title: Set}
    columns: [operation, {by: implementation, labels: {"ref*": Ref, "opt*": Opt}}, metric]
    scales: {cycles: {name: M cycles, by: 1e6}}
    notes: Our model has memory without wait states, and room for the pool that an STM32F407 lacks.
  - name: table-5
    title: "Code size on the Cortex-M4 (the paper's Table 5)"
    where: {table: 5}
    rows: [{by: implementation, title: Variant}]
    columns:
      - by: metric
        labels:
          {text_size: Text, data_size: Data, bss_size: Bss, total_size: Total, size_overhead: Overhead}
  - name: table-6
    title: "Attempts, and memory for scenarios 2 and 3 (the paper's Table 6)"
    where: {table: 6}
    rows: [{by: scheme, title: Set, labels: {"*-1": Set 1, "*-2": Set 2, "*-3": Set 3, "*-4": Set 4}}]
    columns:
      - by: metric
        labels: {"iterations_*": Attempts, "memory_unpacked*": Unpacked, "memory_packed*": Packed}
      - by: metric
        labels: {"*packed": Scenario 2, "*_p90": 90%, "*_p95": 95%, "*_p99": 99%}
    scales: {bytes: {name: KB, by: 1024}}
    notes: >-
      Memory is what is kept between signatures, in KB of 1,024 bytes. Signing needs stack besides,
      and more of it from a packed store; the table of memory with work done beforehand gives that.

figures:
  - name: figure-3
    title: "Signatures finished within a number of attempts (the paper's Figure 3)"
    where: {metric: iterations_p90}
    y: finished(x, implementation="dilithium/early-eval-unrolled", platform="attempts", operation="sign-cached")
    x-title: Attempts
    y-title: Signatures finished (%)
    x-ticks: [0, 5, 10, 15, 20, 25, 30, 35]
    y-ticks: [0, 20, 40, 60, 80, 100]
    marks:
      - {where: {metric: iterations_p90}, y: 90}
      - {where: {metric: iterations_p95}, y: 95}
      - {where: {metric: iterations_p99}, y: 99}
    notes: The rings are Table 6's attempts, the fewest that finish at least 90, 95 and 99%.

claims:
  1:
    says: Signing gains 6 to 35% overall, and at best about 31% on x86.
    checks:
      - &gain
        name: gains on the Cortex-M4
        where: {table: 4, metric: improvement_vs_ref}
        spans: [6, 35]
        better: higher
        unit: "%"
        tolerance: 5
      - {<<: *gain, name: gains on x86, where: {table: [2, 3], metric: improvement_vs_ref}, spans: [5.2, 31]}
    cause: On x86, Opt-2 gains more than in the paper; see claim 3.
  2:
    says: Opt-1 gains 5 to 10% on x86, and 17 to 26% in scenario 3.
    checks:
      - {<<: *gain, name: "SHA, scenario 1", spans: [6.77, 9.88], where: {table: 2, metric: "imp*", scheme: "*-?", operation: "*1"}}
      - {<<: *gain, name: "SHA, scenario 2", spans: [8.08, 10.0], where: {table: 2, metric: "imp*", scheme: "*-?", operation: "*2"}}
      - {<<: *gain, name: "SHA, scenario 3", spans: [16.88, 26.2], where: {table: 2, metric: "imp*", scheme: "*-?", operation: "*3"}}
      - {<<: *gain, name: "AES, scenario 1", spans: [5.33, 6.919], where: {table: 2, metric: "imp*", scheme: "*-aes", operation: "*1"}}
      - {<<: *gain, name: "AES, scenario 2", spans: [5.21, 8.23], where: {table: 2, metric: "imp*", scheme: "*-aes", operation: "*2"}}
      - {<<: *gain, name: "AES, scenario 3", spans: [17.01, 26.5], where: {table: 2, metric: "imp*", scheme: "*-aes", operation: "*3"}}
  3:
    says: Opt-2 gains 14 to 24% on x86, and 23 to 32% in scenario 3.
    checks:
      - {<<: *gain, name: "SHA, scenario 1", spans: [17.8, 21.1], where: {table: 3, metric: "imp*", scheme: "*-?", operation: "*1"}}
      - {<<: *gain, name: "SHA, scenario 2", spans: [20.07, 24.3], where: {table: 3, metric: "imp*", scheme: "*-?", operation: "*2"}}
      - {<<: *gain, name: "SHA, scenario 3", spans: [23.2, 31.38], where: {table: 3, metric: "imp*", scheme: "*-?", operation: "*3"}}
      - {<<: *gain, name: "AES, scenario 1", spans: [13.55, 15.72], where: {table: 3, metric: "imp*", scheme: "*-aes", operation: "*1"}}
      - {<<: *gain, name: "AES, scenario 2", spans: [16.6, 20.0], where: {table: 3, metric: "imp*", scheme: "*-aes", operation: "*2"}}
      - {<<: *gain, name: "AES, scenario 3", spans: [23.04, 31.7], where: {table: 3, metric: "imp*", scheme: "*-aes", operation: "*3"}}
      - name: Dilithium3-SHA, scenarios 1 to 3
        where: &set-3-gains {table: 3, metric: "imp*", scheme: dilithium-r2-3}
        unit: "%"
      - {name: the same with -fno-tree-vectorize, where: *set-3-gains, formula: gain, use: {build: scalar}, unit: "%"}
    cause: >-
      Our Ref calls its Montgomery reduction out of line even in the NTT. Opt-2 removes those calls,
      and the compiler can then vectorise; the figures with -fno-tree-vectorize show what stays
      without that, which depends on the processor. We cannot tell what the paper's compiler did.
  4:
    says: Opt-2 gains 18 to 25% on the Cortex-M4, and 29 to 35% in scenario 3.
    checks:
      - {<<: *gain, name: scenario 1, spans: [18.16, 20.45], where: {table: 4, metric: "imp*", implementation: opt2, operation: "*1"}}
      - {<<: *gain, name: scenario 2, spans: [21.76, 24.67], where: {table: 4, metric: "imp*", implementation: opt2, operation: "*2"}}
      - {<<: *gain, name: scenario 3, spans: [29.08, 35.21], where: {table: 4, metric: "imp*", implementation: opt2, operation: "*3"}}
    caveat: Our Cortex-M4 cycles are modelled.
  5:
    says: >-
      For Ref on x86, scenario 2 saves 13 to 14% (SHA) and 20 to 21% (AES); scenario 3 saves about
      60% and 71 to 72%.
    checks:
      - &saving
        <<: *gain
        name: SHA, scenario 2
        where: {table: 2, implementation: ref, scheme: "*-?", operation: "*2"}
        formula: saving
        spans: [13, 14]
      - {<<: *saving, name: "AES, scenario 2", spans: [20, 21], where: {table: 2, implementation: ref, scheme: "*-aes", operation: "*2"}}
      - {<<: *saving, name: "SHA, scenario 3", spans: [60, 60], where: {table: 2, implementation: ref, scheme: "*-?", operation: "*3"}}
      - {<<: *saving, name: "AES, scenario 3", spans: [71, 72], where: {table: 2, implementation: ref, scheme: "*-aes", operation: "*3"}}
      - {name: "scenario 2 on the Cortex-M4", formula: saving, unit: "%", where: {table: 4, implementation: ref, operation: "*2"}}
      - {name: "scenario 3 on the Cortex-M4", formula: saving, unit: "%", where: {table: 4, implementation: ref, operation: "*3"}}
  6:
    says: Code grows by 0.56% with Opt-1, and by 17.6% with Opt-2.
    checks:
      - {name: Opt-1, where: {metric: size_overhead, implementation: opt1}, equals: 0.56, better: lower, unit: "%", tolerance: 2}
      - {name: Opt-2, where: {metric: size_overhead, implementation: opt2}, equals: 17.6, better: lower, unit: "%", tolerance: 2}
      - name: what Opt-2 adds
        where: {metric: total_size, implementation: opt2}
        formula: cell() - cell(implementation="ref")
        unit: bytes
      - name: Opt-2, counting the hash functions
        where: {metric: size_overhead, implementation: opt2}
        formula: 100 * ((figure("code-size") + figure("hash-size")) / ref_with_hashing - 1)
        unit: "%"
    cause: >-
      Opt-2 adds fewer bytes than in the paper, but to less than half as much code. Our sizes leave
      out the hash functions, and counting them closes most of the gap.
  7:
    says: Set 4 needs less memory in scenario 3 than set 3, having fewer rejections (353 against 440 KB).
    checks:
      - name: unpacked at 99%, sets 3 and 4
        where: {metric: memory_unpacked_p99, scheme: ["*-3", "*-4"]}
        formula: cell() / 1024
        equals: [440, 353]
        better: lower
        unit: KB
        tolerance: 10%
      - name: set 4 over set 3
        where: {metric: memory_unpacked_p99, scheme: "*-4"}
        formula: cell() / cell(scheme="dilithium-r2-3")
        at-most: 1
        unit: ×
        tolerance: 0

errata:
  1:
    text: >-
      Every Dilithium4-AES cell is within 0.003 million cycles of Dilithium3-AES, unlike the SHA
      rows. Set 3 may have been measured twice.
  2:
    text: >-
      The printed gain does not follow from its two cells, which give 6.49% in Table 2 and 20.69%
      in Table 3.
  3:
    text: The row's other cells suggest 298 KB; the printed 309 would fit 26 attempts, not 25.
  4:
    text: The row's other cells suggest 16.53 KB.
  5:
    text: >-
      These cells fit 19 bits for y and 18 for w0 and w1 together, whereas their ranges seem to
      need 20 and 23.
    where: {metric: "memory_packed_p9?"}
  6:
    text: The prose appears to swap the packed and unpacked ranges of scenario 2.
  7:
    text: >-
      From Table 2, scenario 2 saves 13.4 to 20.7% (SHA) and 21.2 to 22.5% (AES), and scenario 3
      saves 59.6 to 68.2% and 68.4 to 74.4%.
  8:
    text: Some ranges in the prose miss a cell, such as the floor of 6% against 5.21% in Table 2.
  9:
    text: This reference figure is printed as both 2.239 and 2.237, perhaps from separate runs.
