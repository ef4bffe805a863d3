"""Cache keys: each is made from a stage's version and from inputs that have names.

No key covers sigbench's Python. Whoever changes what a stage makes of the same inputs raises its
version here.
"""

from dataclasses import dataclass
from pathlib import Path

from sigbench.system.files import digest_of, file_digest

VERSIONS = {
    "watcher": 1,
    "toolchains": 1,
    "crates": 1,
    "revisions": 1,
    "bundles": 1,
    "generated": 1,
    "trees": 1,
    "declarations": 1,
    "objects": 1,
    "libraries": 1,
    "libopencm3": 1,
    "programs": 1,
    "backends": 1,
    "checks": 2,
    "references": 1,
    "attempts": 2,
    "samples": 4,
    "floors": 1,
    "ram": 2,
    "verilator": 1,
    "yosys": 1,
    "vivado": 1,
}


@dataclass(frozen=True)
class Key:
    stage: str  # also the cache's folder for its entries
    digest: str

    def __str__(self) -> str:
        return self.digest


def key(stage: str, /, **inputs: object) -> Key:
    """The key of what `stage` makes from `inputs`. A path or a key counts as its text."""
    return Key(stage, digest_of(stage, VERSIONS[stage], inputs)[:32])


def data_digest(folder: Path) -> str:
    """The digest of a platform's folder, apart from its Python, its prose and hidden files."""
    files = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
    return digest_of(
        {
            str(name): file_digest(path)
            for name, path in files.items()
            if name.suffix not in (".py", ".pyc", ".md")
            and not any(part.startswith(".") for part in name.parts)
        }
    )
