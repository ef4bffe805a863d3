name: openssl/default
description: OpenSSL's ML-DSA and SLH-DSA, through EVP
api: adapter
origin:
  name: openssl
  crate: openssl-src
  version: 400.1.1
  sha256: 3d7dbf75536463b8819db223632b7feac23407bdb4297487b19973883726e4de
  folder: openssl
schemes: ["ml-dsa-*", "slh-dsa-*"]
architectures: [x86_64, aarch64]
sources: [adapter.c]
operations:
  sign-cached: {symbol: sign_cached}
  verify-cached: {symbol: verify_cached}
library:
  pkg-config: libcrypto
  archive: libcrypto.a
  include: include
  # The rest of the library would only take minutes to compile.
  configure: >-
    Configure linux-{architecture} no-shared no-module no-dso no-tests no-apps no-docs no-legacy
    no-deprecated no-autoload-config no-ec no-dh no-dsa no-ml-kem no-sm2 no-sm3 no-sm4 no-aria no-bf
    no-camellia no-cast no-des no-idea no-seed no-rc2 no-rc4 no-md4 no-mdc2 no-rmd160 no-whirlpool
    no-blake2 no-chacha no-poly1305 no-siphash no-argon2 no-scrypt no-ocb no-siv no-cmac no-cms
    no-cmp no-ct no-ocsp no-ts no-srp no-comp no-http no-sock no-quic no-async no-ui-console no-err
when:
  "ml-dsa-*": {library: {objects: ["crypto/ml_dsa/**/*.o"]}}
  "slh-dsa-*": {library: {objects: ["crypto/slh_dsa/*.o"]}}
  ml-dsa-44: {defines: {ALGORITHM: '"ML-DSA-44"'}}
  ml-dsa-65: {defines: {ALGORITHM: '"ML-DSA-65"'}}
  ml-dsa-87: {defines: {ALGORITHM: '"ML-DSA-87"'}}
  slh-dsa-sha2-128s:
    defines: {ALGORITHM: '"SLH-DSA-SHA2-128s"', HASH_BYTES: 16}
  slh-dsa-sha2-128f:
    defines: {ALGORITHM: '"SLH-DSA-SHA2-128f"', HASH_BYTES: 16}
  slh-dsa-sha2-192s:
    defines: {ALGORITHM: '"SLH-DSA-SHA2-192s"', HASH_BYTES: 24}
  slh-dsa-sha2-192f:
    defines: {ALGORITHM: '"SLH-DSA-SHA2-192f"', HASH_BYTES: 24}
  slh-dsa-sha2-256s:
    defines: {ALGORITHM: '"SLH-DSA-SHA2-256s"', HASH_BYTES: 32}
  slh-dsa-sha2-256f:
    defines: {ALGORITHM: '"SLH-DSA-SHA2-256f"', HASH_BYTES: 32}
  slh-dsa-shake-128s:
    defines: {ALGORITHM: '"SLH-DSA-SHAKE-128s"', HASH_BYTES: 16}
  slh-dsa-shake-128f:
    defines: {ALGORITHM: '"SLH-DSA-SHAKE-128f"', HASH_BYTES: 16}
  slh-dsa-shake-192s:
    defines: {ALGORITHM: '"SLH-DSA-SHAKE-192s"', HASH_BYTES: 24}
  slh-dsa-shake-192f:
    defines: {ALGORITHM: '"SLH-DSA-SHAKE-192f"', HASH_BYTES: 24}
  slh-dsa-shake-256s:
    defines: {ALGORITHM: '"SLH-DSA-SHAKE-256s"', HASH_BYTES: 32}
  slh-dsa-shake-256f:
    defines: {ALGORITHM: '"SLH-DSA-SHAKE-256f"', HASH_BYTES: 32}
