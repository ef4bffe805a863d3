# Written by scripts/write_liboqs_schemes.py.
family: snova
source: liboqs's headers, and its tests/KATs/sig/kats.json
standing: candidate
remark: These are its sets of NIST's second round.
schemes:
  snova-24-5-4:
    title: SNOVA_24_5_4
    level: 1
    sizes: {public-key: 1016, secret-key: 48, signature: 248}
    digests: {nistkat-sha256: "2759723cf44a3122df1d243132474255302edd2c7eb492986a4150c0099fa6fa"}
  snova-24-5-4-shake:
    title: SNOVA_24_5_4_SHAKE
    level: 1
    sizes: {public-key: 1016, secret-key: 48, signature: 248}
    digests: {nistkat-sha256: "40f943cbf34a57ebb3b5113f94c15c93a4e2d9b7deca02aef88a6ab2554da303"}
  snova-24-5-4-shake-esk:
    title: SNOVA_24_5_4_SHAKE_esk
    level: 1
    sizes: {public-key: 1016, secret-key: 36848, signature: 248}
    digests: {nistkat-sha256: "5b7cb908641e564f41f27fd69d53fb8eff263d038afd2964fad57af82b291eba"}
  snova-24-5-4-esk:
    title: SNOVA_24_5_4_esk
    level: 1
    sizes: {public-key: 1016, secret-key: 36848, signature: 248}
    digests: {nistkat-sha256: "a971a22090bcf3f1146f334980bec96b95046eea30c43bc5a8e3e656e339348a"}
  snova-24-5-5:
    title: SNOVA_24_5_5
    level: 3
    sizes: {public-key: 1579, secret-key: 48, signature: 379}
    digests: {nistkat-sha256: "162aa14ebb328cdfb2cc82a4803826045fffae5d4f9e3fb60059982be9920786"}
  snova-25-8-3:
    title: SNOVA_25_8_3
    level: 1
    sizes: {public-key: 2320, secret-key: 48, signature: 165}
    digests: {nistkat-sha256: "6642f897a52e9e64942320023a857362cb4d7f8fcb590161f6997d05901012c4"}
  snova-29-6-5:
    title: SNOVA_29_6_5
    level: 5
    sizes: {public-key: 2716, secret-key: 48, signature: 454}
    digests: {nistkat-sha256: "cc2503dd8fdec3b0e78c669167f3a54322faf161a5cf9fd13a6eb95966def462"}
  snova-37-17-2:
    title: SNOVA_37_17_2
    level: 1
    sizes: {public-key: 9842, secret-key: 48, signature: 124}
    digests: {nistkat-sha256: "c4e94ffb5675d9d29671f935862b4823244f9a1287564bda53c9af3e443eb40b"}
  snova-37-8-4:
    title: SNOVA_37_8_4
    level: 3
    sizes: {public-key: 4112, secret-key: 48, signature: 376}
    digests: {nistkat-sha256: "dc719f691b8e814850714ec23fcdd7103c30236bb22f7667f3ad1746871b5eaa"}
  snova-49-11-3:
    title: SNOVA_49_11_3
    level: 3
    sizes: {public-key: 6006, secret-key: 48, signature: 286}
    digests: {nistkat-sha256: "b4c07075d58221d431bfcdae390353af21edbbc64f2250b0e5ec9e7fc6c5609d"}
  snova-56-25-2:
    title: SNOVA_56_25_2
    level: 3
    sizes: {public-key: 31266, secret-key: 48, signature: 178}
    digests: {nistkat-sha256: "4bf1e2dc8a80d60e21f5586ba20f977d48c5f6ae223d778548b5d4064679c3bf"}
  snova-60-10-4:
    title: SNOVA_60_10_4
    level: 5
    sizes: {public-key: 8016, secret-key: 48, signature: 576}
    digests: {nistkat-sha256: "af9205c33972a94081067f3c84f83c1779d57860158e49418cfbec733a111798"}
