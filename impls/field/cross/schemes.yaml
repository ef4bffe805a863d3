# Written by scripts/write_liboqs_schemes.py.
family: cross
source: liboqs's headers, and its tests/KATs/sig/kats.json
standing: withdrawn
remark: NIST did not advance it to the third round.
schemes:
  cross-rsdp-128-balanced:
    title: cross-rsdp-128-balanced
    level: 1
    sizes: {public-key: 77, secret-key: 32, signature: 13152}
    digests: {nistkat-sha256: "1261083807232119c1f0a5b0d9f958fb8cf8e5a7b897cc4b7c30336cf12da989"}
    sm-layout: message signature
  cross-rsdp-128-fast:
    title: cross-rsdp-128-fast
    level: 1
    sizes: {public-key: 77, secret-key: 32, signature: 18432}
    digests: {nistkat-sha256: "0e4818ec4a37211a00b475583d3b3104db68ad59f4434811ce99fdb5aa72a865"}
    sm-layout: message signature
  cross-rsdp-128-small:
    title: cross-rsdp-128-small
    level: 1
    sizes: {public-key: 77, secret-key: 32, signature: 12432}
    digests: {nistkat-sha256: "03f9dbb00d53f17d0c4bb02b3dbb0494f187f506cb3ca9535c76713be544f3ff"}
    sm-layout: message signature
  cross-rsdp-192-balanced:
    title: cross-rsdp-192-balanced
    level: 3
    sizes: {public-key: 115, secret-key: 48, signature: 29853}
    digests: {nistkat-sha256: "1448df5fe764c2acb3e91a119d0618a8a84fd3526f80e4f824f8f19fdf448782"}
    sm-layout: message signature
  cross-rsdp-192-fast:
    title: cross-rsdp-192-fast
    level: 3
    sizes: {public-key: 115, secret-key: 48, signature: 41406}
    digests: {nistkat-sha256: "0915191f5226bda897c52cc60dde8781bbc0a80a6c9e244d1c203879b529ef10"}
    sm-layout: message signature
  cross-rsdp-192-small:
    title: cross-rsdp-192-small
    level: 3
    sizes: {public-key: 115, secret-key: 48, signature: 28391}
    digests: {nistkat-sha256: "b32ef5358952748175be84dd079a73e9dca94de05f601cea49faf52f82510c94"}
    sm-layout: message signature
  cross-rsdp-256-balanced:
    title: cross-rsdp-256-balanced
    level: 5
    sizes: {public-key: 153, secret-key: 64, signature: 53527}
    digests: {nistkat-sha256: "92e32af22fe24d56b8f5685896894607ea4e23b690aecd5d9a08bc21be8555ec"}
    sm-layout: message signature
  cross-rsdp-256-fast:
    title: cross-rsdp-256-fast
    level: 5
    sizes: {public-key: 153, secret-key: 64, signature: 74590}
    digests: {nistkat-sha256: "7143d97f4684a50768655e3f228750eb1c263ec5b6417e3670e43fcfa4d900a7"}
    sm-layout: message signature
  cross-rsdp-256-small:
    title: cross-rsdp-256-small
    level: 5
    sizes: {public-key: 153, secret-key: 64, signature: 50818}
    digests: {nistkat-sha256: "dc20577319512a0063a26c5efd2f45aa11975c9b6e096e629de206a8530868ef"}
    sm-layout: message signature
  cross-rsdpg-128-balanced:
    title: cross-rsdpg-128-balanced
    level: 1
    sizes: {public-key: 54, secret-key: 32, signature: 9120}
    digests: {nistkat-sha256: "97be93b48229095f49d8a70eecd68903dd9c2088c0a723bc576751abf98e319e"}
    sm-layout: message signature
  cross-rsdpg-128-fast:
    title: cross-rsdpg-128-fast
    level: 1
    sizes: {public-key: 54, secret-key: 32, signature: 11980}
    digests: {nistkat-sha256: "6307d2f5b7744e07d05c8b98b200083df028e3861db89a0b6f5db8252c264560"}
    sm-layout: message signature
  cross-rsdpg-128-small:
    title: cross-rsdpg-128-small
    level: 1
    sizes: {public-key: 54, secret-key: 32, signature: 8960}
    digests: {nistkat-sha256: "e185f0e65cf0872ecf0e40da2495c4d8788517da85a373ae79a5bde1f6591a6d"}
    sm-layout: message signature
  cross-rsdpg-192-balanced:
    title: cross-rsdpg-192-balanced
    level: 3
    sizes: {public-key: 83, secret-key: 48, signature: 22464}
    digests: {nistkat-sha256: "19854388a5e75f0253d08ea62283705ea22cd7c27088c66669dfb642a66e958f"}
    sm-layout: message signature
  cross-rsdpg-192-fast:
    title: cross-rsdpg-192-fast
    level: 3
    sizes: {public-key: 83, secret-key: 48, signature: 26772}
    digests: {nistkat-sha256: "881bd9fc1071bab7069af9870e1549740fda667c562f698f4989725f5a1b2044"}
    sm-layout: message signature
  cross-rsdpg-192-small:
    title: cross-rsdpg-192-small
    level: 3
    sizes: {public-key: 83, secret-key: 48, signature: 20452}
    digests: {nistkat-sha256: "82d2e517bf1a932b5b9a215cffbb18897235244e48f9eca6aeb4362f4c6db9d6"}
    sm-layout: message signature
  cross-rsdpg-256-balanced:
    title: cross-rsdpg-256-balanced
    level: 5
    sizes: {public-key: 106, secret-key: 64, signature: 40100}
    digests: {nistkat-sha256: "28a2ba0cf39555b392a770d34f7645b8b17c3e7f18b3ea59bd7ec0beb41b48d6"}
    sm-layout: message signature
  cross-rsdpg-256-fast:
    title: cross-rsdpg-256-fast
    level: 5
    sizes: {public-key: 106, secret-key: 64, signature: 48102}
    digests: {nistkat-sha256: "ce480adf4d0afa394edc7fb319217c980bef7d6d8425890c165b7971619aa6f5"}
    sm-layout: message signature
  cross-rsdpg-256-small:
    title: cross-rsdpg-256-small
    level: 5
    sizes: {public-key: 106, secret-key: 64, signature: 36454}
    digests: {nistkat-sha256: "f4fc8719a1bf18bc016ea7b2d172110cf82bc464d595014d9f4a72b6eb196470"}
    sm-layout: message signature
