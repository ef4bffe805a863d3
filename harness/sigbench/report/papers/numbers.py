"""How published figures, ours and their differences are written."""

from collections.abc import Sequence

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.papers.comparison import difference
from sigbench.analysis.papers.definition import Check
from sigbench.analysis.papers.formulas import Quantity
from sigbench.report.digits import number

_LONGEST_LIST = 6


def _signed(text: str) -> str:
    return text.replace("-", "−")


def published_text(value: float, printed: str = "") -> str:
    """The value with the digits that it was given, and any zeros that it was printed with."""
    text = f"{value:,.10f}".rstrip("0").rstrip(".")
    is_padded = "." in printed and printed.rstrip("0").rstrip(".") == text
    return _signed(printed if is_padded else text)


def our_text(ours: Quantity, scale: float = 1, brief: bool = False) -> str:
    """Our figure with the digits that it supports; if `brief`, no decimals past the third."""
    if len(ours.terms) > 1:
        return f"{sum(ours.terms)} = {' + '.join(map(str, ours.terms))}"
    estimate = ours.estimate.mapped(lambda each: each / scale)
    value, place = estimate.value, estimate.last_place()
    if value == int(value) and abs(value) < 1000:
        return _signed(number(value))
    return _signed(number(value, max(place, Estimate(value).last_place()) if brief else place))


def difference_text(published: float, ours: float, unit: str) -> str:
    change, kind = difference(published, ours, unit)
    if not change:
        return "0"
    if kind == "%":
        return _signed(f"{change:+z,.{1 if abs(change) < 10 else 0}f}%")
    return _signed(f"{change:+z.1f} {kind}" if kind else f"{change:+,.6g}")


def _labelled(check: Check, texts: Sequence[str], labels: Sequence[str]) -> str:
    if len(texts) == 1 or not labels:
        return " / ".join(texts) + _suffix(check)
    suffixed = (text if text == "–" else text + _suffix(check) for text in texts)
    return "; ".join(f"{label}: {text}" for label, text in zip(labels, suffixed, strict=True))


def stated_text(check: Check, labels: Sequence[str] = ()) -> str:
    if check.spans:
        return " to ".join(dict.fromkeys(map(published_text, check.spans))) + _suffix(check)
    if check.at_least is not None:
        return f"at least {published_text(check.at_least)}{_suffix(check)}"
    if check.at_most is not None:
        return f"at most {published_text(check.at_most)}{_suffix(check)}"
    return _labelled(check, [*map(published_text, check.equals)], labels) if check.equals else ""


def tolerance_text(check: Check) -> str:
    if check.tolerance is None:
        return ""
    is_points = check.unit == "%" and not check.tolerance.endswith("%")
    return f"(±{check.tolerance}{' pt' if is_points else ''})"


def _suffix(check: Check) -> str:
    return check.unit if check.unit in ("", "%", "×") else f" {check.unit}"


def values_text(check: Check, found: Sequence[Quantity | None], labels: Sequence[str] = ()) -> str:
    """The text gives each of a few values, the range of many, or nothing for none."""
    known = sorted((each for each in found if each), key=lambda each: each.value)
    if not known:
        return ""
    if len(found) > _LONGEST_LIST and len(check.equals) < 2:
        ends = dict.fromkeys(our_text(known[end], brief=True) for end in (0, -1))
        return " to ".join(ends) + _suffix(check)
    return _labelled(check, [our_text(at, brief=True) if at else "–" for at in found], labels)
