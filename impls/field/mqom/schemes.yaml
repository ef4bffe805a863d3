# Written by scripts/write_liboqs_schemes.py.
family: mqom
source: liboqs's headers, and its tests/KATs/sig/kats.json
standing: candidate
remark: These are its sets of NIST's second round.
schemes:
  mqom2-cat1-gf16-fast-r3:
    title: mqom2_cat1_gf16_fast_r3
    level: 1
    sizes: {public-key: 60, secret-key: 88, signature: 3484}
    digests: {nistkat-sha256: "7ea1036840e5a867c2b83ace1d02f1a8782bc75ea91b81aa60315f47abd95abc"}
    sm-layout: message signature
  mqom2-cat1-gf16-fast-r5:
    title: mqom2_cat1_gf16_fast_r5
    level: 1
    sizes: {public-key: 60, secret-key: 88, signature: 3280}
    digests: {nistkat-sha256: "8ff666360144cfe4c398564db1a08e4021e8531e5e97337108561ad6d31d6b55"}
    sm-layout: message signature
  mqom2-cat1-gf16-short-r3:
    title: mqom2_cat1_gf16_short_r3
    level: 1
    sizes: {public-key: 60, secret-key: 88, signature: 3060}
    digests: {nistkat-sha256: "073f7c5bf82aff26c5287cca5782e65f9e8dbf415fcb6509c4b2c37e3d66226a"}
    sm-layout: message signature
  mqom2-cat1-gf16-short-r5:
    title: mqom2_cat1_gf16_short_r5
    level: 1
    sizes: {public-key: 60, secret-key: 88, signature: 2916}
    digests: {nistkat-sha256: "09ec6c9cde4f3c635aaf2f4f98f02bdc89e138bd6ee996109847466effb0f5f3"}
    sm-layout: message signature
  mqom2-cat3-gf16-fast-r3:
    title: mqom2_cat3_gf16_fast_r3
    level: 3
    sizes: {public-key: 90, secret-key: 132, signature: 8224}
    digests: {nistkat-sha256: "2f53db529a4345d609cf4fd9e5c9abfdf6f3752c60802dbbf293af0681ba54b5"}
    sm-layout: message signature
  mqom2-cat3-gf16-fast-r5:
    title: mqom2_cat3_gf16_fast_r5
    level: 3
    sizes: {public-key: 90, secret-key: 132, signature: 7738}
    digests: {nistkat-sha256: "491ba3d0d53c056503920cd4835fe25aa52de18231040fa3bea835e7c6db3220"}
    sm-layout: message signature
  mqom2-cat3-gf16-short-r3:
    title: mqom2_cat3_gf16_short_r3
    level: 3
    sizes: {public-key: 90, secret-key: 132, signature: 6820}
    digests: {nistkat-sha256: "5eea5230f9fb42d606a2bd06927aeac7f79c21f449a5b40e2cfa88ebf9ce760e"}
    sm-layout: message signature
  mqom2-cat3-gf16-short-r5:
    title: mqom2_cat3_gf16_short_r5
    level: 3
    sizes: {public-key: 90, secret-key: 132, signature: 6496}
    digests: {nistkat-sha256: "e7215a9e5c459620d861ad94712e9ec51c888f72d0eb1f6a431661713759f25c"}
    sm-layout: message signature
  mqom2-cat5-gf16-fast-r3:
    title: mqom2_cat5_gf16_fast_r3
    level: 5
    sizes: {public-key: 122, secret-key: 180, signature: 14708}
    digests: {nistkat-sha256: "4d9a6390ed07afbeb7f6d9ee32851a2d1072223e9ec92f989052beb8d6fcf059"}
    sm-layout: message signature
  mqom2-cat5-gf16-fast-r5:
    title: mqom2_cat5_gf16_fast_r5
    level: 5
    sizes: {public-key: 122, secret-key: 180, signature: 13772}
    digests: {nistkat-sha256: "4514e356610613d02afd88bec00d39eb9f2352f05464c4b4a01bea015bebe144"}
    sm-layout: message signature
  mqom2-cat5-gf16-short-r3:
    title: mqom2_cat5_gf16_short_r3
    level: 5
    sizes: {public-key: 122, secret-key: 180, signature: 12664}
    digests: {nistkat-sha256: "848d26f05c944b4e240084d8e0314e6bb496eeefc5af521056ea7e31e86cf57f"}
    sm-layout: message signature
  mqom2-cat5-gf16-short-r5:
    title: mqom2_cat5_gf16_short_r5
    level: 5
    sizes: {public-key: 122, secret-key: 180, signature: 12014}
    digests: {nistkat-sha256: "58a1fd38d5bb7bdbe59ba896827784239397fee0117b52d631f317d912caac06"}
    sm-layout: message signature
