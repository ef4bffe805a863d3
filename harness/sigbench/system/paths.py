"""Where sigbench's own sources and its cache are."""

import os
import re
import sys
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the checkout's other folders here, laid out alike; see pyproject.toml.
_SHIPPED = _PACKAGE / "shipped"

ROOT = _SHIPPED if _SHIPPED.is_dir() else _PACKAGE.parents[1]  # may be read-only
DRIVER = ROOT / "harness" / "driver"
IMPLS = ROOT / "impls"
PLATFORMS = ROOT / "platforms"
CONFIGS = ROOT / "configs"
DOCS = ROOT / "docs"
EXAMPLES = ROOT / "examples"


def is_installed_file(path: Path) -> bool:
    """Whether it came in the wheel, and so belongs to no repository that may lie around it."""
    return path.resolve().is_relative_to(_SHIPPED)


def default_folder_name(name: str) -> str:
    """For results/ and reports/. A repository's committed runs are in `reference` there."""
    if name.lower() == "reference" and any(Path("results/reference").glob("*/run.json")):
        return f"{name}-run"
    return name


def cache_dir() -> Path:
    """Builds, passed checks and deterministic figures. Runs may share it; deleting it is safe."""
    if named := os.environ.get("SIGBENCH_CACHE"):
        return Path(named).expanduser().resolve()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve() / "sigbench"


def state_dir() -> Path:
    """The user's own files that cannot be made again, as the cache's can."""
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "sigbench"


@cache
def _homes(home: Path) -> dict[Path, str]:
    return {home: "~", home.resolve(): "~"}


def _renamed(text: str, names: dict[Path, str]) -> str:
    for folder in sorted(names, key=lambda folder: -len(str(folder))):
        if folder.parent != folder and str(folder) in text:
            # A path may follow an option, as in -isystem/a, or an escape of JSON. A user's name
            # must go even from within a longer path, but /root could be part of any.
            is_telling = names[folder] == "~" and folder.parent != folder.parent.parent
            start = "()" if is_telling else r"(?<![\w./-])(-[\w-]+|(?<=\\)[nt]|file://)?"
            text = re.sub(
                rf"{start}{re.escape(str(folder))}(?![\w.-])", rf"\1{names[folder]}", text
            )
    return text


def without_home(text: str) -> str:
    return _renamed(text, _homes(Path.home()))


def without_local_paths(text: str) -> str:
    """Results are published, so the folders of the machine that made them get neutral names."""
    folders = {Path(sys.prefix): "<venv>"} if sys.prefix != sys.base_prefix else {}
    folders |= {Path.cwd(): ".", ROOT: "<sigbench>", cache_dir(): "<cache>"}
    return _renamed(text, folders | _homes(Path.home()))
