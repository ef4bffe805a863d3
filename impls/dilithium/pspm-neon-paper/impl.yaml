name: dilithium/pspm-neon-paper
description: dilithium/neon with the packed multiplication in Neon, and no more (Zheng et al. 2022)
extends: dilithium/neon
also-from: [../pspm]
exclude: [lanes.c]  # lanes.S takes its place
