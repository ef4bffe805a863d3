"""Makes the runs in results/reference/, their reports, and the docs' figures that quote them.

    scripts/keep_runs.py [NAME ...]    runs these shipped configs and papers; by default, those kept
    scripts/keep_runs.py --render      measures nothing, and writes the reports and docs again

Commit first, and leave the machine alone while it times.
"""

import argparse
import gzip
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from reference_runs import REPORTS, RESULTS, ROOT, kept_names, kept_report_files

from sigbench.papers.files import shipped_papers
from sigbench.system.files import write_atomically
from sigbench.system.paths import CONFIGS

LONGEST_RUN_SECONDS = 12 * 3600


def shipped_names() -> list[str]:
    return [*sorted(path.stem for path in CONFIGS.glob("*.yaml")), *shipped_papers()]


def _python(*arguments: str) -> None:
    command = [sys.executable, *arguments]
    if subprocess.run(command, cwd=ROOT, timeout=LONGEST_RUN_SECONDS, check=False).returncode:
        sys.exit(f"`{' '.join(arguments)}` failed; mend that, and repeat the command")


def _compress(run: Path) -> None:
    for path in run.glob("*/*.json"):
        write_atomically(path.with_suffix(".json.gz"), gzip.compress(path.read_bytes(), mtime=0))
        path.unlink()


def _command(name: str, render: bool) -> list[str]:
    results = str(RESULTS / name)
    if name not in shipped_papers():
        return ["report", results] if render else ["run", name, "--results", results]
    command = ["reproduce", name, "--results", results]
    return [*command, "--render"] if render else command


def keep(name: str, render: bool) -> None:
    with TemporaryDirectory() as scratch:
        _python("-m", "sigbench", *_command(name, render), "--reports", scratch)
        files = kept_report_files(Path(scratch))
    _compress(RESULTS / name)
    shutil.rmtree(REPORTS / name, ignore_errors=True)
    for path, content in files.items():
        write_atomically(REPORTS / name / path, content)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--render", action="store_true")
    asked = parser.parse_args()
    known = kept_names() if asked.render else shipped_names()
    if unknown := set(asked.names) - set(known):
        parser.error(f"unknown name {min(unknown)}; choose from {', '.join(known)}")
    for name in asked.names or kept_names():
        keep(name, asked.render)
    for script in ("write_claims.py", "write_figures.py", "write_picture.py"):
        _python(f"scripts/{script}")


if __name__ == "__main__":
    main()
