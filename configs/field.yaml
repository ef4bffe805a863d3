# yaml-language-server: $schema=../schemas/config.schema.json
# The newest liboqs adds MQOM and SNOVA; docs/implementations/other-projects.md says how.
name: field
description: The lowest set of every scheme that comes from a registry, side by side
schemes:
  - ml-dsa-44
  - falcon-512
  - slh-dsa-sha2-128f
  - slh-dsa-sha2-128s
  - mayo-1
  - mayo-2
  - ov-ip
  - cross-rsdp-128-fast
  - sphincs-shake-128f-simple
  - dilithium-r3-2
  - sdith-v1.1-l1-gf256
implementations: [dilithium/avx2, sdith/avx2, aws-lc/default, openssl/default, liboqs/default]
platforms: [{name: x86, records: 10}]
baseline: ml-dsa-44:dilithium/avx2
metrics: [latency, public-key, secret-key, signature]
exclude:
  - {implementation: liboqs/default, scheme: ["slh-dsa-*", ml-dsa-44, dilithium-r3-2]}
tables:
  - name: field
    title: The field
    rows: [level, scheme, implementation]
    columns: [metric, operation]
    only: {metric: [public-key, signature, latency]}
