name: sdith/rtl-fast
description: Hardware with stored powers, 32 matrix lanes and a Keccak round each cycle
api: rtl
schemes: ["sdith-v1.*"]
also-from: [../rtl-common]
sources: [sdith_pkg.sv, sdith_isa_pkg.sv, "*_pkg.sv", "*.sv"]
rtl:
  top: sdith_fast_core
  width: 32
  commands:
    keygen:
      send: [{word: 0}, {random: $seed}]
      receive: [pk, sk]
    sign:
      send: [{word: 1}, sk, {random: $salt}, {random: $seed, times: $tau}, message-length, message]
      receive: [signature]
    verify:
      send: [{word: 2}, pk, signature-length, signature, message-length, message]
      receive: [verdict]
when:
  "*-l1-*": {rtl: {values: {seed: 16, salt: 32, tau: 17}}}
  "*-l3-*": {rtl: {values: {seed: 24, salt: 48, tau: 26}}}
  "*-l5-*": {rtl: {values: {seed: 32, salt: 64, tau: 34}}}
  sdith-v1.0-l1-gf256: {rtl: {parameters: {Set: 0}}}
  sdith-v1.0-l1-gf251: {rtl: {parameters: {Set: 1}}}
  sdith-v1.0-l3-gf256: {rtl: {parameters: {Set: 2}}}
  sdith-v1.0-l3-gf251: {rtl: {parameters: {Set: 3}}}
  sdith-v1.0-l5-gf256: {rtl: {parameters: {Set: 4}}}
  sdith-v1.0-l5-gf251: {rtl: {parameters: {Set: 5}}}
  sdith-v1.1-l1-gf256: {rtl: {parameters: {Set: 6}}}
  sdith-v1.1-l1-gf251: {rtl: {parameters: {Set: 7}}}
  sdith-v1.1-l3-gf256: {rtl: {parameters: {Set: 8}}}
  sdith-v1.1-l3-gf251: {rtl: {parameters: {Set: 9}}}
  sdith-v1.1-l5-gf256: {rtl: {parameters: {Set: 10}}}
  sdith-v1.1-l5-gf251: {rtl: {parameters: {Set: 11}}}
