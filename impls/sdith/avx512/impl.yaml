name: sdith/avx512
description: sdith/avx2 with eight Keccak states, a compressing sampler and products by GFNI
extends: sdith/avx2
requires: [avx512f, avx512vl, avx512bw, avx512vbmi, avx512_vbmi2, gfni]
cflags: -mavx512f -mavx512vl -mavx512bw -mavx512vbmi -mavx512vbmi2 -mgfni
uses: [keccak-x8]
