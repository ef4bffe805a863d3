# Written by scripts/write_liboqs_schemes.py.
family: falcon
source: liboqs's headers, and its tests/KATs/sig/kats.json
standing: candidate
remark: NIST chose it, to become FN-DSA.
schemes:
  falcon-1024:
    title: Falcon-1024
    level: 5
    sizes: {public-key: 1793, secret-key: 2305, signature: 1462}
    digests: {nistkat-sha256: "e699d88eb214fef30597385f40814baeb84ac505d5f05f5c257b0726fc4530b8"}
    sm-layout: be16(length-40) signature[1:41] message 0x2A signature[41:]
  falcon-512:
    title: Falcon-512
    level: 1
    sizes: {public-key: 897, secret-key: 1281, signature: 752}
    digests: {nistkat-sha256: "da27fe8a462de7307ddf1f9b00072a457d9c5b14e838c148fbe2662094b9a2ca"}
    sm-layout: be16(length-40) signature[1:41] message 0x29 signature[41:]
  falcon-padded-1024:
    title: Falcon-padded-1024
    level: 5
    sizes: {public-key: 1793, secret-key: 2305, signature: 1280}
    digests: {nistkat-sha256: "ddcc5683293388249e6fe85e992ea19d0986d34e060a44f82bc3db524a8c8390"}
  falcon-padded-512:
    title: Falcon-padded-512
    level: 1
    sizes: {public-key: 897, secret-key: 1281, signature: 666}
    digests: {nistkat-sha256: "91842d41138e7cfaf6e2e8f12a03c3b3411302255121e4d07d02f91a003c0395"}
