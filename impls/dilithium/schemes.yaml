family: dilithium
reference: dilithium/ref
source: >-
  SHA-256 digests of the known-answer files that the authors' reference code writes
  (pq-crystals/dilithium: dade52e for round 2, tag v3.1, 6e00625 for ML-DSA)
standing: superseded
remark: ML-DSA (FIPS 204) replaces Dilithium.
modulus: 8380417
edge-cases: "edge-cases/{scheme}.yaml"
schemes:
  dilithium-r2-1:
    title: Dilithium1 (round 2)
    aliases: [dilithium1]
    sizes: {public-key: 896, secret-key: 2096, signature: 1387}
    defines: &round2-1
      {DILITHIUM_K: 3, DILITHIUM_L: 2, DILITHIUM_ETA: 7, DILITHIUM_TAU: 60, DILITHIUM_BETA: 375,
       DILITHIUM_GAMMA1: 523776, DILITHIUM_GAMMA2: 261888, DILITHIUM_OMEGA: 64}
    fields: &fields2-1
      pk: {rho: 32, t1: 3 x 256 x 9 bits}
      sk: {rho: 32, K: 32, tr: 48, s1: 2 x 256 x 4 bits, s2: 3 x 256 x 4 bits, t0: 3 x 256 x 14 bits}
      signature: {z: 2 x 256 x 20 bits, h: 67, c: 40}
    digests:
      sha256_1: "e2d18a4d06d46cd8010323aecfd45495910d8d647851892ea2be50b7e528c9f2"
      sha256_10: "44fb27eaa52a5bae3313e8dab79c15d504fd8bfc587e95fcbe53c198ddb7bf2d"
      sha256_100: "69400f2779487c114446f9e8d006a13b7e0482db74e1929ea3f3ee96cbc0aed7"
  dilithium-r2-2:
    title: Dilithium2 (round 2)
    level: 1
    aliases: [dilithium2]
    sizes: {public-key: 1184, secret-key: 2800, signature: 2044}
    defines: &round2-2
      {DILITHIUM_K: 4, DILITHIUM_L: 3, DILITHIUM_ETA: 6, DILITHIUM_TAU: 60, DILITHIUM_BETA: 325,
       DILITHIUM_GAMMA1: 523776, DILITHIUM_GAMMA2: 261888, DILITHIUM_OMEGA: 80}
    fields: &fields2-2
      pk: {rho: 32, t1: 4 x 256 x 9 bits}
      sk: {rho: 32, K: 32, tr: 48, s1: 3 x 256 x 4 bits, s2: 4 x 256 x 4 bits, t0: 4 x 256 x 14 bits}
      signature: {z: 3 x 256 x 20 bits, h: 84, c: 40}
    digests:
      sha256_1: "e6b9a1dbdee27bd32c1da9341c0d1756bf3e544e2088e751e8123eeb521bd4ea"
      sha256_10: "7b507162c65087f57d59759d1b598a55147499c9253be75aa6afe5bcbe9db897"
      sha256_100: "5fe23d7e31cd87d2e6142f65fac0ed3050726ff6b9df795505c64333131b4be7"
      nistkat-sha256: "23b7d52a268bbd8633d139b64a1b0e3263777cb2b074f7af0a7fd315afe94d18"
  dilithium-r2-3:
    title: Dilithium3 (round 2)
    level: 2
    aliases: [dilithium3]
    sizes: {public-key: 1472, secret-key: 3504, signature: 2701}
    defines: &round2-3
      {DILITHIUM_K: 5, DILITHIUM_L: 4, DILITHIUM_ETA: 5, DILITHIUM_TAU: 60, DILITHIUM_BETA: 275,
       DILITHIUM_GAMMA1: 523776, DILITHIUM_GAMMA2: 261888, DILITHIUM_OMEGA: 96}
    fields: &fields2-3
      pk: {rho: 32, t1: 5 x 256 x 9 bits}
      sk: {rho: 32, K: 32, tr: 48, s1: 4 x 256 x 4 bits, s2: 5 x 256 x 4 bits, t0: 5 x 256 x 14 bits}
      signature: {z: 4 x 256 x 20 bits, h: 101, c: 40}
    digests:
      sha256_1: "d7be6c995fda03f8357d207e83696918b2430dab29a63acf5f4ba3c1e685d5cf"
      sha256_10: "5b56c9d4aeb60e19c95a0123770b27ea007da6e414237217fff167ea259d3645"
      sha256_100: "3f52043aa15a13ff91c8a3e5007cfd50f2fa154881715bea0a2813541960ac10"
      nistkat-sha256: "900268789819cc81b03e6384d97336b7bc700a5a9ffd5d3c993deacb6fe7f5b6"
  dilithium-r2-4:
    title: Dilithium4 (round 2)
    level: 3
    aliases: [dilithium4]
    sizes: {public-key: 1760, secret-key: 3856, signature: 3366}
    defines: &round2-4
      {DILITHIUM_K: 6, DILITHIUM_L: 5, DILITHIUM_ETA: 3, DILITHIUM_TAU: 60, DILITHIUM_BETA: 175,
       DILITHIUM_GAMMA1: 523776, DILITHIUM_GAMMA2: 261888, DILITHIUM_OMEGA: 120}
    fields: &fields2-4
      pk: {rho: 32, t1: 6 x 256 x 9 bits}
      sk: {rho: 32, K: 32, tr: 48, s1: 5 x 256 x 3 bits, s2: 6 x 256 x 3 bits, t0: 6 x 256 x 14 bits}
      signature: {z: 5 x 256 x 20 bits, h: 126, c: 40}
    digests:
      sha256_1: "6fc06411744ebd2152cb3e1b618fd894d94aa24cb5d6d53c5f9b3b780cabfab1"
      sha256_10: "0918c95e1f87c669efe7a4831d693e1d06b5748f59469c9eecbb388c7fa70b25"
      sha256_100: "065b588ffaef228430ad369540ee7d345884815ab07977cdcd12c16981fc8d72"
      nistkat-sha256: "87844f967b4340d60dc4d83aac0f1d3a244fa8f9490017f72fd4969bba168f88"
  dilithium-r2-1-aes:
    title: Dilithium1-AES (round 2)
    aliases: [dilithium1-aes]
    sizes: {public-key: 896, secret-key: 2096, signature: 1387}
    defines: *round2-1
    fields: *fields2-1
    digests:
      sha256_1: "290e6638a8905af372e46fe4f33a9edb73cc3115491bea165fcf202ab537778c"
      sha256_10: "3c42080e3d1fe3a0101a851a22a25752c2b65b0d77c87050715b83033c47155b"
      sha256_100: "ffd50bb8b7f7f7a0f8d016c481306e551185506308a384ef822ec7879f22e364"
  dilithium-r2-2-aes:
    title: Dilithium2-AES (round 2)
    level: 1
    aliases: [dilithium2-aes]
    sizes: {public-key: 1184, secret-key: 2800, signature: 2044}
    defines: *round2-2
    fields: *fields2-2
    digests:
      sha256_1: "6c17f2582539ff6cd6678657b0b5a4d035eb2f2cb56d175716d09fa4a175bb9e"
      sha256_10: "0b26b912af200cf1c1c54559cf640626be4b5f062718b45e8807ff2310c75b8e"
      sha256_100: "82c17a9ecd6db43b43baa73aec7a3be2171b33ea9307712d567eeceabecd73c5"
  dilithium-r2-3-aes:
    title: Dilithium3-AES (round 2)
    level: 2
    aliases: [dilithium3-aes]
    sizes: {public-key: 1472, secret-key: 3504, signature: 2701}
    defines: *round2-3
    fields: *fields2-3
    digests:
      sha256_1: "d9710e5d25ff2e4e1ab21e67c52d80228c0f959ea7ecd1281c05613ff7934d93"
      sha256_10: "cacca58278173e6854d3f24d0b278e84497f8f79056bb63f93e8bc7b601e414b"
      sha256_100: "5f2c841b57ffa582363c544d212764a17af361be59000a03c22a0437fff4e428"
  dilithium-r2-4-aes:
    title: Dilithium4-AES (round 2)
    level: 3
    aliases: [dilithium4-aes]
    sizes: {public-key: 1760, secret-key: 3856, signature: 3366}
    defines: *round2-4
    fields: *fields2-4
    digests:
      sha256_1: "44e8c7bf47bfe64db825e0b8e8534b914b93a4cff6fa7a8b37df39482debfaf8"
      sha256_10: "31f337a0d75055bb1c3f4afa1ca3b7d9e117a79d08f2649c6d44d2eef90db7e9"
      sha256_100: "1fe32438c5492e554f175895e7deca167c857fbaaa27d10d218ff0ed1477deb6"
  dilithium-r3-2:
    title: Dilithium2 (round 3.1)
    level: 2
    aliases: [dilithium2]
    sizes: {public-key: 1312, secret-key: 2528, signature: 2420}
    defines:
      {DILITHIUM_K: 4, DILITHIUM_L: 4, DILITHIUM_ETA: 2, DILITHIUM_TAU: 39, DILITHIUM_BETA: 78,
       DILITHIUM_GAMMA1: 131072, DILITHIUM_GAMMA2: 95232, DILITHIUM_OMEGA: 80}
    fields:
      pk: {rho: 32, t1: 4 x 256 x 10 bits}
      sk: {rho: 32, K: 32, tr: 32, s1: 4 x 256 x 3 bits, s2: 4 x 256 x 3 bits, t0: 4 x 256 x 13 bits}
      signature: {c: 32, z: 4 x 256 x 18 bits, h: 84}
    digests:
      sha256_1: "a13f57fac091d73013df74dbbb629af9b24e1f7a782be6ac32190785f2cf50dc"
      sha256_10: "085e333548c7f8b88783315f48575a5c9b3682637a475dac6630d278577d649b"
      sha256_100: "67ea001ba82eef6367d35f087b9a53f392233b09389ae77c391b08736d3a33b7"
      nistkat-sha256: "faa8998108fa541309c9df5044018c5d26cc23654594bef639dd64b838646cbd"
  dilithium-r3-3:
    title: Dilithium3 (round 3.1)
    level: 3
    aliases: [dilithium3]
    sizes: {public-key: 1952, secret-key: 4000, signature: 3293}
    defines:
      {DILITHIUM_K: 6, DILITHIUM_L: 5, DILITHIUM_ETA: 4, DILITHIUM_TAU: 49, DILITHIUM_BETA: 196,
       DILITHIUM_GAMMA1: 524288, DILITHIUM_GAMMA2: 261888, DILITHIUM_OMEGA: 55}
    fields:
      pk: {rho: 32, t1: 6 x 256 x 10 bits}
      sk: {rho: 32, K: 32, tr: 32, s1: 5 x 256 x 4 bits, s2: 6 x 256 x 4 bits, t0: 6 x 256 x 13 bits}
      signature: {c: 32, z: 5 x 256 x 20 bits, h: 61}
    digests:
      sha256_1: "3b67c03bbd2ba940a1b05e51c3f726cdff4d808216e8e880863df63906557b14"
      sha256_10: "fb4106dcd22576460a6daebef7daada7f746d9282eae50b68928e2246d115cf8"
      sha256_100: "bc865564e0565bb2ccc5e35d384a7b540adabb62b62a2dc4396e06d1369ddcf1"
      nistkat-sha256: "8439f580566c46b99449b2cbbd597ce59bcd5d184b90c1108b79a08f6bdbbcb1"
  dilithium-r3-5:
    title: Dilithium5 (round 3.1)
    level: 5
    aliases: [dilithium5]
    sizes: {public-key: 2592, secret-key: 4864, signature: 4595}
    defines:
      {DILITHIUM_K: 8, DILITHIUM_L: 7, DILITHIUM_ETA: 2, DILITHIUM_TAU: 60, DILITHIUM_BETA: 120,
       DILITHIUM_GAMMA1: 524288, DILITHIUM_GAMMA2: 261888, DILITHIUM_OMEGA: 75}
    fields:
      pk: {rho: 32, t1: 8 x 256 x 10 bits}
      sk: {rho: 32, K: 32, tr: 32, s1: 7 x 256 x 3 bits, s2: 8 x 256 x 3 bits, t0: 8 x 256 x 13 bits}
      signature: {c: 32, z: 7 x 256 x 20 bits, h: 83}
    digests:
      sha256_1: "0ed35251ad4ac6afa74989bb19f19a745e5ac74c57a0808d3bae45d3807ccb4a"
      sha256_10: "c3544877fd90628b7a70592397a0917f1e6bb6596b760a63228ff037296131db"
      sha256_100: "e17efdc1de8ef09c2e02128b45df6f871795d3b59450f4d7e161634d6a243d5a"
      nistkat-sha256: "984ea5f06b13778292f60ecc07301af76e375f1bb9f4a39d676513439e1e83a2"
  ml-dsa-44:
    title: ML-DSA-44
    level: 2
    standing: standard
    remark: FIPS 204.
    aliases: [dilithium2]
    sizes: {public-key: 1312, secret-key: 2560, signature: 2420}
    defines:
      {DILITHIUM_K: 4, DILITHIUM_L: 4, DILITHIUM_ETA: 2, DILITHIUM_TAU: 39, DILITHIUM_BETA: 78,
       DILITHIUM_GAMMA1: 131072, DILITHIUM_GAMMA2: 95232, DILITHIUM_OMEGA: 80, DILITHIUM_LAMBDA: 128}
    fields:
      pk: {rho: 32, t1: 4 x 256 x 10 bits}
      sk: {rho: 32, K: 32, tr: 64, s1: 4 x 256 x 3 bits, s2: 4 x 256 x 3 bits, t0: 4 x 256 x 13 bits}
      signature: {c: 32, z: 4 x 256 x 18 bits, h: 84}
    digests:
      sha256_1: "aaa8305fbf4865098d18f14e8f8bed56a337928dd68e5efa7f4519345632cd0b"
      sha256_10: "78a9afcfcbc350c023fffbee3cfca93ae5d09e311ac383a442344dc93da536b4"
      sha256_100: "aaf1cd7bd69bc6ee2d663974b674e9f723e0495fa2d56743a46e6fb247c46e7f"
      nistkat-sha256: "9a196e7fb32fbc93757dc2d8dc1924460eab66303c0c08aeb8b798fb8d8f8cf3"
  ml-dsa-65:
    title: ML-DSA-65
    level: 3
    standing: standard
    remark: FIPS 204.
    aliases: [dilithium3]
    sizes: {public-key: 1952, secret-key: 4032, signature: 3309}
    defines:
      {DILITHIUM_K: 6, DILITHIUM_L: 5, DILITHIUM_ETA: 4, DILITHIUM_TAU: 49, DILITHIUM_BETA: 196,
       DILITHIUM_GAMMA1: 524288, DILITHIUM_GAMMA2: 261888, DILITHIUM_OMEGA: 55, DILITHIUM_LAMBDA: 192}
    fields:
      pk: {rho: 32, t1: 6 x 256 x 10 bits}
      sk: {rho: 32, K: 32, tr: 64, s1: 5 x 256 x 4 bits, s2: 6 x 256 x 4 bits, t0: 6 x 256 x 13 bits}
      signature: {c: 48, z: 5 x 256 x 20 bits, h: 61}
    digests:
      sha256_1: "896b8b047b7f1be16ee7c3c126fb3caa0b93752210fca79f3008d074afd0c02d"
      sha256_10: "cbef206834e6f15dc68f39b1bc0d67398f86b4e3ebcb38810ba39c077bf32b1b"
      sha256_100: "e179fab164572bea6d313cb3a9db18afded53aaefed7ee18aeaf880d4999548b"
      nistkat-sha256: "7cb96242eac9907a55b5c84c202f0ebd552419c50b2e986dc2e28f07ecebf072"
  ml-dsa-87:
    title: ML-DSA-87
    level: 5
    standing: standard
    remark: FIPS 204.
    aliases: [dilithium5]
    sizes: {public-key: 2592, secret-key: 4896, signature: 4627}
    defines:
      {DILITHIUM_K: 8, DILITHIUM_L: 7, DILITHIUM_ETA: 2, DILITHIUM_TAU: 60, DILITHIUM_BETA: 120,
       DILITHIUM_GAMMA1: 524288, DILITHIUM_GAMMA2: 261888, DILITHIUM_OMEGA: 75, DILITHIUM_LAMBDA: 256}
    fields:
      pk: {rho: 32, t1: 8 x 256 x 10 bits}
      sk: {rho: 32, K: 32, tr: 64, s1: 7 x 256 x 3 bits, s2: 8 x 256 x 3 bits, t0: 8 x 256 x 13 bits}
      signature: {c: 64, z: 7 x 256 x 20 bits, h: 83}
    digests:
      sha256_1: "96d6263fe02b67d8661e85f6e6fae7060c4801d56c239a517587f6da8d556fe4"
      sha256_10: "841b3dafdd0cc003d0d0793a7ec072513b80c60eb85395edd358b245575d8a78"
      sha256_100: "d02a484f850d9bc5c9fe8c5bb475e72a4b83da62c64af8ec3dfb96ed3494321d"
      nistkat-sha256: "4537905d2aabcf302fab2f242baed293459ecda7c230e6a67063b02c7e2840ed"
