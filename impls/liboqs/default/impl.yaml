name: liboqs/default
description: liboqs, with its AVX2 or Neon code
api: adapter
origin:
  name: liboqs
  crate: oqs-sys
  version: 0.11.0
  sha256: ac6d66ee528a895ce5cc08851698d109c5d7ee5d7a0b3b40d61550eda91e414f
  folder: liboqs
# The pinned release lacks SLH-DSA, MQOM and SNOVA; 0.16 lacks Dilithium and SPHINCS+.
schemes: ["dilithium-r3-*", "ml-dsa-*", "falcon-*", "sphincs-*", "slh-dsa-*", "mayo-*", "ov-*",
          "cross-*", "mqom2-*", "snova-*"]
architectures: [x86_64, aarch64]
sources: [adapter.c]
library:
  pkg-config: liboqs
  archive: lib/liboqs.a
  include: include
  options:
    OQS_MINIMAL_BUILD: "SIG_{algorithm}"
    OQS_BUILD_ONLY_LIB: "ON"
    OQS_DIST_BUILD: "OFF"
    OQS_USE_OPENSSL: "OFF"
when:
  x86_64:
    requires: [avx2, aes, bmi1, bmi2, popcnt]
    variables: {code: avx2}
    library:
      objects:
        - "src/sig/*/CMakeFiles/{algorithm}_{code}.dir/*/**/*.o"
        - "src/sig/*/CMakeFiles/{algorithm}_x86_64.dir/*/**/*.o"  # ML-DSA, from 0.16
      options:
        OQS_OPT_TARGET: generic  # its default adds -march=native, which its rivals may lack
        OQS_USE_AVX2_INSTRUCTIONS: "ON"
        OQS_USE_AES_INSTRUCTIONS: "ON"
        OQS_USE_BMI1_INSTRUCTIONS: "ON"
        OQS_USE_BMI2_INSTRUCTIONS: "ON"
        OQS_USE_POPCNT_INSTRUCTIONS: "ON"
  aarch64:
    variables: {code: aarch64}
    library:
      objects:
        - "src/sig/*/CMakeFiles/{algorithm}_{code}.dir/*/**/*.o"
        # Before 0.16, ML-DSA has no Neon code.
        - "src/sig/ml_dsa/CMakeFiles/{algorithm}_ref.dir/pqcrystals-*/*.o"
      options:
        OQS_OPT_TARGET: generic+simd  # to liboqs, plain `generic` has the crypto extensions
        OQS_USE_ARM_NEON_INSTRUCTIONS: "ON"  # a cross build cannot probe for it
  # The AVX2 verifiers of 0.13 are like those of pqclean/avx2.
  "x86_64 dilithium-r3-*": {known-faults: [z-bound, use-hint]}
  "x86_64 ml-dsa-*": {known-faults: [z-bound, use-hint]}
  "slh-dsa-*": {library: {objects: ["src/sig/slh_dsa/CMakeFiles/slh_dsa_c.dir/slh_dsa_c/slh_*.o"]}}
  # It signs round 3 in the randomised way, unlike the known answers.
  "dilithium-r3-*": {kat: keys-only}
  dilithium-r3-2: {variables: {algorithm: dilithium_2}, defines: {ALGORITHM: '"Dilithium2"'}}
  dilithium-r3-3: {variables: {algorithm: dilithium_3}, defines: {ALGORITHM: '"Dilithium3"'}}
  dilithium-r3-5: {variables: {algorithm: dilithium_5}, defines: {ALGORITHM: '"Dilithium5"'}}
  "ml-dsa-*": {defines: [WITH_CONTEXT]}
  ml-dsa-44: {variables: {algorithm: ml_dsa_44}, defines: {ALGORITHM: '"ML-DSA-44"'}}
  ml-dsa-65: {variables: {algorithm: ml_dsa_65}, defines: {ALGORITHM: '"ML-DSA-65"'}}
  ml-dsa-87: {variables: {algorithm: ml_dsa_87}, defines: {ALGORITHM: '"ML-DSA-87"'}}
  # From here on, written by scripts/write_liboqs_schemes.py
  falcon-1024:
    variables: {algorithm: falcon_1024}
    defines: {ALGORITHM: '"Falcon-1024"'}
  falcon-512:
    variables: {algorithm: falcon_512}
    defines: {ALGORITHM: '"Falcon-512"'}
  falcon-padded-1024:
    variables: {algorithm: falcon_padded_1024}
    defines: {ALGORITHM: '"Falcon-padded-1024"'}
  falcon-padded-512:
    variables: {algorithm: falcon_padded_512}
    defines: {ALGORITHM: '"Falcon-padded-512"'}
  sphincs-sha2-128f-simple:
    variables: {algorithm: sphincs_sha2_128f_simple}
    defines: {ALGORITHM: '"SPHINCS+-SHA2-128f-simple"'}
  sphincs-sha2-128s-simple:
    variables: {algorithm: sphincs_sha2_128s_simple}
    defines: {ALGORITHM: '"SPHINCS+-SHA2-128s-simple"'}
  sphincs-sha2-192f-simple:
    variables: {algorithm: sphincs_sha2_192f_simple}
    defines: {ALGORITHM: '"SPHINCS+-SHA2-192f-simple"'}
  sphincs-sha2-192s-simple:
    variables: {algorithm: sphincs_sha2_192s_simple}
    defines: {ALGORITHM: '"SPHINCS+-SHA2-192s-simple"'}
  sphincs-sha2-256f-simple:
    variables: {algorithm: sphincs_sha2_256f_simple}
    defines: {ALGORITHM: '"SPHINCS+-SHA2-256f-simple"'}
  sphincs-sha2-256s-simple:
    variables: {algorithm: sphincs_sha2_256s_simple}
    defines: {ALGORITHM: '"SPHINCS+-SHA2-256s-simple"'}
  sphincs-shake-128f-simple:
    variables: {algorithm: sphincs_shake_128f_simple}
    defines: {ALGORITHM: '"SPHINCS+-SHAKE-128f-simple"'}
  sphincs-shake-128s-simple:
    variables: {algorithm: sphincs_shake_128s_simple}
    defines: {ALGORITHM: '"SPHINCS+-SHAKE-128s-simple"'}
  sphincs-shake-192f-simple:
    variables: {algorithm: sphincs_shake_192f_simple}
    defines: {ALGORITHM: '"SPHINCS+-SHAKE-192f-simple"'}
  sphincs-shake-192s-simple:
    variables: {algorithm: sphincs_shake_192s_simple}
    defines: {ALGORITHM: '"SPHINCS+-SHAKE-192s-simple"'}
  sphincs-shake-256f-simple:
    variables: {algorithm: sphincs_shake_256f_simple}
    defines: {ALGORITHM: '"SPHINCS+-SHAKE-256f-simple"'}
  sphincs-shake-256s-simple:
    variables: {algorithm: sphincs_shake_256s_simple}
    defines: {ALGORITHM: '"SPHINCS+-SHAKE-256s-simple"'}
  mayo-1:
    variables: {algorithm: mayo_1}
    defines: {ALGORITHM: '"MAYO-1"'}
  mayo-2:
    variables: {algorithm: mayo_2}
    defines: {ALGORITHM: '"MAYO-2"'}
  mayo-3:
    variables: {algorithm: mayo_3}
    defines: {ALGORITHM: '"MAYO-3"'}
  mayo-5:
    variables: {algorithm: mayo_5}
    defines: {ALGORITHM: '"MAYO-5"'}
  ov-iii:
    variables: {algorithm: uov_ov_III}
    defines: {ALGORITHM: '"OV-III"'}
  ov-iii-pkc:
    variables: {algorithm: uov_ov_III_pkc}
    defines: {ALGORITHM: '"OV-III-pkc"'}
  ov-iii-pkc-skc:
    variables: {algorithm: uov_ov_III_pkc_skc}
    defines: {ALGORITHM: '"OV-III-pkc-skc"'}
  ov-ip:
    variables: {algorithm: uov_ov_Ip}
    defines: {ALGORITHM: '"OV-Ip"'}
  ov-ip-pkc:
    variables: {algorithm: uov_ov_Ip_pkc}
    defines: {ALGORITHM: '"OV-Ip-pkc"'}
  ov-ip-pkc-skc:
    variables: {algorithm: uov_ov_Ip_pkc_skc}
    defines: {ALGORITHM: '"OV-Ip-pkc-skc"'}
  ov-is:
    variables: {algorithm: uov_ov_Is}
    defines: {ALGORITHM: '"OV-Is"'}
  ov-is-pkc:
    variables: {algorithm: uov_ov_Is_pkc}
    defines: {ALGORITHM: '"OV-Is-pkc"'}
  ov-is-pkc-skc:
    variables: {algorithm: uov_ov_Is_pkc_skc}
    defines: {ALGORITHM: '"OV-Is-pkc-skc"'}
  ov-v:
    variables: {algorithm: uov_ov_V}
    defines: {ALGORITHM: '"OV-V"'}
  ov-v-pkc:
    variables: {algorithm: uov_ov_V_pkc}
    defines: {ALGORITHM: '"OV-V-pkc"'}
  ov-v-pkc-skc:
    variables: {algorithm: uov_ov_V_pkc_skc}
    defines: {ALGORITHM: '"OV-V-pkc-skc"'}
  cross-rsdp-128-balanced:
    variables: {algorithm: cross_rsdp_128_balanced}
    defines: {ALGORITHM: '"cross-rsdp-128-balanced"'}
  cross-rsdp-128-fast:
    variables: {algorithm: cross_rsdp_128_fast}
    defines: {ALGORITHM: '"cross-rsdp-128-fast"'}
  cross-rsdp-128-small:
    variables: {algorithm: cross_rsdp_128_small}
    defines: {ALGORITHM: '"cross-rsdp-128-small"'}
  cross-rsdp-192-balanced:
    variables: {algorithm: cross_rsdp_192_balanced}
    defines: {ALGORITHM: '"cross-rsdp-192-balanced"'}
  cross-rsdp-192-fast:
    variables: {algorithm: cross_rsdp_192_fast}
    defines: {ALGORITHM: '"cross-rsdp-192-fast"'}
  cross-rsdp-192-small:
    variables: {algorithm: cross_rsdp_192_small}
    defines: {ALGORITHM: '"cross-rsdp-192-small"'}
  cross-rsdp-256-balanced:
    variables: {algorithm: cross_rsdp_256_balanced}
    defines: {ALGORITHM: '"cross-rsdp-256-balanced"'}
  cross-rsdp-256-fast:
    variables: {algorithm: cross_rsdp_256_fast}
    defines: {ALGORITHM: '"cross-rsdp-256-fast"'}
  cross-rsdp-256-small:
    variables: {algorithm: cross_rsdp_256_small}
    defines: {ALGORITHM: '"cross-rsdp-256-small"'}
  cross-rsdpg-128-balanced:
    variables: {algorithm: cross_rsdpg_128_balanced}
    defines: {ALGORITHM: '"cross-rsdpg-128-balanced"'}
  cross-rsdpg-128-fast:
    variables: {algorithm: cross_rsdpg_128_fast}
    defines: {ALGORITHM: '"cross-rsdpg-128-fast"'}
  cross-rsdpg-128-small:
    variables: {algorithm: cross_rsdpg_128_small}
    defines: {ALGORITHM: '"cross-rsdpg-128-small"'}
  cross-rsdpg-192-balanced:
    variables: {algorithm: cross_rsdpg_192_balanced}
    defines: {ALGORITHM: '"cross-rsdpg-192-balanced"'}
  cross-rsdpg-192-fast:
    variables: {algorithm: cross_rsdpg_192_fast}
    defines: {ALGORITHM: '"cross-rsdpg-192-fast"'}
  cross-rsdpg-192-small:
    variables: {algorithm: cross_rsdpg_192_small}
    defines: {ALGORITHM: '"cross-rsdpg-192-small"'}
  cross-rsdpg-256-balanced:
    variables: {algorithm: cross_rsdpg_256_balanced}
    defines: {ALGORITHM: '"cross-rsdpg-256-balanced"'}
  cross-rsdpg-256-fast:
    variables: {algorithm: cross_rsdpg_256_fast}
    defines: {ALGORITHM: '"cross-rsdpg-256-fast"'}
  cross-rsdpg-256-small:
    variables: {algorithm: cross_rsdpg_256_small}
    defines: {ALGORITHM: '"cross-rsdpg-256-small"'}
  slh-dsa-sha2-128f:
    variables: {algorithm: slh_dsa_pure_sha2_128f}
    defines: {ALGORITHM: '"SLH_DSA_PURE_SHA2_128F"'}
  slh-dsa-sha2-128s:
    variables: {algorithm: slh_dsa_pure_sha2_128s}
    defines: {ALGORITHM: '"SLH_DSA_PURE_SHA2_128S"'}
  slh-dsa-sha2-192f:
    variables: {algorithm: slh_dsa_pure_sha2_192f}
    defines: {ALGORITHM: '"SLH_DSA_PURE_SHA2_192F"'}
  slh-dsa-sha2-192s:
    variables: {algorithm: slh_dsa_pure_sha2_192s}
    defines: {ALGORITHM: '"SLH_DSA_PURE_SHA2_192S"'}
  slh-dsa-sha2-256f:
    variables: {algorithm: slh_dsa_pure_sha2_256f}
    defines: {ALGORITHM: '"SLH_DSA_PURE_SHA2_256F"'}
  slh-dsa-sha2-256s:
    variables: {algorithm: slh_dsa_pure_sha2_256s}
    defines: {ALGORITHM: '"SLH_DSA_PURE_SHA2_256S"'}
  slh-dsa-shake-128f:
    variables: {algorithm: slh_dsa_pure_shake_128f}
    defines: {ALGORITHM: '"SLH_DSA_PURE_SHAKE_128F"'}
  slh-dsa-shake-128s:
    variables: {algorithm: slh_dsa_pure_shake_128s}
    defines: {ALGORITHM: '"SLH_DSA_PURE_SHAKE_128S"'}
  slh-dsa-shake-192f:
    variables: {algorithm: slh_dsa_pure_shake_192f}
    defines: {ALGORITHM: '"SLH_DSA_PURE_SHAKE_192F"'}
  slh-dsa-shake-192s:
    variables: {algorithm: slh_dsa_pure_shake_192s}
    defines: {ALGORITHM: '"SLH_DSA_PURE_SHAKE_192S"'}
  slh-dsa-shake-256f:
    variables: {algorithm: slh_dsa_pure_shake_256f}
    defines: {ALGORITHM: '"SLH_DSA_PURE_SHAKE_256F"'}
  slh-dsa-shake-256s:
    variables: {algorithm: slh_dsa_pure_shake_256s}
    defines: {ALGORITHM: '"SLH_DSA_PURE_SHAKE_256S"'}
  snova-24-5-4:
    variables: {algorithm: snova_SNOVA_24_5_4}
    defines: {ALGORITHM: '"SNOVA_24_5_4"'}
  snova-24-5-4-shake:
    variables: {algorithm: snova_SNOVA_24_5_4_SHAKE}
    defines: {ALGORITHM: '"SNOVA_24_5_4_SHAKE"'}
  snova-24-5-4-shake-esk:
    variables: {algorithm: snova_SNOVA_24_5_4_SHAKE_esk}
    defines: {ALGORITHM: '"SNOVA_24_5_4_SHAKE_esk"'}
  snova-24-5-4-esk:
    variables: {algorithm: snova_SNOVA_24_5_4_esk}
    defines: {ALGORITHM: '"SNOVA_24_5_4_esk"'}
  snova-24-5-5:
    variables: {algorithm: snova_SNOVA_24_5_5}
    defines: {ALGORITHM: '"SNOVA_24_5_5"'}
  snova-25-8-3:
    variables: {algorithm: snova_SNOVA_25_8_3}
    defines: {ALGORITHM: '"SNOVA_25_8_3"'}
  snova-29-6-5:
    variables: {algorithm: snova_SNOVA_29_6_5}
    defines: {ALGORITHM: '"SNOVA_29_6_5"'}
  snova-37-17-2:
    variables: {algorithm: snova_SNOVA_37_17_2}
    defines: {ALGORITHM: '"SNOVA_37_17_2"'}
  snova-37-8-4:
    variables: {algorithm: snova_SNOVA_37_8_4}
    defines: {ALGORITHM: '"SNOVA_37_8_4"'}
  snova-49-11-3:
    variables: {algorithm: snova_SNOVA_49_11_3}
    defines: {ALGORITHM: '"SNOVA_49_11_3"'}
  snova-56-25-2:
    variables: {algorithm: snova_SNOVA_56_25_2}
    defines: {ALGORITHM: '"SNOVA_56_25_2"'}
  snova-60-10-4:
    variables: {algorithm: snova_SNOVA_60_10_4}
    defines: {ALGORITHM: '"SNOVA_60_10_4"'}
  mqom2-cat1-gf16-fast-r3:
    variables: {algorithm: mqom_mqom2_cat1_gf16_fast_r3}
    defines: {ALGORITHM: '"mqom2_cat1_gf16_fast_r3"'}
  mqom2-cat1-gf16-fast-r5:
    variables: {algorithm: mqom_mqom2_cat1_gf16_fast_r5}
    defines: {ALGORITHM: '"mqom2_cat1_gf16_fast_r5"'}
  mqom2-cat1-gf16-short-r3:
    variables: {algorithm: mqom_mqom2_cat1_gf16_short_r3}
    defines: {ALGORITHM: '"mqom2_cat1_gf16_short_r3"'}
  mqom2-cat1-gf16-short-r5:
    variables: {algorithm: mqom_mqom2_cat1_gf16_short_r5}
    defines: {ALGORITHM: '"mqom2_cat1_gf16_short_r5"'}
  mqom2-cat3-gf16-fast-r3:
    variables: {algorithm: mqom_mqom2_cat3_gf16_fast_r3}
    defines: {ALGORITHM: '"mqom2_cat3_gf16_fast_r3"'}
  mqom2-cat3-gf16-fast-r5:
    variables: {algorithm: mqom_mqom2_cat3_gf16_fast_r5}
    defines: {ALGORITHM: '"mqom2_cat3_gf16_fast_r5"'}
  mqom2-cat3-gf16-short-r3:
    variables: {algorithm: mqom_mqom2_cat3_gf16_short_r3}
    defines: {ALGORITHM: '"mqom2_cat3_gf16_short_r3"'}
  mqom2-cat3-gf16-short-r5:
    variables: {algorithm: mqom_mqom2_cat3_gf16_short_r5}
    defines: {ALGORITHM: '"mqom2_cat3_gf16_short_r5"'}
  mqom2-cat5-gf16-fast-r3:
    variables: {algorithm: mqom_mqom2_cat5_gf16_fast_r3}
    defines: {ALGORITHM: '"mqom2_cat5_gf16_fast_r3"'}
  mqom2-cat5-gf16-fast-r5:
    variables: {algorithm: mqom_mqom2_cat5_gf16_fast_r5}
    defines: {ALGORITHM: '"mqom2_cat5_gf16_fast_r5"'}
  mqom2-cat5-gf16-short-r3:
    variables: {algorithm: mqom_mqom2_cat5_gf16_short_r3}
    defines: {ALGORITHM: '"mqom2_cat5_gf16_short_r3"'}
  mqom2-cat5-gf16-short-r5:
    variables: {algorithm: mqom_mqom2_cat5_gf16_short_r5}
    defines: {ALGORITHM: '"mqom2_cat5_gf16_short_r5"'}
