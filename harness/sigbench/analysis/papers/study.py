"""A paper with its published figures: read from its folder, or from the run that it was kept in."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import JsonValue, ValidationError

from sigbench.analysis.papers.definition import Paper, Where
from sigbench.analysis.papers.published import Row, read_rows
from sigbench.inputs.document import Document, Place
from sigbench.inputs.names import suggest
from sigbench.store.results import Run
from sigbench.store.vocabulary import PAPER_KEY
from sigbench.system.errors import UserError


@dataclass(frozen=True, eq=False)
class Study:
    paper: Paper
    csv: str
    quick: bool
    document: Document | None = None  # None if it was read from a run

    def error(self, place: Place, message: str) -> UserError:
        if self.document:
            return self.document.error(place, message)
        return UserError(
            f"the stored paper {self.paper.name}, at {'.'.join(map(str, place))}: {message}; "
            "`sigbench reproduce --render` replaces it"
        )

    @cached_property
    def published(self) -> list[Row]:
        folder = self.document.path.parent if self.document else Path()
        return read_rows(self.csv, str(folder / self.paper.published), is_stored=not self.document)

    @cached_property
    def rows(self) -> list[Row]:
        """The published cells, then those that we add."""
        rows = list(self.published)
        for index, addition in enumerate(self.paper.added):
            renamed = {str(key): name for key, name in addition.rename.items()}
            rows += [
                Row({**row.fields, **renamed, "printed": "", "note": ""}, None, row.line)
                for row in self._select(self.published, addition.where, ("added", index))
            ]
        return rows

    def _select(self, rows: list[Row], where: Where, place: Place) -> list[Row]:
        for key, patterns in where.items():
            for pattern in patterns:
                if not any(row.is_in({key: [pattern]}) for row in rows):
                    known = dict.fromkeys(row.fields[key] for row in rows)
                    message = f"no cell has the {key} '{pattern}'; {suggest(pattern, known)}"
                    raise self.error((*place, "where", key), message)
        if found := [row for row in rows if row.is_in(where)]:
            return found
        raise self.error((*place, "where"), "no cell has all of these together; drop a condition")

    def select(self, where: Where, place: Place) -> list[Row]:
        """The cells that match; none would be a slip of the pen. `place` holds the `where`."""
        return self._select(self.rows, where, place)

    def stored(self) -> dict[str, JsonValue]:
        """What goes into the run, so that its reports need nothing else."""
        definition = self.paper.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        return {PAPER_KEY: {"definition": definition, "published": self.csv, "quick": self.quick}}


def stored_study(run: Run) -> Study | None:
    stored = run.info.config.get(PAPER_KEY)
    if not isinstance(stored, dict):
        return None
    try:
        paper = Paper.model_validate(stored.get("definition"))
    except ValidationError as error:
        raise UserError(
            f"the paper in run {run.info.name} cannot be read ({error.errors()[0]['msg']}); "
            "upgrade sigbench, or replace it with `sigbench reproduce --render`"
        ) from None
    return Study(paper, str(stored.get("published")), bool(stored.get("quick")))
