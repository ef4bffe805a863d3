"""A core driven word by word, and the official records with the randomness behind them."""

from dataclasses import dataclass
from functools import cache

from sigbench.backends.fpga.core import load_core
from sigbench.backends.fpga.simulator import Simulator
from sigbench.backends.fpga.testing import rtl_cell
from sigbench.backends.fpga.verilator import build_model
from sigbench.check.known_answers import official_answer
from sigbench.check.reference import Reference
from sigbench.target import Call, Randomness

FAST, SPLIT, PAPER = "sdith/rtl-fast", "sdith/rtl", "sdith/rtl-paper"
KEYGEN, SIGN, VERIFY, OFFLINE, ONLINE, INTERLEAVED = range(6)
ACCEPTED, REFUSED = 0, 1
CYCLE_LIMIT = 60_000_000


@dataclass(frozen=True)
class Parameters:
    name: str
    seed: int
    m: int
    k: int
    w: int
    d: int
    t: int
    tau: int
    aux: int

    @property
    def order(self):
        return int(self.name[-3:])

    @property
    def witness(self):
        return self.k + 2 * self.w

    @property
    def public_key(self):
        return self.seed + self.m - self.k

    @property
    def elements(self):
        return 4 * self.d * self.t

    @property
    def randomness(self):
        return (2 + self.tau) * self.seed

    @property
    def offsets(self):
        """Where each field of a signature starts."""
        each = {"paths": 8 * self.seed, "commitments": 2 * self.seed, "aux": self.aux}
        each |= {"alphas": self.elements, "betas": self.elements}
        offsets, end = {"salt": 0, "h2": 2 * self.seed}, 4 * self.seed
        for field, length in each.items():
            offsets[field], end = end, end + self.tau * length
        return offsets

    @property
    def signature(self):
        return self.offsets["betas"] + self.tau * self.elements


_ROWS = {
    "v1.0-l1": (16, 230, 126, 79, 1, 3, 17, 296),
    "v1.0-l3": (24, 352, 193, 120, 2, 3, 26, 460),
    "v1.0-l5": (32, 480, 278, 150, 2, 4, 34, 612),
    "v1.1-l1": (16, 242, 126, 87, 1, 3, 17, 312),
    "v1.1-l3": (24, 376, 220, 114, 2, 3, 26, 460),
    "v1.1-l5": (32, 494, 282, 156, 2, 4, 34, 610),
}
SETS = [
    Parameters(f"sdith-{name}-gf{order}", *row)
    for name, row in _ROWS.items()
    for order in (256, 251)
]
L1, L1_PRIME, L3 = SETS[:3]


class Core:
    def __init__(self, implementation, p, stalls=False):
        self.p, self.stalls = p, stalls
        self.simulator = Simulator(build_model(load_core(rtl_cell(implementation, p.name)).whole))
        self.latency = 0

    def exchange(self, send, receive):
        answer = self.simulator.exchange(send, receive, stalls=self.stalls, cycle_limit=CYCLE_LIMIT)
        self.latency = answer.latency
        return answer.fields

    def verdict(self, *send):
        return int.from_bytes(self.exchange(send, [4])[0], "little")

    def keygen(self, seed):
        public = self.p.public_key
        return self.exchange([KEYGEN, seed], [public, public + self.p.witness])

    def sign(self, sk, randomness, message):
        return self.exchange([SIGN, sk, randomness, len(message), message], [self.p.signature])[0]

    def verify(self, pk, signature, message, length=None):
        length = len(signature) if length is None else length
        return self.verdict(VERIFY, pk, length, signature, len(message), message)


def reference(p):
    cell = rtl_cell(FAST, p.name)
    return Reference(cell.catalog, cell.scheme)


@cache
def official(p, count):
    """Returns (pk, signature, message)."""
    with reference(p) as trusted:
        record = official_answer(trusted.target(), count)
    return record.pk, record.sm[: p.signature], record.msg


def reference_signature(p, sk, randomness, message):
    with reference(p) as trusted:
        call = Call("sign", Randomness.scripted(randomness), sk=sk, message=message)
        return trusted.target().call(call).signed[: p.signature]


def changed(data, offset, value):
    assert data[offset] != value
    return data[:offset] + bytes([value]) + data[offset + 1 :]


def flipped(data, offset):
    return changed(data, offset, data[offset] ^ 1)
