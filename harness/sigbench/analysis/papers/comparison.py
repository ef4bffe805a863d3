"""Our figure for each published cell, by the paper's rules and formulas."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.papers.formulas import Missing, Mistake, Quantity, Term, evaluate
from sigbench.analysis.papers.lookups import FUNCTIONS, Request
from sigbench.analysis.papers.published import KEYS, Row
from sigbench.analysis.papers.study import Study
from sigbench.inputs.document import Place
from sigbench.inputs.names import normalise, suggest
from sigbench.store.results import CellId
from sigbench.store.vocabulary import DEFAULT_BUILD

OUR_KEYS = ("scheme", "implementation", "platform", "build", "operation")
QUOTED = ("related-work", "not-a-measurement")  # formulas take these as published
PERCENT = "percent"  # as a published unit: differences are then in points
PROSE = "text"  # as a published `table`: the figure stands in none
_DEEPEST = 12


@dataclass
class Treatment:
    """What the rules say of one cell."""

    variables: dict[str, str]
    formula: str = ""
    place: Place = ("cells",)  # of the formula
    reason: str = ""
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Counterpart:
    """What we have for one published cell."""

    row: Row
    ours: Quantity | None
    reason: str  # why there is none
    notes: Sequence[str]  # from the paper's rules


def difference(published: float, ours: float, unit: str) -> tuple[float, str]:
    """How far ours is above the published figure: in %, in points, or plainly if that is zero."""
    if unit == PERCENT:
        return ours - published, "pt"
    return (100 * (ours - published) / abs(published), "%") if published else (ours, "")


def _text(term: Term) -> str:
    return term if isinstance(term, str) else f"{term.value:g}"


def _quoted(row: Row) -> Quantity:
    if row.value is None:
        raise Missing("not-published")
    return Quantity(Estimate(row.value), row.unit, frozenset(["published"]))


class Comparison:
    def __init__(self, study: Study, look_up: Callable[[Request], Quantity]) -> None:
        self.study, self.look_up = study, look_up
        self._by_keys = {tuple(normalise(row.fields[k]) for k in KEYS): row for row in study.rows}
        self._counterparts: dict[Row, Counterpart] = {}
        self._depth = 0
        self.treatments = {
            row: Treatment({"build": DEFAULT_BUILD} | {k: row.fields[k] for k in KEYS[1:-1]})
            for row in study.rows
        }
        for index, rule in enumerate(study.paper.cells):
            for row in study.select(rule.where, ("cells", index)):
                treatment = self.treatments[row]
                treatment.variables |= rule.use
                treatment.notes += [rule.note] if rule.note else []
                if rule.ours or rule.reason:
                    treatment.formula, treatment.reason = rule.ours or "", rule.reason or ""
                    treatment.place = ("cells", index, "ours")

    def row_like(self, row: Row, changes: Mapping[str, str]) -> Row:
        keys = [changes.get(key, row.fields[key]) for key in KEYS]
        if found := self._by_keys.get(tuple(map(normalise, keys))):
            return found
        raise Mistake(f"the paper has no cell {', '.join(keys)}; name all the keys that differ")

    @contextmanager
    def nested(self) -> Iterator[None]:
        if self._depth == _DEEPEST:
            raise Mistake("it depends on itself; break the circle")
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def work_out(
        self,
        formula: str,
        row: Row,
        place: Place,
        variables: Mapping[str, str] | None = None,
        as_published: bool = False,
    ) -> Quantity:
        """The formula's value; with `as_published`, from the paper's own cells instead of ours."""
        known = {**self.treatments[row].variables, **(variables or {})}
        try:
            with self.nested():
                return evaluate(formula, _Scope(self, row, known, as_published))
        except Mistake as mistake:
            raise self.study.error(place, f"for the cell {row}: {mistake}") from None

    def counterpart(self, row: Row) -> Counterpart:
        if row not in self._counterparts:
            treatment = self.treatments[row]
            ours, reason = None, treatment.reason
            if not treatment.formula and not reason:
                raise self.study.error(
                    treatment.place,
                    f"no rule gives `ours` or a `reason` for the cell {row} "
                    f"({self.study.paper.published}:{row.line}); add one",
                )
            if not reason:
                try:
                    ours = self.work_out(treatment.formula, row, treatment.place)
                except Missing as missing:
                    reason = str(missing)
            if ours and not ours.evidence - {"published"}:
                raise self.study.error(
                    treatment.place, f"ours for the cell {row} reads nothing of the run; use figure"
                )
            self._counterparts[row] = Counterpart(
                row, ours, reason, treatment.notes if ours else ()
            )
        return self._counterparts[row]


@dataclass(frozen=True)
class _Scope:
    comparison: Comparison
    row: Row
    variables: Mapping[str, str]
    as_published: bool

    def variable(self, name: str) -> Term:
        formulas = self.comparison.study.paper.formulas
        if name in self.variables:
            return self.variables[name]
        if name not in formulas:
            raise Mistake(f"unknown name {name}; {suggest(name, [*self.variables, *formulas])}")
        with self.comparison.nested():
            return evaluate(formulas[name], self)

    def call(self, name: str, arguments: Sequence[Term], named: Mapping[str, Term]) -> Quantity:
        if name not in (known := ["cell", "published", "first", "min", "max", *FUNCTIONS]):
            raise Mistake(f"unknown function {name}; {suggest(name, known)}")
        keys = OUR_KEYS if name in FUNCTIONS else KEYS
        if unknown := [key for key in named if key not in keys]:
            raise Mistake(f"{name} has no key {unknown[0]}; {suggest(unknown[0], keys)}")
        changes = {key: _text(term) for key, term in named.items()}
        if name in FUNCTIONS:
            return self._from_run(name, arguments, {**self.variables, **changes})
        if arguments:
            raise Mistake(f'{name} takes only keys, as in {name}(metric="cycles")')
        row = self.comparison.row_like(self.row, changes)
        if self.as_published and normalise(row.fields["table"]) == PROSE:
            raise Missing("not-published")
        if name == "published" or self.as_published:
            return _quoted(row)
        counterpart = self.comparison.counterpart(row)
        if counterpart.reason in QUOTED:
            return _quoted(row)
        if counterpart.ours is None:
            raise Missing(counterpart.reason)
        return replace(counterpart.ours, unit=counterpart.ours.unit or row.unit)

    def _from_run(self, name: str, terms: Sequence[Term], keys: Mapping[str, str]) -> Quantity:
        _, types, least = FUNCTIONS[name]
        usage = Mistake(f"{name} takes ({', '.join(kind.__name__ for kind in types)})")
        if not least <= len(terms) <= len(types):
            raise usage
        try:
            arguments = tuple(kind(_text(term)) for kind, term in zip(types, terms, strict=False))
        except ValueError:
            raise usage from None
        if self.as_published:
            raise Missing("not-published")
        cell = CellId(**{key: keys[key] for key in OUR_KEYS[:-1]})
        return self.comparison.look_up(Request(name, arguments, cell, keys["operation"]))
