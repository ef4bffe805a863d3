# yaml-language-server: $schema=../../schemas/config.schema.json
name: board
description: A Cortex-M4 board, beside the model of it
schemes: [dilithium-r3-3, ml-dsa-44, sdith-v1.1-l1-gf256]
implementations: [dilithium/ref, dilithium/pspm, dilithium/m4, sdith/lowmem]
platforms:
  - {name: cortex-m4, label: nucleo, board: nucleo-l4r5zi}
  - cortex-m4
