name: dilithium/rtl
description: One core for every level and operation, with a segmented pipeline, after Zhao et al.
api: rtl
schemes: ["dilithium-r3-*", "ml-dsa-*"]
sources: [dilithium_pkg.sv, dilithium_program_pkg.sv, dilithium_core.sv, "*/*.sv"]
rtl:
  top: dilithium_core
  width: 64
  parameters: {EarlyEvaluation: 1, EarlyMask: 1, Segmented: 1, OneButterfly: 0, SerialBall: 0}
  values: {rnd: 0}
  commands:
    keygen:
      send: [{word: 0}, {word: $set}, {random: 32}]
      receive: [verdict, pk, sk]
    sign:
      send: [{word: 1}, {word: $set}, message-length, sk, {random: $rnd}, message]
      receive: [verdict, signature]
    verify:
      send: [{word: 2}, {word: $set}, message-length, signature-length, pk, signature, message]
      receive: [verdict]
    sign-cached:
      prepare: {send: [{word: 3}, {word: $set}, sk], receive: [verdict]}
      send: [{word: 4}, {word: $set}, message-length, {random: $rnd}, message]
      receive: [verdict, signature]
    verify-cached:
      prepare: {send: [{word: 5}, {word: $set}, pk], receive: [verdict]}
      send: [{word: 6}, {word: $set}, message-length, signature-length, signature, message]
      receive: [verdict]
  modules:
    keccak: {top: dilithium_keccak}
    sample: {top: dilithium_sampler}
    sample-in-ball: {top: dilithium_ball}
    ntt: {top: dilithium_ntt}
    head: {top: dilithium_head}
    tail: {top: dilithium_tail}
    bram-array: {top: dilithium_bram_array}
when:
  dilithium-r3-2: {rtl: {values: {set: 2}}}
  dilithium-r3-3: {rtl: {values: {set: 3}}}
  dilithium-r3-5: {rtl: {values: {set: 5}}}
  ml-dsa-44: {rtl: {values: {set: 44}}}
  ml-dsa-65: {rtl: {values: {set: 65}}}
  ml-dsa-87: {rtl: {values: {set: 87}}}
  "ml-dsa-*":
    rtl:
      values: {rnd: 32}
      commands:
        sign-internal:
          send: [{word: 9}, {word: $set}, message-length, sk, {random: 32}, message]
          receive: [verdict, signature]
        verify-internal:
          send: [{word: 10}, {word: $set}, message-length, signature-length, pk, signature, message]
          receive: [verdict]
