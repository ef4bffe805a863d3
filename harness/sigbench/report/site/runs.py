"""The folders of runs: runs/ID/ for every one, and latest/NAME/ for the newest of each name."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench import __version__
from sigbench.report import write_reports
from sigbench.report.site.archive import ARCHIVE, Incoming, damage, holds_private_text, unpacked
from sigbench.report.site.entries import (
    VERSION,
    ClaimEntry,
    PaperEntry,
    RunEntry,
    read_entry,
    summarise,
    write_entry,
)
from sigbench.report.site.folder import ORIGIN, SiteFolder, path_name
from sigbench.store import Run, load_run
from sigbench.store.vocabulary import PAPER_KEY
from sigbench.system.files import write_atomically
from sigbench.system.paths import state_dir

REPORT = "report.html"


def _write_paper(run: Run, run_id: str, folder: Path) -> PaperEntry:
    # Importing these takes a second, which most runs need not wait for.
    from sigbench.analysis.papers.study import stored_study
    from sigbench.report.papers.claim_tables import reason_of
    from sigbench.report.papers.writing import write_paper_reports

    claims = [
        ClaimEntry(
            number=claim.number,
            says=claim.definition.says,
            finding=claim.finding,
            reason=reason_of(claim),
        )
        for claim in write_paper_reports(run, folder, id_on_site=run_id)
    ]
    study = stored_study(run)
    assert study
    paper = study.paper
    return PaperEntry(name=paper.name, citation=paper.citation, is_quick=study.quick, claims=claims)


def _write_reports(source: Path, run_id: str, folder: Path) -> RunEntry:
    run = load_run(source)
    paper = _write_paper(run, run_id, folder) if PAPER_KEY in run.info.config else None
    if not paper:
        write_reports([run], folder, id_on_site=run_id)
    return summarise(run_id, run, source, paper)


def _derive(source: Path, run_id: str, folder: Path) -> tuple[RunEntry, dict[str, bytes]]:
    """Writes the run's page. Gives its entry, and what its archive has besides the run."""
    with TemporaryDirectory(prefix="sigbench-") as temporary:
        entry = _write_reports(source, run_id, Path(temporary))
        write_atomically(folder / REPORT, Path(temporary, REPORT).read_bytes())
        return entry, {"results.csv": Path(temporary, "results.csv").read_bytes()}


def add_run(site: SiteFolder, run: Incoming, run_id: str) -> None:
    with site.staging(site.path / "runs" / run_id) as staged:
        entry, extras = _derive(run.folder, run_id, staged)
        write_entry(staged, entry)
        run.pack(staged / ARCHIVE, extras)


def entry_of(site: SiteFolder, run_id: str) -> RunEntry:
    """Makes again what is missing from the run's folder, or is of an earlier release."""
    folder = site.path / "runs" / run_id
    archive = folder / ARCHIVE
    if not archive.is_file():
        raise damage(archive, "missing")
    if (folder / REPORT).is_file() and (entry := read_entry(folder)):
        return entry
    with unpacked(archive) as source:
        entry, extras = _derive(source, run_id, folder)
        if holds_private_text(archive, run := Incoming.checked(source)):
            original = state_dir() / "withheld" / f"{run_id}.zip"
            write_atomically(original, archive.read_bytes())
            site.withheld.append(original)
            run.pack(archive, extras)
    write_entry(folder, entry)  # last, so that an interruption leaves all this to be done again
    return entry


def write_latest(site: SiteFolder, name: str, run_id: str) -> str:
    """Returns the folder's path within the site."""
    place = f"latest/{path_name(name)}"
    origin = f"{place}/{ORIGIN}"
    stated = f"runs/{run_id}\nsigbench {__version__}\nentries {VERSION}\n"
    if (site.path / origin).is_file() and (site.path / origin).read_bytes() == stated.encode():
        return place
    archive, obstacles = site.path / "runs" / run_id / ARCHIVE, len(site.in_the_way)
    with unpacked(archive) as source, TemporaryDirectory(prefix="sigbench-") as temporary:
        _write_reports(source, run_id, Path(temporary))
        paths = [*Path(temporary).glob("[!.]*.*"), *Path(temporary).glob("[!.]*/*")]
        files = {f"{place}/{path.relative_to(temporary)}": path for path in paths}
        site.write(origin, f"unfinished\nsigbench {__version__}\n")
        for file, path in files.items():
            site.write(file, path.read_bytes())
    site.keep_only(place, [origin, *files])
    if len(site.in_the_way) == obstacles:  # otherwise the next publication tries again
        site.write(origin, stated)
    return place
