"""Signatures that are right in everything but what a test changes."""

import ctypes
import hashlib

import numpy as np
from dilithium import model
from dilithium.library import c_polys
from dilithium.model import N, Q

MESSAGE = b"message"


class Forgery:
    """With t1 = 0, any z and h have a challenge that fits, so only their form can be at fault."""

    def __init__(self, lib):
        self.lib, p = lib, lib.p
        self.pk = p.public_key(np.zeros((p.k, N), int))
        self.z, self.h = np.ones((p.l, N), int), np.zeros((p.k, N), int)

    def signature(self, hint=None):
        """`hint` stands in for the encoding of h."""
        lib, p = self.lib, self.lib.p
        a = lib.opaque_from("expand_matrix", self.pk)
        w = lib.polys_from("multiply_matrix", a, c_polys(self.z), rows=[p.k]) % Q
        for row, hints in zip(w, self.h, strict=True):
            lib("poly_use_hint", row, c_polys(hints))
        tr = hashlib.shake_256(self.pk).digest(64)
        mu = lib.bytes_from("hash_message", 64, tr, MESSAGE, ctypes.c_size_t(len(MESSAGE)))
        rest = model.pack(p.mask_max - self.z, p.z_bits)
        rest += hint or model.pack_hint(self.h, p.omega)
        challenge = lib.opaque_from("derive_challenge", mu, w)
        c = lib.bytes_from("pack_challenge", p.sizes["signature"] - len(rest), challenge)
        return rest + c if p.round2 else c + rest

    def verifies(self, hint=None):
        return self.lib.verifies(self.signature(hint), MESSAGE, self.pk)
