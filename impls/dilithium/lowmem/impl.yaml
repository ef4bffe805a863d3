name: dilithium/lowmem
description: Armv7E-M in 3 to 8 KB of RAM; DILITHIUM_SPARE_BYTES trades more for speed
extends: dilithium/m4
exclude: [products.c, pointwise.S, ball.c, since-round3/challenge.c]
operations:  # these keep expanded keys or masks, which is what there is no room for
  sign-cached: null
  verify-cached: null
  sign-online: null
  mul-cs: null
  mul-ct0: null
  mul-ct1: null
  mul-ct1-prepared: null
