"""The main tables as Markdown that fits the summary of one step of GitHub Actions."""

from collections.abc import Iterator, Sequence

from sigbench.analysis.results import Results
from sigbench.report.formats.markdown import escape, table_lines
from sigbench.report.outline import main_tables
from sigbench.report.wording import warnings
from sigbench.store import Run
from sigbench.system.text import counted

MOST_BYTES = 1_000_000  # GitHub drops a summary of over 1 MiB, without failing the step
_MOST_ROWS = 1000


def _blocks(runs: Sequence[Run]) -> Iterator[str]:
    results = Results(runs)
    views = results.cells
    names = ", ".join(dict.fromkeys(run.info.name for run in runs))
    passed = sum(run.passed for run in results.runs)
    tally = f"{counted(passed, 'cell')} passed, {len(views) - passed:,} failed."
    yield f"## sigbench: {escape(names[:200])}\n\n{tally}\n"
    yield from (f"> **Warning.** {escape(warning)}\n" for warning in warnings(results))
    for table in main_tables(views):
        yield "\n".join(table_lines(table.shortened(_MOST_ROWS)))


def render(runs: Sequence[Run], most_bytes: int = MOST_BYTES) -> str:
    """A table is kept with its notes or not at all. Failures come first."""
    kept, left_out, room = [], 0, most_bytes - 200  # for the last line
    for block in _blocks(runs):
        if (size := len(block.encode(errors="replace")) + 1) <= room:
            kept.append(block)
            room -= size
        else:
            left_out += 1
    if left_out:
        kept.append(f"**No room for {counted(left_out, 'table')}**; the report has them all.\n")
    return "\n".join(kept)
