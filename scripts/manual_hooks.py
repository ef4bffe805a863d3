"""Lets MkDocs build the manual from the checkout's own layout, so that links work in both."""

import re
from pathlib import Path
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

ROOT = Path(__file__).resolve().parents[1]
RELATIVE_LINK = re.compile(r"\]\((?![a-z]+:|#)([^)#\s]+)")


def _reached_from(first: Path) -> list[Path]:
    """That page, and every file to which links lead from it."""
    reached = [first]
    for page in reached:
        if page.suffix == ".md":
            for link in RELATIVE_LINK.findall(page.read_text("utf-8")):
                target = (page.parent / unquote(link)).resolve()
                if target.is_file() and target not in reached:
                    reached.append(target)
    return reached


def on_files(files: Files, config: MkDocsConfig) -> Files:
    of_the_theme = [file for file in files if file.src_dir != config.docs_dir]
    ours = [
        File(str(path.relative_to(ROOT)), str(ROOT), config.site_dir, config.use_directory_urls)
        for path in _reached_from(ROOT / "README.md")
    ]
    return Files([*of_the_theme, *ours])
