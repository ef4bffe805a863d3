family: sdith
reference: sdith/ref
source: known answers of the hypercube variant in github.com/sdith/sdith, tags v1.0.0 and v1.1.0
standing: superseded
remark: >-
  SDitH v1, as in the papers, is two versions old; versions 2 and 3 use VOLE-in-the-head.
edge-cases: "edge-cases/{scheme}.yaml"
# notable-records: the first that hides leaf 255; and 2 and 3 of sdith-v1.0-l1-gf251, whose
# sampler reads past, and exactly to, the end of a block.
schemes:
  sdith-v1.0-l1-gf256:
    title: SDitH v1.0 L1 GF(256)
    level: 1
    aliases: [sdith-l1-gf256, sdith-hypercube-cat1-gf256]
    sizes: {public-key: 120, secret-key: 404, signature: 8224}
    defines: {SDITH_REVISION: 0, SDITH_LEVEL: 1, SDITH_FIELD: 256}
    fields: &v1-0-l1
      pk: {seed_H: 16, y: 104}
      sk: {pk: 120, witness: 284}
      signature: {salt: 32, h2: 32, paths: 17 x 8 x 16, commitments: 17 x 32, aux: 17 x 296,
                  alphas: 17 x 12, betas: 17 x 12}
    digests:
      sha256_1: e0350139be022e34f122637d3a1c6f7b14c6c80a8fdbb530c1fed8bc6d9ce478
      sha256_10: 70286b44ff20694dfce17b9e981a13bc418d9c69add3ffa46050643ae0d73109
      sha256_100: bced7e21c41186a9e8b2a6e452f37bcf8d5555169c853aa47000f2ba9b3e5241
    notable-records: [5]
  sdith-v1.0-l1-gf251:
    title: SDitH v1.0 L1 GF(251)
    level: 1
    aliases: [sdith-l1-gf251, sdith-hypercube-cat1-p251]
    sizes: {public-key: 120, secret-key: 404, signature: 8224}
    defines: {SDITH_REVISION: 0, SDITH_LEVEL: 1, SDITH_FIELD: 251}
    fields: *v1-0-l1
    digests:
      sha256_1: 6039c5862e81cea50538b6bf2d051e63845726a42eba7733ddb8291dab4d5b06
      sha256_10: 42313c113f5ff4b8e837ca7fc1e7af54d9ddc5ce1590b6ee47355075195dfadb
      sha256_100: 62d71515c5ff3fc7a8af24ca02823c68dd1c63ea3d19d8b3fb5d977ed27635d9
    notable-records: [2, 3, 4]
  sdith-v1.0-l3-gf256:
    title: SDitH v1.0 L3 GF(256)
    level: 3
    aliases: [sdith-l3-gf256, sdith-hypercube-cat3-gf256]
    sizes: {public-key: 183, secret-key: 616, signature: 19544}
    defines: {SDITH_REVISION: 0, SDITH_LEVEL: 3, SDITH_FIELD: 256}
    fields: &v1-0-l3
      pk: {seed_H: 24, y: 159}
      sk: {pk: 183, witness: 433}
      signature: {salt: 48, h2: 48, paths: 26 x 8 x 24, commitments: 26 x 48, aux: 26 x 460,
                  alphas: 26 x 24, betas: 26 x 24}
    digests:
      sha256_1: a5e0472282ffc4dbe927cf1ab26019dfbd74b2902c91b262a12e775dd0e287dc
      sha256_10: 4a2a08573ddeca8715bb6ee69e0368ed8c8e90c0084a2e12cfa7d13657cd33a7
      sha256_100: 6d2ba5715900a65a6474372e06717a57d5eaae439ea3b055e6eb9b5a57bca5fa
    notable-records: [2]
  sdith-v1.0-l3-gf251:
    title: SDitH v1.0 L3 GF(251)
    level: 3
    aliases: [sdith-l3-gf251, sdith-hypercube-cat3-p251]
    sizes: {public-key: 183, secret-key: 616, signature: 19544}
    defines: {SDITH_REVISION: 0, SDITH_LEVEL: 3, SDITH_FIELD: 251}
    fields: *v1-0-l3
    digests:
      sha256_1: 6c617d27a08cd716e1d587e00545c62140eb61365901b715a05e91f325d5762e
      sha256_10: 3a118114f1bbe0ae3312c48732d4a5603a6669cb64fcf8c8d53adb608dde39d2
      sha256_100: 8ff18438547bccc234c60e70c001fe4ab1e7187ac99e0a5962b09bd70b84be45
    notable-records: [10]
  sdith-v1.0-l5-gf256:
    title: SDitH v1.0 L5 GF(256)
    level: 5
    aliases: [sdith-l5-gf256, sdith-hypercube-cat5-gf256]
    sizes: {public-key: 234, secret-key: 812, signature: 33992}
    defines: {SDITH_REVISION: 0, SDITH_LEVEL: 5, SDITH_FIELD: 256}
    fields: &v1-0-l5
      pk: {seed_H: 32, y: 202}
      sk: {pk: 234, witness: 578}
      signature: {salt: 64, h2: 64, paths: 34 x 8 x 32, commitments: 34 x 64, aux: 34 x 612,
                  alphas: 34 x 32, betas: 34 x 32}
    digests:
      sha256_1: 67977c68e570e36236785a22c4c6af26490c038d7d64fb07eaac747866f58c72
      sha256_10: a22e55df986a68b23d9217826ffaf2b00fd195a314cc9ffe0d81da95f6acb818
      sha256_100: dceebd3f5a07e3d66fd7319d1bbf430ff8aaa08afa72fe85211ace5d6e83b576
    notable-records: [2]
  sdith-v1.0-l5-gf251:
    title: SDitH v1.0 L5 GF(251)
    level: 5
    aliases: [sdith-l5-gf251, sdith-hypercube-cat5-p251]
    sizes: {public-key: 234, secret-key: 812, signature: 33992}
    defines: {SDITH_REVISION: 0, SDITH_LEVEL: 5, SDITH_FIELD: 251}
    fields: *v1-0-l5
    digests:
      sha256_1: 463d94df03d5b25726ad84f06318800863a76e490a19bc1f7e6ddfb996d9f22b
      sha256_10: c4d65caaf07cc5bf23c5c0a5c58b2c3586e03ee818ab4a6790a04729f0953cb5
      sha256_100: 836361243209664f3e62ce0a0cc59ed0bd7493e2999deaf2291da095a57ba5a3
    notable-records: [21]
  sdith-v1.1-l1-gf256:
    title: SDitH v1.1 L1 GF(256)
    level: 1
    aliases: [sdith-l1-gf256, sdith-hypercube-cat1-gf256]
    sizes: {public-key: 132, secret-key: 432, signature: 8496}
    defines: {SDITH_REVISION: 1, SDITH_LEVEL: 1, SDITH_FIELD: 256}
    fields: &v1-1-l1
      pk: {seed_H: 16, y: 116}
      sk: {pk: 132, witness: 300}
      signature: {salt: 32, h2: 32, paths: 17 x 8 x 16, commitments: 17 x 32, aux: 17 x 312,
                  alphas: 17 x 12, betas: 17 x 12}
    digests:
      sha256_1: fbe4f99cd80a468dbf597a60c779454f71a89a40ade927db4f6d908c24df6839
      sha256_10: fc5cfbdf4294e3311ee0d76a89af3d1f0ad723690e896b1dd0f5b21748f48dd1
      sha256_100: 32f6f439b3ece41147a01046fb55dae84ddf9309deb38d3153582a4d2f018e31
    notable-records: [17]
  sdith-v1.1-l1-gf251:
    title: SDitH v1.1 L1 GF(251)
    level: 1
    aliases: [sdith-l1-gf251, sdith-hypercube-cat1-p251]
    sizes: {public-key: 132, secret-key: 432, signature: 8496}
    defines: {SDITH_REVISION: 1, SDITH_LEVEL: 1, SDITH_FIELD: 251}
    fields: *v1-1-l1
    digests:
      sha256_1: 490a7f1636d47a234ed503c220e38471c62bb5f102378e045de0cab21ac53e02
      sha256_10: 3dd89517c386f4a4c1fc65ddc0481be2e0a0c2eb1c99340072b0a684ed521348
      sha256_100: d5a504ef693f771acf080d4dbaa33f90fa2c934dd4dccd9197e9ac50da893e8e
    notable-records: [14]
  sdith-v1.1-l3-gf256:
    title: SDitH v1.1 L3 GF(256)
    level: 3
    aliases: [sdith-l3-gf256, sdith-hypercube-cat3-gf256]
    sizes: {public-key: 180, secret-key: 628, signature: 19544}
    defines: {SDITH_REVISION: 1, SDITH_LEVEL: 3, SDITH_FIELD: 256}
    fields: &v1-1-l3
      pk: {seed_H: 24, y: 156}
      sk: {pk: 180, witness: 448}
      signature: {salt: 48, h2: 48, paths: 26 x 8 x 24, commitments: 26 x 48, aux: 26 x 460,
                  alphas: 26 x 24, betas: 26 x 24}
    digests:
      sha256_1: a91ce9a17f9f4710b1885ec9243d7b799d5658b538ab844d1a312cf3d86a0d69
      sha256_10: dbc1e9141498d08d754695f8780868d2a0b456d5ebb7546ec4de20b14684c144
      sha256_100: 14607128218e266e774f20d0ce14673c8cc7e1faca888fcac942986113904c02
    notable-records: [10]
  sdith-v1.1-l3-gf251:
    title: SDitH v1.1 L3 GF(251)
    level: 3
    aliases: [sdith-l3-gf251, sdith-hypercube-cat3-p251]
    sizes: {public-key: 180, secret-key: 628, signature: 19544}
    defines: {SDITH_REVISION: 1, SDITH_LEVEL: 3, SDITH_FIELD: 251}
    fields: *v1-1-l3
    digests:
      sha256_1: ce433ed3f32f8ede9fbddab37002154426ecfc3b8dafc73791ae545d292dd9ce
      sha256_10: a147b4425579e34d6b5aa4f71e646d58f9d6974c9994efdc723c91ad1632eb68
      sha256_100: e67c3a831c202849d865ee26a0cc3d502d62628c105ce9eace4a8ad4b755d9c1
    notable-records: [7]
  sdith-v1.1-l5-gf256:
    title: SDitH v1.1 L5 GF(256)
    level: 5
    aliases: [sdith-l5-gf256, sdith-hypercube-cat5-gf256]
    sizes: {public-key: 244, secret-key: 838, signature: 33924}
    defines: {SDITH_REVISION: 1, SDITH_LEVEL: 5, SDITH_FIELD: 256}
    fields: &v1-1-l5
      pk: {seed_H: 32, y: 212}
      sk: {pk: 244, witness: 594}
      signature: {salt: 64, h2: 64, paths: 34 x 8 x 32, commitments: 34 x 64, aux: 34 x 610,
                  alphas: 34 x 32, betas: 34 x 32}
    digests:
      sha256_1: 6b96ff62599ac6bf6f6772c0b68aec11d8c77786de938d2ba339288a8c49ed83
      sha256_10: b9c7b9cf588b4130002a3624218e514c6ffa00b68036e5a3c30f8b324efff70c
      sha256_100: eea3cd7408ad68c120d7c6af40bcfcf3710c4fc30f16b020d159fd949ec6161c
    notable-records: [5]
  sdith-v1.1-l5-gf251:
    title: SDitH v1.1 L5 GF(251)
    level: 5
    aliases: [sdith-l5-gf251, sdith-hypercube-cat5-p251]
    sizes: {public-key: 244, secret-key: 838, signature: 33924}
    defines: {SDITH_REVISION: 1, SDITH_LEVEL: 5, SDITH_FIELD: 251}
    fields: *v1-1-l5
    digests:
      sha256_1: cc71601dc13670ce613435803fe9086a816a45595388e8e2c1f07ba19d1dc3a7
      sha256_10: 46d3b8738a1bacb38b1587f170ab3f9c20ac4d594c05b6fd186bb557324bd311
      sha256_100: b937c0acee2673a11b4b7095149fc18c568b0661144f374b9e5ddcbacc43299c
    notable-records: [2]
