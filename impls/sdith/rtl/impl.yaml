name: sdith/rtl
description: Hardware after Deshpande, Howe, Szefer and Yue, with interleaved signing
api: rtl
schemes: ["sdith-v1.0-*"]
also-from: [../rtl-common]
sources: [sdith_pkg.sv, sdith_isa_pkg.sv, "*_pkg.sv", "*.sv"]
rtl:
  top: sdith_core
  width: 32
  cycle-limit: 60000000
  commands:
    keygen:
      send: [{word: 0}, {random: $seed}]
      receive: [pk, sk]
    sign:
      send:
        [{word: 1}, sk, {random: $digest}, {random: $seed, times: $tau}, message-length, message]
      receive: [signature]
    verify:
      send: [{word: 2}, pk, signature-length, signature, message-length, message]
      receive: [verdict]
    offline-phase: &offline
      send: [{word: 3}, sk, {random: $digest}, {random: $seed, times: $tau}]
      receive: [verdict]
    online-phase:
      prepare: *offline
      send: [{word: 4}, message-length, message]
      receive: [verdict, signature]
    sign-interleaved:  # it ends only when the next signature's offline phase has, too
      prepare: *offline
      send:
        [{word: 5}, sk, {random: $digest}, {random: $seed, times: $tau}, message-length, message]
      receive: [verdict, signature]
  modules:  # Role: see sdith_pkg.sv
    fq-add:
      top: sdith_field_operation
      parameters: {Set: $Set, Extension: 0, Multiply: 0}
      bench: {top: sdith_field_bench, send: [{random: 8}], receive: [{bytes: 4}]}
    fq-mul:
      top: sdith_field_operation
      parameters: {Set: $Set, Extension: 0, Multiply: 1}
      bench: {top: sdith_field_bench, send: [{random: 8}], receive: [{bytes: 4}]}
    fpoints-add:
      top: sdith_field_operation
      parameters: {Set: $Set, Extension: 1, Multiply: 0}
      bench: {top: sdith_field_bench, send: [{random: 8}], receive: [{bytes: 4}]}
    fpoints-mul:
      top: sdith_field_operation
      parameters: {Set: $Set, Extension: 1, Multiply: 1}
      bench: {top: sdith_field_bench, send: [{random: 8}], receive: [{bytes: 4}]}
    shake:
      top: sdith_sponge
      parameters: {Set: $Set}
      bench:
        top: sdith_module_bench
        parameters: {Role: 5}
        send: [{word: 0}, {random: $seed}]
        receive: [{bytes: $digest}]
    sample-field-elements:
      top: sdith_sampler
      parameters: {Set: $Set}
      bench:
        top: sdith_module_bench
        parameters: {Role: 6}
        send: [{word: 0}, {random: $seed}]
        receive: [{bytes: $share}]
    expand-mpc-challenge:
      top: sdith_station
      parameters: {Set: $Set, Role: 7}
      bench:
        top: sdith_module_bench
        send: [{word: 0}, {random: $digest}]
        receive: [{bytes: $challenges}]
    expand-view-challenge:
      top: sdith_station
      parameters: {Set: $Set, Role: 8}
      bench:
        top: sdith_module_bench
        send: [{word: 0}, {random: $digest}]
        receive: [{bytes: 8, times: $tau}]
    get-seed-sibling-path:
      top: sdith_station
      parameters: {Set: $Set, Role: 9}
      bench:
        top: sdith_module_bench
        send: [{word: 0}, {random: $digest}, {random: $seed}, {random: 1}]
        receive: [{bytes: $seed, times: 8}]
    hash2:
      top: sdith_station
      parameters: {Set: $Set, Role: 10}
      bench:
        top: sdith_module_bench
        send:
          [{word: 0}, {random: $digest, times: 2}, {random: $transcript}, {word: 32}, {random: 32}]
        receive: [{bytes: $digest}]
    tree-prg:
      top: sdith_station
      parameters: {Set: $Set, Role: 11}
      bench:
        top: sdith_module_bench
        send: [{word: 0}, {random: $digest}, {random: $seed}]
        receive: [{bytes: $seed, times: 256}]
    sample-witness:
      top: sdith_witness
      parameters: {Set: $Set}
      bench:
        top: sdith_module_bench
        parameters: {Role: 12}
        send: [{word: 0}, {random: $seed}]
        receive: [{bytes: $witness}]
    syndrome-sftm:
      top: sdith_syndrome
      parameters: {Set: $Set, Stored: 1}
      bench:
        top: sdith_module_bench
        parameters: {Role: 13, Stored: null}
        send: [{word: 0}, {random: $seed}, {random: $syndrome}, {random: $k}]
        receive: [{bytes: $syndrome}]
    syndrome-samo:
      top: sdith_syndrome
      parameters: {Set: $Set, Stored: 0}
      bench:
        top: sdith_module_bench
        parameters: {Role: 14, Stored: null}
        send: [{word: 0}, {random: $seed}, {random: $syndrome}, {random: $k}]
        receive: [{bytes: $syndrome}]
    evaluate:
      top: sdith_evaluate
      parameters: {Set: $Set}
      bench:
        top: sdith_module_bench
        parameters: {Role: 15}
        send: [{word: 0}, {random: $row}, {random: $points}]
        receive: [{bytes: $row}]
    compute-plain-broadcast:
      top: sdith_station
      parameters: {Set: $Set, Role: 16}
      bench:
        top: sdith_module_bench
        send: [{word: 0}, {random: $key}, {random: $share}, {random: $elements, times: 4}]
        receive: [{bytes: $elements, times: 2}]
    party-computation:
      top: sdith_station
      parameters: {Set: $Set, Role: 17}
      bench:
        top: sdith_module_bench
        send: [{word: 0}, {random: $key}, {random: $share}, {random: $elements, times: 4}]
        receive: [{bytes: $broadcast}]
    # The whole operations without the Keccak, as the paper sizes them.
    keygen-unit: {top: sdith_station, parameters: {Set: $Set, Role: 1}}
    offline-unit: {top: sdith_station, parameters: {Set: $Set, Role: 2}}
    online-unit: {top: sdith_unit, parameters: {Set: $Set, Role: 3}}
    signer-unit: {top: sdith_signer, parameters: {Set: $Set}}
    offline-store: {top: sdith_store, parameters: {Set: $Set, Role: 2}}
    verify-unit: {top: sdith_station, parameters: {Set: $Set, Role: 4}}
