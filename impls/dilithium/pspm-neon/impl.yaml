name: dilithium/pspm-neon
description: Neon with the packed multiplication, early evaluation, and a Keccak for the Cortex-A72
extends: dilithium/pspm-neon-paper
uses: [keccak-a72]
