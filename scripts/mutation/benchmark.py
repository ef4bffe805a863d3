"""How many small edits of the references `check` catches; see docs/method/checking.md."""

import argparse
import json
import os
import shutil
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import yaml
from c_edits import Edit, drawn

from sigbench.backends import make_backend
from sigbench.build import Artifact
from sigbench.build.objects import compile_unit
from sigbench.build.toolchain import Toolchain
from sigbench.catalog import Catalog
from sigbench.catalog.cell import Cell, lone_cell
from sigbench.check.on_request import examine
from sigbench.check.reference import host_platform
from sigbench.check.steps import STEP_NAMES
from sigbench.system.context import new_run
from sigbench.system.errors import CellFailure
from sigbench.system.paths import IMPLS
from sigbench.system.watch import files_read

HERE = Path(__file__).resolve().parent
EQUIVALENT = HERE / "equivalent.yaml"
# Between them, these sets compile each branch of their family's code.
SETS = {
    "dilithium": ("ml-dsa-44", "dilithium-r2-1-aes", "dilithium-r3-3"),
    "sdith": ("sdith-v1.1-l1-gf256", "sdith-v1.0-l3-gf251"),
}
# Tables that generators write, and kernels whose output goes nowhere.
UNEDITED = ("zetas.h", "interpolation.c", "operations/kernels.c")
QUICK_STEPS = ("known-answers", "negative-tests", "agreement", "edge-cases")
SLOW_STEPS = tuple(step for step in STEP_NAMES if step not in QUICK_STEPS)
EDITS, RECORDS, TIMEOUT = 120, 100, 10
SAME_PROGRAM, SURVIVED = "same program", "survived"
TARGET = 0.95

Outcome = dict[str, str]


@dataclass
class Copy:
    """A family's reference, as a plugin whose files can be edited."""

    family: str
    folder: Path

    def __post_init__(self) -> None:
        self.core = shutil.copytree(IMPLS / self.family / "core", self.folder / "core")
        manifest = yaml.safe_load((IMPLS / self.family / "ref/impl.yaml").read_text())
        manifest |= {"name": "edited/ref", "root": "core"}
        (self.folder / "impl.yaml").write_text(yaml.safe_dump(manifest))
        catalog = Catalog([self.folder])
        platform = catalog.platform(host_platform(catalog))
        self.backend, edited = make_backend(catalog, platform), catalog.implementation("edited/ref")
        self.cells = [
            lone_cell(catalog, edited, catalog.scheme(name), platform) for name in SETS[self.family]
        ]
        files = {str(path.relative_to(self.core)): path for path in self.core.rglob("*.[ch]")}
        self.sources = {
            name: path.read_text() for name, path in files.items() if name not in UNEDITED
        }
        self.unedited: dict[Cell, Artifact] = {}
        self._edited_file = ""
        self._objects: dict[str, tuple[list[Path], set[str]]] = {}  # with the files that they read

    def compile(self, toolchain: Toolchain, sources: Sequence[Path], *rest: Any) -> list[Path]:
        """In place of compile_unit: an edit compiles only the sources that read its file."""
        if len(sources) > 1 and any(source.is_relative_to(self.core) for source in sources):
            return [made for source in sources for made in self.compile(toolchain, [source], *rest)]
        command = repr((toolchain.command, sources, rest))
        objects, read = self._objects.get(command, ([], {self._edited_file}))
        if self._edited_file in read:
            objects = compile_unit(toolchain, sources, *rest)
            read = {
                os.path.normpath(path) for made in objects[:1] for path in files_read(made.parent)
            }
            if self._edited_file not in read:
                self._objects[command] = objects, read
        return objects

    def require_sound(self) -> None:
        """Otherwise every edit would count as caught."""
        for cell in self.cells:
            self.unedited[cell] = self.backend.build(cell)
            found = examine(cell, self.backend, QUICK_STEPS + SLOW_STEPS, RECORDS, 1, TIMEOUT)
            if found.has("FAILED"):
                sys.exit(f"{cell.scheme.name} fails with no edit: {found.steps}")

    def _changed_cells(self, file: str) -> Iterator[Cell]:
        """Those whose program differs from the unedited one."""
        for cell, unedited in self.unedited.items():
            is_read = any(name.endswith(f"core/{file}") for name in unedited.sources)
            if is_read and self.backend.build(cell).key != unedited.key:
                yield cell

    def _steps(self, file: str) -> Iterator[tuple[Cell, str]]:
        changed = []
        for cell in self._changed_cells(file):
            changed.append(cell)
            yield from product([cell], QUICK_STEPS)
        yield from product(changed, SLOW_STEPS)

    def _check(self, file: str) -> Outcome | None:
        """Stops at the first step that fails. None if the edit does not compile."""
        outcome = SAME_PROGRAM
        try:
            for cell, step in self._steps(file):
                found, outcome = examine(cell, self.backend, [step], RECORDS, 1, TIMEOUT), SURVIVED
                if found.has("FAILED"):
                    return {"outcome": step, "set": cell.scheme.name, "status": found.status}
        except CellFailure:
            return None
        return {"outcome": outcome}

    def check(self, edit: Edit) -> Outcome | None:
        path, text = self.core / edit.file, self.sources[edit.file]
        path.write_text(edit.applied_to(text))
        self._edited_file = str(path)
        try:
            with new_run():
                return self._check(edit.file)
        finally:
            path.write_text(text)


