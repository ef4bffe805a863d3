# Written by scripts/write_liboqs_schemes.py.
family: slh-dsa
source: liboqs's headers, and its tests/KATs/sig/kats.json
standing: standard
remark: FIPS 205.
schemes:
  slh-dsa-sha2-128f:
    title: SLH_DSA_PURE_SHA2_128F
    level: 1
    sizes: {public-key: 32, secret-key: 64, signature: 17088}
  slh-dsa-sha2-128s:
    title: SLH_DSA_PURE_SHA2_128S
    level: 1
    sizes: {public-key: 32, secret-key: 64, signature: 7856}
  slh-dsa-sha2-192f:
    title: SLH_DSA_PURE_SHA2_192F
    level: 3
    sizes: {public-key: 48, secret-key: 96, signature: 35664}
  slh-dsa-sha2-192s:
    title: SLH_DSA_PURE_SHA2_192S
    level: 3
    sizes: {public-key: 48, secret-key: 96, signature: 16224}
  slh-dsa-sha2-256f:
    title: SLH_DSA_PURE_SHA2_256F
    level: 5
    sizes: {public-key: 64, secret-key: 128, signature: 49856}
  slh-dsa-sha2-256s:
    title: SLH_DSA_PURE_SHA2_256S
    level: 5
    sizes: {public-key: 64, secret-key: 128, signature: 29792}
  slh-dsa-shake-128f:
    title: SLH_DSA_PURE_SHAKE_128F
    level: 1
    sizes: {public-key: 32, secret-key: 64, signature: 17088}
  slh-dsa-shake-128s:
    title: SLH_DSA_PURE_SHAKE_128S
    level: 1
    sizes: {public-key: 32, secret-key: 64, signature: 7856}
  slh-dsa-shake-192f:
    title: SLH_DSA_PURE_SHAKE_192F
    level: 3
    sizes: {public-key: 48, secret-key: 96, signature: 35664}
  slh-dsa-shake-192s:
    title: SLH_DSA_PURE_SHAKE_192S
    level: 3
    sizes: {public-key: 48, secret-key: 96, signature: 16224}
  slh-dsa-shake-256f:
    title: SLH_DSA_PURE_SHAKE_256F
    level: 5
    sizes: {public-key: 64, secret-key: 128, signature: 49856}
  slh-dsa-shake-256s:
    title: SLH_DSA_PURE_SHAKE_256S
    level: 5
    sizes: {public-key: 64, secret-key: 128, signature: 29792}