when:
  "*-l1-*":
    rtl:
      values: {
        seed: 16, digest: 32, tau: 17, k: 126, syndrome: 104, points: 230, witness: 284,
        key: 404, share: 320, row: 12, elements: 12, broadcast: 36, challenges: 408,
        transcript: 5304
      }
  "*-l3-*":
    rtl:
      values: {
        seed: 24, digest: 48, tau: 26, k: 193, syndrome: 159, points: 176, witness: 433,
        key: 616, share: 508, row: 12, elements: 24, broadcast: 60, challenges: 1248,
        transcript: 13728
      }
  "*-l5-*":
    rtl:
      values: {
        seed: 32, digest: 64, tau: 34, k: 278, syndrome: 202, points: 240, witness: 578,
        key: 812, share: 676, row: 16, elements: 32, broadcast: 80, challenges: 2176,
        transcript: 23936
      }
  sdith-v1.0-l1-gf256: {rtl: {parameters: {Set: 0}}}
  sdith-v1.0-l1-gf251: {rtl: {parameters: {Set: 1}}}
  sdith-v1.0-l3-gf256: {rtl: {parameters: {Set: 2}}}
  sdith-v1.0-l3-gf251: {rtl: {parameters: {Set: 3}}}
  sdith-v1.0-l5-gf256: {rtl: {parameters: {Set: 4}}}
  sdith-v1.0-l5-gf251: {rtl: {parameters: {Set: 5}}}
