# Libraries that an implementation asks for with `uses:`. Paths are relative to this file.
keccak:
  sources: [keccak/sponge.c, keccak/permutation.c]
  include: [keccak]
aes:
  sources: [aes/aes256_ctr.c]
  include: [aes]
fips202:
  sources: [fips202/fips202.c]
  include: [fips202]
  uses: [keccak]
  provides: [fips202.h]
keccak-x2:  # AArch64 only
  sources: [keccak-x2/shake_x2.c, keccak-x2/permutation.S]
  include: [keccak-x2, keccak]
keccak-x4:  # x86-64 with AVX2
  sources: [keccak-x4/permutation.S, keccak-x4/retargetable.c]
  include: [keccak-x4, keccak]
  cflags: -mavx2
keccak-x8:  # x86-64 with AVX-512F and AVX-512VL
  sources: [keccak-x8/permutation.c]
  include: [keccak-x8, keccak-x4, keccak]
  cflags: -mavx512f -mavx512vl
  replaces: [keccak-x4]
keccak-bmi:  # x86-64 with BMI1 and BMI2
  sources: [keccak/sponge.c, keccak-bmi/permutation.S, keccak-bmi/bytes.c]
  include: [keccak]
  replaces: [keccak]
keccak-a72:  # AArch64 only; it holds the state as keccak-bmi does
  sources: [keccak/sponge.c, keccak-a72/permutation.S, keccak-bmi/bytes.c]
  include: [keccak]
  replaces: [keccak]
keccak-m4:  # Armv7E-M only
  sources: [keccak/sponge.c, keccak-m4/interleaving.c, keccak-m4/permutation.S]
  include: [keccak]
  replaces: [keccak]
