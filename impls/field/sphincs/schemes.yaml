# Written by scripts/write_liboqs_schemes.py.
family: sphincs
source: liboqs's headers, and its tests/KATs/sig/kats.json
standing: superseded
remark: SLH-DSA (FIPS 205) replaces it.
schemes:
  sphincs-sha2-128f-simple:
    title: SPHINCS+-SHA2-128f-simple
    level: 1
    sizes: {public-key: 32, secret-key: 64, signature: 17088}
    digests: {nistkat-sha256: "cd1e13db3a56c0a6b3486a7b12bcddfda50cf5d1e4d14d3113e6456e969b8114"}
  sphincs-sha2-128s-simple:
    title: SPHINCS+-SHA2-128s-simple
    level: 1
    sizes: {public-key: 32, secret-key: 64, signature: 7856}
    digests: {nistkat-sha256: "08c2e0f08bd96f50d065ca0ced04874c709d192864bfeaccb6daa4bfa9c58a28"}
  sphincs-sha2-192f-simple:
    title: SPHINCS+-SHA2-192f-simple
    level: 3
    sizes: {public-key: 48, secret-key: 96, signature: 35664}
    digests: {nistkat-sha256: "fd4e301339b29ed5dc392c628d6c6db3d77a46ea61d16f7ff0e2b414f962f44c"}
  sphincs-sha2-192s-simple:
    title: SPHINCS+-SHA2-192s-simple
    level: 3
    sizes: {public-key: 48, secret-key: 96, signature: 16224}
    digests: {nistkat-sha256: "0fa07f3f77752233b382911bcc19e671522bd57069f9edca39b3924ba2713839"}
  sphincs-sha2-256f-simple:
    title: SPHINCS+-SHA2-256f-simple
    level: 5
    sizes: {public-key: 64, secret-key: 128, signature: 49856}
    digests: {nistkat-sha256: "bd88b49453162a9b527e14228f037615d0fcbd13d24b48ece41ae1370ed13480"}
  sphincs-sha2-256s-simple:
    title: SPHINCS+-SHA2-256s-simple
    level: 5
    sizes: {public-key: 64, secret-key: 128, signature: 29792}
    digests: {nistkat-sha256: "05d15a74253962d35912bab3a9ee3230c2e721c798f4e757ecffa529071b0748"}
  sphincs-shake-128f-simple:
    title: SPHINCS+-SHAKE-128f-simple
    level: 1
    sizes: {public-key: 32, secret-key: 64, signature: 17088}
    digests: {nistkat-sha256: "46f4f87949dc994aa2b63b31c7307f44ca5ed025d7308ff408c8ba33473324dc"}
  sphincs-shake-128s-simple:
    title: SPHINCS+-SHAKE-128s-simple
    level: 1
    sizes: {public-key: 32, secret-key: 64, signature: 7856}
    digests: {nistkat-sha256: "bae2979565dabad96d885a1e264bc213ab54aff3c3b4308880b788e87702af3b"}
  sphincs-shake-192f-simple:
    title: SPHINCS+-SHAKE-192f-simple
    level: 3
    sizes: {public-key: 48, secret-key: 96, signature: 35664}
    digests: {nistkat-sha256: "60a9d2fd74adbef971a74477eca3170599beb4476d6428ced78b43b9641cc929"}
  sphincs-shake-192s-simple:
    title: SPHINCS+-SHAKE-192s-simple
    level: 3
    sizes: {public-key: 48, secret-key: 96, signature: 16224}
    digests: {nistkat-sha256: "87aedb87a77cb46f939a3bfd0099b08b0d889c9fa46be00f15c36827c117c838"}
  sphincs-shake-256f-simple:
    title: SPHINCS+-SHAKE-256f-simple
    level: 5
    sizes: {public-key: 64, secret-key: 128, signature: 49856}
    digests: {nistkat-sha256: "f6d0825afeb4ce25943c974a0efde5659ceea927d2507b0ea1a92e092f536acd"}
  sphincs-shake-256s-simple:
    title: SPHINCS+-SHAKE-256s-simple
    level: 5
    sizes: {public-key: 64, secret-key: 128, signature: 29792}
    digests: {nistkat-sha256: "37d37c9b43d71341b7dd5da7f8ebbe8bbae3d7bfc53f5378446023cbcf6e04f2"}
