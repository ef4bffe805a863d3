# Written by scripts/write_liboqs_schemes.py.
family: mayo
source: liboqs's headers, and its tests/KATs/sig/kats.json
standing: candidate
remark: These are its sets of NIST's second round.
schemes:
  mayo-1:
    title: MAYO-1
    level: 1
    sizes: {public-key: 1420, secret-key: 24, signature: 454}
    digests: {nistkat-sha256: "178adb997203ae0512b1bd6fa4a5cfae25805d88aeb0ce5226981423153418ee"}
  mayo-2:
    title: MAYO-2
    level: 1
    sizes: {public-key: 4912, secret-key: 24, signature: 186}
    digests: {nistkat-sha256: "777df9b41af1a58536ef76d483775b5c8389ff991e70652fa3af803770a5fce3"}
  mayo-3:
    title: MAYO-3
    level: 3
    sizes: {public-key: 2986, secret-key: 32, signature: 681}
    digests: {nistkat-sha256: "af940f5cd678bde08f452d3ee7e831ec1a2269715579c604ae699069b6fd9c15"}
  mayo-5:
    title: MAYO-5
    level: 5
    sizes: {public-key: 5554, secret-key: 40, signature: 964}
    digests: {nistkat-sha256: "9a2ede41913131ab479c2581a1a8e86b97222d800aeb16bf67f6163481f2d587"}
