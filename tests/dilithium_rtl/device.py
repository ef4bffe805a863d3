"""Simulators of the modules, and the core's commands as the manual gives them."""

from dataclasses import replace
from functools import cache

from sigbench.backends.fpga.core import load_core
from sigbench.backends.fpga.simulator import Simulator
from sigbench.backends.fpga.testing import rtl_cell
from sigbench.backends.fpga.verilator import build_model

KEYGEN, SIGN, VERIFY, LOAD_SECRET_KEY, SIGN_CACHED, LOAD_PUBLIC_KEY, VERIFY_CACHED = range(7)
FORMATTED = 8
OK, REFUSED, UNKNOWN_COMMAND, NO_KEY, TOO_MANY_ATTEMPTS = range(5)


@cache
def _design(**parameters):
    """The manifest's design, so that one build serves these tests and the known answers."""
    return load_core(rtl_cell("dilithium/rtl", "ml-dsa-44", parameters)).whole


@cache
def _module_model(name):
    return build_model(replace(_design(), top=f"dilithium_{name}", parameters={}))


def module(name):
    return Simulator(_module_model(name))


def step(simulator, **inputs):
    """One cycle. The outputs are those just before its edge."""
    return {port: int(values[0]) for port, values in simulator.drive(1, **inputs).items()}


def keygen_request(p, seed):
    return [KEYGEN, p.code, seed], [8, p.pk_bytes, p.sk_bytes]


def sign_request(p, sk, message, rnd=bytes(32), flags=0):
    """Without `sk`, the kept key signs."""
    header = [(SIGN if sk else SIGN_CACHED) + flags, p.code, len(message)]
    return [*header, sk or b"", rnd if p.ml_dsa else b"", message], [8, p.signature_bytes]


def verify_request(p, pk, message, signature, flags=0):
    header = [(VERIFY if pk else VERIFY_CACHED) + flags, p.code, len(message), len(signature)]
    fitted = signature[: p.signature_bytes].ljust(p.signature_bytes, b"\0")
    return [*header, pk or b"", fitted, message], [8]


class Device:
    def __init__(self, stalls=False, **parameters):
        self.simulator = Simulator(build_model(_design(**parameters)))
        self.stalls = stalls

    def exchange(self, send, receive=(8,)):
        """The status, then the fields. `last` keeps the cycle counts."""
        self.last = self.simulator.exchange(send, receive, stalls=self.stalls, cycle_limit=10**6)
        return int.from_bytes(self.last.fields[0], "little"), *self.last.fields[1:]

    def keygen(self, p, seed):
        status, pk, sk = self.exchange(*keygen_request(p, seed))
        assert status == OK
        return pk, sk

    def sign(self, *arguments, **options):
        status, signature = self.exchange(*sign_request(*arguments, **options))
        assert status == OK
        return signature

    def verify(self, *arguments, **options):
        return self.exchange(*verify_request(*arguments, **options))[0]

    def load(self, p, key):
        command = LOAD_PUBLIC_KEY if len(key) == p.pk_bytes else LOAD_SECRET_KEY
        assert self.exchange([command, p.code, key]) == (OK,)
