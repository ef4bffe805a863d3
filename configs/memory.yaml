# yaml-language-server: $schema=../schemas/config.schema.json
name: memory
description: ML-DSA on the Cortex-M4, from the least RAM to the fewest cycles
schemes: ["ml-dsa-*"]
implementations: [dilithium/lowmem, dilithium/m4]
platforms: [{name: cortex-m4, samples: 12}]
metrics: [latency, ram, code-size, hash-share]
builds:
  default: {}
  spare-6k: {defines: {DILITHIUM_SPARE_BYTES: 6144}}
  spare-12k: {defines: {DILITHIUM_SPARE_BYTES: 12288}}
exclude:
  - {implementation: dilithium/m4, build: "spare-*"}