def outcomes(copy: Copy, seed: int, count: int, kept: dict[str, Outcome]) -> Iterator[Outcome]:
    for edit in drawn(copy.sources, seed):
        if count == 0:
            return
        text = copy.sources[edit.file]
        line = str(text.count("\n", 0, edit.start) + 1)
        named = {"edit": f"{copy.family}/{edit.described(text)}", "line": line, "kind": edit.kind}
        if outcome := kept.get(named["edit"] + line) or copy.check(edit):
            count -= 1
            yield named | outcome


def summary(found: Sequence[Outcome]) -> tuple[str, float]:
    """A survivor counts as missed, unless equivalent.yaml says why it changes no behaviour."""
    reasons = yaml.safe_load(EQUIVALENT.read_text()) or {}
    tally = Counter(each["outcome"] for each in found)
    same, survived = tally.pop(SAME_PROGRAM, 0), tally.pop(SURVIVED, 0)
    survivors = [each["edit"] for each in found if each["outcome"] == SURVIVED]
    missed, caught = [edit for edit in survivors if edit not in reasons], tally.total()
    share = caught / (caught + len(missed))
    lines = [
        f"{len(found)} edits compile; {same} give the same program, and "
        f"{survived - len(missed)} more are listed as equivalent.",
        f"Caught: {caught} of {caught + len(missed)} ({share:.1%}). First by "
        + ", ".join(f"{step} {number}" for step, number in tally.most_common())
        + ".",
        *(f"Missed: {edit}" for edit in missed),
    ]
    return "\n".join(lines), share


def run_family(family: str, seed: int, count: int, file: Path, resume: bool) -> None:
    earlier = json.loads(file.read_text()) if resume and file.is_file() else []
    kept, lines = {each["edit"] + each["line"]: each for each in earlier}, []
    with TemporaryDirectory() as scratch:
        copy = Copy(family, Path(scratch).resolve())
        with patch("sigbench.build.program.compile_unit", copy.compile):
            copy.require_sound()
            for outcome in outcomes(copy, seed, count, kept):
                print(f"{outcome['outcome']:<15}{outcome['edit']}", flush=True)
                lines.append(json.dumps(outcome))
                file.write_text("[\n" + ",\n".join(lines) + "\n]\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--family", choices=SETS, help="by default, each")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--edits", type=int, default=EDITS, help="of each reference")
    parser.add_argument("--to", type=Path, default=HERE / "outcomes", help="a folder")
    parser.add_argument("--resume", action="store_true", help="keep the outcomes that are there")
    parser.add_argument("--summary", action="store_true", help="only sum up those outcomes")
    options, found = parser.parse_args(), []
    options.to.mkdir(parents=True, exist_ok=True)
    for family in [options.family] if options.family else SETS:
        file = options.to / f"{family}.json"
        if not options.summary:
            run_family(family, options.seed, options.edits, file, options.resume)
        found += json.loads(file.read_text())
    text, share = summary(found)
    print(text)
    return int(share < TARGET)


if __name__ == "__main__":
    sys.exit(main())
