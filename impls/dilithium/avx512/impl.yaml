name: dilithium/avx512
description: dilithium/avx2 with eight Keccak states, transforms in registers and compressing samplers
extends: dilithium/avx2
requires: [avx512f, avx512vl, avx512bw, avx512dq, avx512vbmi, avx512_vbmi2]
cflags: -mavx512f -mavx512vl -mavx512bw -mavx512dq -mavx512vbmi -mavx512vbmi2
uses: [keccak-x8]
