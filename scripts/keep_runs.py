"""Makes the reference runs in results/ and reports/, and the docs' figures that quote them.

    scripts/keep_runs.py [NAME ...]    runs these shipped configs and papers; by default, all
    scripts/keep_runs.py --render      measures nothing, and writes the reports and docs again

Commit first, and leave the machine alone while it times.
"""

import argparse
import gzip
import subprocess
import sys
from pathlib import Path

from sigbench.files import write_atomically
from sigbench.papers.study import shipped_papers

ROOT = Path(__file__).resolve().parents[1]
LONGEST_RUN_SECONDS = 12 * 3600


def shipped_names() -> list[str]:
    return [*sorted(path.stem for path in ROOT.glob("configs/*.yaml")), *shipped_papers()]


def _python(*arguments: str) -> None:
    command = [sys.executable, *arguments]
    if subprocess.run(command, cwd=ROOT, timeout=LONGEST_RUN_SECONDS, check=False).returncode:
        sys.exit(f"`{' '.join(arguments)}` failed; mend that, and repeat the command")


def _compress(run: Path) -> None:
    for path in run.glob("cells/*.json"):
        write_atomically(path.with_suffix(".json.gz"), gzip.compress(path.read_bytes(), mtime=0))
        path.unlink()


def keep(name: str, render: bool) -> None:
    if name in shipped_papers():
        _python("-m", "sigbench", "reproduce", name, *["--render"] * render)
    else:
        _python("-m", "sigbench", *(("report", f"results/{name}") if render else ("run", name)))
    _compress(ROOT / "results" / name)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--render", action="store_true")
    asked, known = parser.parse_args(), shipped_names()
    if unknown := set(asked.names) - set(known):
        parser.error(f"unknown name {min(unknown)}; choose from {', '.join(known)}")
    if asked.render:
        known = [name for name in known if (ROOT / "results" / name).is_dir()]
    for name in asked.names or known:
        keep(name, asked.render)
    for script in ("write_claims.py", "write_figures.py", "write_picture.py"):
        _python(f"scripts/{script}")


if __name__ == "__main__":
    main()
