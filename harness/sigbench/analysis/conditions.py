"""What must be equal before figures of two runs are joined in one line, or judged as a change."""

from sigbench.store import CellResult, Figure, RunInfo
from sigbench.store.facts import describe
from sigbench.store.metrics import SYNTHESISED

_NAMING_A_MACHINE = ("board", "cpu", "part", "counter")
_PASSING_STATES = ("celsius-", "throttled-", "pinned-to")  # they differ on one machine
# A history's line breaks at these, but a verdict need not wait: timed figures are judged only if
# they took turns, and exact ones do not depend on them.
_IRRELEVANT_TO_A_VERDICT = ("kernel", "governor", "turbo", "ram", "flash", "memory")
INCIDENTAL = (*_PASSING_STATES, *_IRRELEVANT_TO_A_VERDICT)
SYNTHESIS_FACTS = ("yosys", "vivado", "part", "directives")
_OF_A_BUILD = ("compiler", "flags", "ldflags", "library")


def machine_of(cell: CellResult) -> dict[str, str]:
    """The facts that tell one machine from another, but not from itself after an upgrade."""
    return {key: fact for key in _NAMING_A_MACHINE if (fact := getattr(cell.machine, key))}


def conditions_of(cell: CellResult, info: RunInfo) -> dict[str, str]:
    """Whatever else is stored that could move a figure while the sources stay the same."""
    facts = {
        **{
            key: fact
            for key, fact in cell.machine.stated().items()
            if key not in _NAMING_A_MACHINE and not key.startswith(_PASSING_STATES)
        },
        **{key: getattr(cell.build, key) for key in _OF_A_BUILD},
        "seed": cell.seed,
        "samples": info.config.get("samples"),
        "sigbench": info.version,
    }
    return {key: text for key, fact in sorted(facts.items()) if (text := describe(fact))}


def circumstances_of(cell: CellResult, figure: Figure) -> dict[str, str]:
    """For a verdict on one figure. Flags are absent: changing them is a change to be judged."""
    is_synthesised = figure.metric in SYNTHESISED
    facts = {
        key: describe(value)
        for key, value in cell.machine.stated().items()
        if not key.startswith(INCIDENTAL) and (is_synthesised or key not in SYNTHESIS_FACTS)
    }
    facts |= {"compiler": cell.build.compiler or ""}
    facts |= {"evidence": figure.evidence, "unit": figure.unit}
    if figure.n is not None:  # it comes from calls, and so from their inputs
        facts["seed"] = describe(cell.seed)
    if figure.metric == "speedup":
        facts["baseline"] = figure.details.baseline or ""
    return facts
