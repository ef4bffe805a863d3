name: dilithium/ref
description: Portable C, structured like the authors' reference code; the baseline
api: sigbench
root: ../core
schemes: ["dilithium-*", "ml-dsa-*"]
sources: ["*.c"]
uses: [keccak]
operations:
  sign-cached: {symbol: dilithium_sign_cached, sources: [operations/cached.c]}
  verify-cached: {symbol: dilithium_verify_cached, sources: [operations/cached.c]}
  sign-online: {symbol: dilithium_sign_online, sources: [operations/online.c]}
  mul-cs:
    {symbol: dilithium_mul_cs, output: dilithium_products_output, sources: [operations/kernels.c]}
  mul-ct0:
    {symbol: dilithium_mul_ct0, output: dilithium_products_output, sources: [operations/kernels.c]}
  mul-ct1:
    {symbol: dilithium_mul_ct1, output: dilithium_products_output, sources: [operations/kernels.c]}
  mul-ct1-prepared:
    symbol: dilithium_mul_ct1_prepared
    output: dilithium_products_output
    sources: [operations/kernels.c]
when:
  "dilithium-r2-?":
    include: [round2, shake]
    sources: ["round2/*.c"]
  "dilithium-r2-?-aes":
    include: [round2, aes]
    sources: ["round2/*.c"]
    uses: [aes]
  "dilithium-r3-*":
    include: [round3, since-round3, shake]
    sources: ["since-round3/*.c"]
  "ml-dsa-*":
    include: [ml-dsa, since-round3, shake]
    sources: ["since-round3/*.c"]
    operations:
      sign-context: {symbol: dilithium_sign_context, sources: [operations/interfaces.c]}
      sign-internal: {symbol: dilithium_sign_internal, sources: [operations/interfaces.c]}
      sign-mu: {symbol: dilithium_sign_mu, sources: [operations/interfaces.c]}
      verify-context: {symbol: dilithium_verify_context, sources: [operations/interfaces.c]}
      verify-internal: {symbol: dilithium_verify_internal, sources: [operations/interfaces.c]}
      verify-mu: {symbol: dilithium_verify_mu, sources: [operations/interfaces.c]}
