"""Writing an artifact: the run, its config and sources, sigbench itself, and pinned versions."""

import io
import os
import platform
import re
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

import yaml

import sigbench
from sigbench.backends.own_code import files_under
from sigbench.catalog import discovery
from sigbench.inputs.document import Document
from sigbench.inputs.names import normalise
from sigbench.plan import Plan
from sigbench.report.formats.data import render_csv
from sigbench.report.loading import load_named_run
from sigbench.report.site.archive import public_files
from sigbench.run.artifact.repeating import INDEX, RESULTS, Index
from sigbench.run.artifact.sources import plan_of, users_files
from sigbench.run.cluster.bundle import named_origins
from sigbench.run.installation import installation
from sigbench.store import Run
from sigbench.store.vocabulary import PAPER_KEY
from sigbench.system import paths
from sigbench.system.errors import UserError
from sigbench.system.files import digest_of, write_atomically

SOURCES = "sources"
MARK = b"written by sigbench pack"
SHIPPED = ("harness/driver", "impls", "platforms", "configs", "docs")
README = """\
# The artifact of the run {name}

    sh repeat.sh

This repeats the run on Linux, and says which figures agree. It needs Python {python}, and the
tools of tool/sigbench/shipped/docs/guides/install.md; {index} has the versions that were used.
The packed figures are in results/results.csv, and new ones go to repeated/.
"""


def _tool() -> Iterator[tuple[str, Path]]:
    """Laid out as a wheel is, whether it comes from one or from a checkout."""
    package = Path(sigbench.__file__).parent
    for path in files_under(package):
        if not paths.is_installed_file(path):
            yield f"tool/sigbench/{path.relative_to(package)}", path
    for folder in SHIPPED:
        for path in files_under(paths.ROOT / folder):
            yield f"tool/sigbench/shipped/{path.relative_to(paths.ROOT)}", path


def _requirements() -> str:
    """Every installed package that sigbench needs, with its version."""
    pinned, waiting = dict[str, str](), ["sigbench"]
    while waiting:
        for line in metadata.requires(waiting.pop()) or []:
            name = normalise(re.split(r"[^\w.-]", line)[0])
            if name not in pinned and not re.search(r"\bextra\b", line.partition(";")[2]):
                found = next(iter(metadata.distributions(name=name)), None)
                if found:
                    pinned[name] = found.version
                    waiting.append(name)
    return "".join(f"{name}=={version}\n" for name, version in sorted(pinned.items()))


def _versions(run: Run) -> dict[str, list[str]]:
    versions = {"sigbench": [run.info.version], "python": [platform.python_version()]}
    for cell in run.cells:
        facts = cell.machine.stated() | cell.build.stated()
        for key in facts.keys() & {
            "compiler",
            "library",
            "emulator",
            "simulator",
            "yosys",
            "vivado",
        }:
            versions[key] = sorted({*versions.get(key, []), str(facts[key])})
    return dict(sorted(versions.items()))


def _with_relative_paths(value: Any, folder: Path, top: Path) -> Any:
    """Whole paths would name the author's machine, and lead nowhere on another."""
    if isinstance(value, dict):
        return {key: _with_relative_paths(each, folder, top) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_relative_paths(each, folder, top) for each in value]
    if isinstance(value, str) and value.startswith(("/", "~/")):
        path = Path(value).expanduser()
        return os.path.relpath(path, folder) if path.is_relative_to(top) else value
    return value


def _content(path: Path, top: Path) -> bytes:
    if path.stem in discovery.MANIFESTS and path.suffix in (".yaml", ".yml"):
        data = Document(path).data
        if (moved := _with_relative_paths(data, path.parent, top)) != data:
            return yaml.safe_dump(moved, sort_keys=False).encode()
    return path.read_bytes()


def _config(plan: Plan, folder: Path, files: set[Path]) -> str:
    """As it was written, less the keys that name a host or a port."""
    data = {normalise(key): value for key, value in Document(plan.path).data.items()}
    data["name"], data["platforms"] = plan.name, []
    for backend in plan.backends.values():
        options = backend.options
        public = {"name", "label", "records", "samples", *options.PUBLIC} - {"cpu"}
        entry = options.model_dump(mode="json", by_alias=True, include=public, exclude_unset=True)
        data["platforms"].append(entry | {"name": backend.platform.name})
    searched = [*plan.plugins, *discovery.installed_folders()]
    used = [
        at for at in map(Path.resolve, searched) if any(each.is_relative_to(at) for each in files)
    ]
    data["plugins"] = [os.path.relpath(path, folder) for path in used]
    data["origins"] = {
        name: os.path.relpath(at, folder) for name, at in named_origins(plan).items()
    }
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True)


def _entries(results: Path, run: Run, plan: Plan) -> Iterator[tuple[str, bytes]]:
    files = users_files(plan, run)
    is_shipped = plan.path.resolve().is_relative_to(paths.CONFIGS)
    folder = Path.cwd() if is_shipped else plan.path.resolve().parent
    top = Path(os.path.commonpath([folder, *(path.parent for path in files)]))
    config = f"{SOURCES}/{(folder / plan.path.name).relative_to(top)}"
    yield config, _config(plan, folder, files).encode()
    for path in sorted(files - {plan.path.resolve()}):
        yield f"{SOURCES}/{path.relative_to(top)}", _content(path, top)
    yield from ((f"{RESULTS}/{name}", content) for name, content in public_files(results))
    yield f"{RESULTS}/results.csv", render_csv([run]).encode()
    yield from ((name, path.read_bytes()) for name, path in _tool() if path.is_file())
    yield INDEX, Index(config=config, versions=_versions(run)).model_dump_json(indent=1).encode()
    yield "requirements.txt", _requirements().encode()
    yield "repeat.sh", Path(__file__).with_name("repeat.sh").read_bytes()
    python = ".".join(platform.python_version_tuple()[:2])
    yield "README.md", README.format(name=plan.folder_name, python=python, index=INDEX).encode()


def _require_replaceable(path: Path) -> None:
    if path.is_file() and zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as zipped:
            if zipped.comment == MARK:
                return
    if path.exists():
        raise UserError(f"{path} exists, and is no artifact of sigbench's; give --to another name")


def write_artifact(results: Path, to: Path, config: Path | None) -> list[str]:
    """Returns what its author should know."""
    _require_replaceable(to)
    run = load_named_run(results)
    if (
        not run.info.finished
        or run.info.shard
        or not run.info.sources
        or PAPER_KEY in run.info.config
    ):
        raise UserError(f"{results}: only a whole run of a config can be packed; run its config")
    plan = plan_of(run.info, results, config)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as zipped:
        zipped.comment = MARK
        for name, content in _entries(results, run, plan):
            entry = zipfile.ZipInfo(f"{plan.folder_name}/{name}")
            entry.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            zipped.writestr(entry, content, zipfile.ZIP_DEFLATED)
    write_atomically(to, packed.getvalue())
    remarks = [
        f"The keys of {label} that name a device are left out, so it is repeated without it."
        for label, backend in plan.backends.items()
        if "withheld" in backend.options.for_results().values()
    ]
    if run.info.stints[-1].sigbench_digest != digest_of(installation()):
        remarks.append("sigbench has changed since the run, and the artifact has it as it is now.")
    return remarks
