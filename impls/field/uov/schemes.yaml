# Written by scripts/write_liboqs_schemes.py.
family: uov
source: liboqs's headers, and its tests/KATs/sig/kats.json
standing: candidate
remark: These are its sets of NIST's second round.
schemes:
  ov-iii:
    title: OV-III
    level: 3
    sizes: {public-key: 1225440, secret-key: 1044320, signature: 200}
    digests: {nistkat-sha256: "f8101912d1d2c2eb0a5903b74b4e4c98bd5008be9666dcaaa6f7912918005e5e"}
    sm-layout: message signature
  ov-iii-pkc:
    title: OV-III-pkc
    level: 3
    sizes: {public-key: 189232, secret-key: 1044320, signature: 200}
    digests: {nistkat-sha256: "1d4ac6e4ed7238c6cb735db5a1e411fe46e4d2f44f3131ec0ddfb6b7d166b2e2"}
    sm-layout: message signature
  ov-iii-pkc-skc:
    title: OV-III-pkc-skc
    level: 3
    sizes: {public-key: 189232, secret-key: 32, signature: 200}
    digests: {nistkat-sha256: "952e8afc6a6a2437afd0ae2d8a3a964cdbfdf69da74c99288b299b6cc56f672e"}
    sm-layout: message signature
  ov-ip:
    title: OV-Ip
    level: 1
    sizes: {public-key: 278432, secret-key: 237896, signature: 128}
    digests: {nistkat-sha256: "2a24530e2dca2d4d4a7b9bf72f987ec6e85915194629c4673b892bdba5f42152"}
    sm-layout: message signature
  ov-ip-pkc:
    title: OV-Ip-pkc
    level: 1
    sizes: {public-key: 43576, secret-key: 237896, signature: 128}
    digests: {nistkat-sha256: "1131d0bbb6932258c40b833cbf61db6fec58088c702037e855c73b0d3e7ef297"}
    sm-layout: message signature
  ov-ip-pkc-skc:
    title: OV-Ip-pkc-skc
    level: 1
    sizes: {public-key: 43576, secret-key: 32, signature: 128}
    digests: {nistkat-sha256: "a8fde119b67a50134d0b71560ead36b6ce00909962d6f5532d4797959d9977b0"}
    sm-layout: message signature
  ov-is:
    title: OV-Is
    level: 1
    sizes: {public-key: 412160, secret-key: 348704, signature: 96}
    digests: {nistkat-sha256: "dced6dd2c556663d48f579d5ea78e918c4eb46ecdbfcf418d83fbc9d2e6b5273"}
    sm-layout: message signature
  ov-is-pkc:
    title: OV-Is-pkc
    level: 1
    sizes: {public-key: 66576, secret-key: 348704, signature: 96}
    digests: {nistkat-sha256: "fdbbb8d6b726061f53e101cc88e4f3073def852724c7b7a01ea686599132ccea"}
    sm-layout: message signature
  ov-is-pkc-skc:
    title: OV-Is-pkc-skc
    level: 1
    sizes: {public-key: 66576, secret-key: 32, signature: 96}
    digests: {nistkat-sha256: "6fe28b2d1a7186c9d826a33f770eea02976b429219a21f812e5db599f5b71a80"}
    sm-layout: message signature
  ov-v:
    title: OV-V
    level: 5
    sizes: {public-key: 2869440, secret-key: 2436704, signature: 260}
    digests: {nistkat-sha256: "ae0a9a466a203b98ad8016f7280b099205ff4d4f7eda671df8c1ddf4908a7fc7"}
    sm-layout: message signature
  ov-v-pkc:
    title: OV-V-pkc
    level: 5
    sizes: {public-key: 446992, secret-key: 2436704, signature: 260}
    digests: {nistkat-sha256: "fde989e4a8e2276a989975a2553f363cd3d3c23eccb7de421bcf885baad845e2"}
    sm-layout: message signature
  ov-v-pkc-skc:
    title: OV-V-pkc-skc
    level: 5
    sizes: {public-key: 446992, secret-key: 32, signature: 260}
    digests: {nistkat-sha256: "88ed517012434037b5dc0b5120020a0cb3cfff9991e3391cd3067a6251b4e724"}
    sm-layout: message signature
