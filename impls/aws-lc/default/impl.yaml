name: aws-lc/default
description: AWS-LC's ML-DSA, which is mldsa-native
api: adapter
origin:
  name: aws-lc
  crate: aws-lc-sys
  version: 0.48.0
  sha256: 82ec955e13eec806cd038e664fd67b891ed5df90d973b525ce6b61464f0e2563
  folder: aws-lc
schemes: ["ml-dsa-*"]
architectures: [x86_64, aarch64]
sources: [adapter.c]
library:
  archive: crypto/libcrypto.a
  options:
    BUILD_TESTING: "OFF"
    BUILD_LIBSSL: "OFF"
    BUILD_TOOL: "OFF"
    DISABLE_PERL: "ON"
    DISABLE_GO: "ON"
    DISABLE_CPU_JITTER_ENTROPY: "ON"  # it must be compiled without optimisation
    ENABLE_SOURCE_MODIFICATION: "OFF"
when:
  ml-dsa-44: {defines: {SET: 44}}
  ml-dsa-65: {defines: {SET: 65}}
  ml-dsa-87: {defines: {SET: 87}}
