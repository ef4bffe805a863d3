"""Checkouts that hold folders as crypto_sign/SCHEME/IMPLEMENTATION, and share code among them."""

import re
from dataclasses import dataclass
from pathlib import Path

from sigbench.adopt.commands import Flags, Unit

SCHEMES_FOLDER = "crypto_sign"
PQM4_KECCAK = ("mupq/common/fips202.c", "common/keccakf1600.S")
# What pqm4 links to its own folders and to those of its submodules alike.
PQM4_SHARED = (
    *PQM4_KECCAK,
    *("mupq/common/sp800-185.c", "mupq/common/nistseedexpander.c", "mupq/common/sha2.c"),
    *("common/crypto_hashblocks_sha512.c", "common/crypto_hashblocks_sha512_inner32.s"),
    *("common/aes.c", "common/aes-encrypt.S", "common/aes-keyschedule.S"),
    *("common/aes-publicinputs.c", "common/aes-publicinputs.S"),
)


@dataclass(frozen=True)
class Tree:
    """As PQClean's and SUPERCOP's, whose shared code is in `common`, if they have any."""

    top: Path
    builds_its_folders = False  # and takes no notice of their Makefiles
    architecture = ""

    def leaves_out(self, folder: Path) -> bool:
        return False

    def _shared_sources(self) -> list[Path]:
        return sorted((self.top / "common").rglob("*.[cS]"))

    def _shared_include(self) -> tuple[Path, ...]:
        headers = sorted((self.top / "common").rglob("*.h"), key=lambda path: len(path.parts))
        return tuple(dict.fromkeys(path.parent for path in headers))

    def flags(self, folder: Path) -> Flags:
        return Flags(include=(folder, *self._shared_include()))

    def shared_units(self) -> list[Unit]:
        flags = Flags(include=self._shared_include())
        return [Unit(path, flags) for path in self._shared_sources() if path.is_file()]


class Pqm4(Tree):
    builds_its_folders = True
    architecture = "armv7em"  # its hashing is assembly

    def leaves_out(self, folder: Path) -> bool:
        """Of PQClean's folders, pqm4 takes only the portable ones."""
        return folder.parents[2].name == "pqclean" and folder.name != "clean"

    def _shared_sources(self) -> list[Path]:
        return [self.top / name for name in PQM4_SHARED]

    def _shared_include(self) -> tuple[Path, ...]:
        return self.top / "common", self.top / "mupq/common"

    def flags(self, folder: Path) -> Flags:
        """Without the macros of its rules, some folders fall back on portable code."""
        whole_name = "_".join(folder.relative_to(self.top).parts)
        rules = [folder / "config.mk", self.top / f"mk/{whole_name}.mk"]
        text = "\n".join(path.read_text(errors="replace") for path in rules if path.is_file())
        own = re.findall(r"(?<![\w-])-D(\w+)(?:=(\S+))?", re.sub(r"#.*", "", text))
        defines = {"PQM4": "1", "MUPQ": "1"} | {name: value or "1" for name, value in own}
        include = (folder, *self._shared_include())
        return Flags(include=include, defines=tuple(defines.items()), kept=("-std=gnu99",))


def tree_around(folder: Path) -> Tree | None:
    if folder.parent.parent.name != SCHEMES_FOLDER:
        return None
    for top in folder.parents:
        if all((top / name).is_file() for name in PQM4_KECCAK):
            return Pqm4(top)
    return Tree(folder.parents[2])
