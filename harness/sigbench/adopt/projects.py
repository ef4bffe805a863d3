"""Finding the builds under a folder; a folder without one gets the commands that it implies."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sigbench.adopt.commands import SOURCE_SUFFIXES, Flags, Unit
from sigbench.adopt.systems import BUILD_FILES, CMAKE_FILE, MESON_FILE, Build
from sigbench.adopt.trees import SCHEMES_FOLDER, Tree, tree_around
from sigbench.system.errors import UserError
from sigbench.system.paths import ROOT

API_HEADERS = ("api.h", "sign.h", "crypto_sign.h")
LEVELS_UP = 3
MAX_FOLDERS = 50_000


@dataclass(frozen=True)
class Project:
    folder: Path
    build_file: Path | None = None
    tree: Tree | None = None


def is_repository(folder: Path) -> bool:
    return (folder / ".git").exists() or any(folder.glob("README*"))


def _build_file(folder: Path) -> Path | None:
    """That of a whole project, and not of one of its parts."""
    for path in (folder / name for name in BUILD_FILES):
        if path.is_file():
            text = path.read_text(errors="replace")
            if path.name in (CMAKE_FILE, MESON_FILE):
                if re.search(r"(?im)^\W*project\s*\(", text):
                    return path
            elif not text.startswith("# CMAKE generated"):
                return path
    return None


def _sources(folder: Path, pattern: str) -> list[Path]:
    found = (path for path in folder.glob(pattern) if path.suffix in SOURCE_SUFFIXES)
    return sorted(path for path in found if path.is_file() and not path.name.startswith("."))


def _has_header(folder: Path) -> bool:
    return any((folder / name).is_file() for name in API_HEADERS)


def _projects_under(top: Path) -> Iterator[Project]:
    for count, (parent, children, _) in enumerate(os.walk(top)):
        if count > MAX_FOLDERS:
            raise UserError(f"{top}: over {MAX_FOLDERS:,} folders; name one within it")
        folder = Path(parent)
        children[:] = sorted(name for name in children if not name.startswith("."))
        tree, build_file = tree_around(folder), _build_file(folder)
        if SCHEMES_FOLDER in children:  # PQClean, pqm4 or SUPERCOP: the rest is their harness
            children[:] = [name for name in children if name in (SCHEMES_FOLDER, "mupq", "pqclean")]
        elif tree and tree.leaves_out(folder):
            children.clear()
        elif build_file or (_has_header(folder) and _sources(folder, "*")):
            children.clear()
            yield Project(folder, None if tree and tree.builds_its_folders else build_file, tree)


def projects_within(project: Project) -> list[Project]:
    """Its folders' own builds, for a build at the top that only tidies up or calls scripts."""
    folders = sorted(path for path in project.folder.glob("[!.]*") if path.is_dir())
    inner = (found for folder in folders for found in _projects_under(folder))
    return [each for each in inner if each.build_file] if project.build_file else []


def _project_above(folder: Path) -> Project | None:
    """The build that names the folder, or one on the way to it, as a part of its own."""
    for inner, outer in zip([folder, *folder.parents], folder.parents[:LEVELS_UP], strict=False):
        if (inner / ".git").exists() or inner.name == SCHEMES_FOLDER:
            break
        if build_file := _build_file(outer):
            is_named = re.search(rf"\b{re.escape(inner.name)}\b", build_file.read_text("latin-1"))
            return Project(outer, build_file) if is_named else None
    return None


def find_projects(folder: Path) -> list[Project]:
    if not folder.is_dir():
        remedy = "name a repository, or the folder of one implementation"
        if (ROOT / folder).is_dir():  # the docs name examples as they lie in a checkout
            remedy = f"did you mean {ROOT / folder}?"
        raise UserError(f"{folder}: no such folder; {remedy}")
    folder = folder.resolve()
    found = list(_projects_under(folder))
    has_build = any(each.build_file or each.tree for each in found)
    if not has_build and (above := _project_above(folder)):
        return [above]
    return found or [Project(folder, tree=tree_around(folder))]


def implied_build(project: Project) -> Build:
    """The folder's sources; and those within it too, unless its API's header is at the top."""
    folder, tree = project.folder, project.tree
    is_flat = _has_header(folder) and _sources(folder, "*")
    headers = [] if is_flat else sorted(folder.rglob("*.h"))
    include = dict.fromkeys([folder, *(path.parent for path in headers)])
    flags = tree.flags(folder) if tree else Flags(include=tuple(include))
    build = Build()
    build.steps.units = [Unit(path, flags) for path in _sources(folder, "*" if is_flat else "**/*")]
    return build


def implied_choices(project: Project) -> dict[str, list[str]]:
    """pq-crystals chooses the parameter set with a macro that has a default."""
    headers = [] if project.tree else sorted(project.folder.glob("*.h"))
    text = "\n".join(path.read_text(errors="replace") for path in headers if path.is_file())
    return {
        macro: sorted(set(re.findall(rf"#\s*(?:el)?if\s+{macro}\s*==\s*(\d+)", text)))
        for macro in re.findall(r"#\s*ifndef\s+(\w+_MODE)\b", text)
    }
