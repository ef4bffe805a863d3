"""Where sigbench's own sources and its cache are."""

import os
import re
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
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


def without_local_paths(text: str) -> str:
    """Results are published, so the folders of the machine that made them get neutral names."""
    folders = {Path(sys.prefix): "<venv>"} if sys.prefix != sys.base_prefix else {}
    folders |= {Path.home(): "~", Path.cwd(): ".", ROOT: "<sigbench>", cache_dir(): "<cache>"}
    for folder in sorted(folders, key=lambda folder: -len(str(folder))):
        if folder.parent != folder:
            whole_path = rf"(?:(?<![\w./-])|(?<=-[A-Z])){re.escape(str(folder))}(?![\w.-])"
            text = re.sub(whole_path, folders[folder], text)
    return text
