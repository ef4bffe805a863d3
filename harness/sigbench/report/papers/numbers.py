"""How published figures, ours and their differences are written."""

from collections.abc import Sequence

from sigbench.analysis.papers.definition import Check
from sigbench.analysis.papers.quantity import Quantity
from sigbench.report.digits import exact_place, last_place, number
from sigbench.store.results import Figure

PERCENT = "percent"  # as a published unit: differences are then in points
_LONGEST_LIST = 6


def _signed(text: str) -> str:
    return text.replace("-", "−")


def published_text(value: float, printed: str = "") -> str:
    """With the digits that it was given, and the trailing zeros that it was printed with."""
    text = f"{value:,.10f}".rstrip("0").rstrip(".")
    is_padded = "." in printed and printed.rstrip("0").rstrip(".") == text
    return _signed(printed if is_padded else text)


def our_text(ours: Quantity, scale: float = 1, brief: bool = False) -> str:
    """With the digits that its interval supports; if `brief`, no decimals past the third."""
    if ours.text:
        return ours.text
    value, (low, high) = ours.value / scale, (end / scale for end in ours.ends)
    if value == int(value) and abs(value) < 1000:
        return _signed(number(value))
    figure = Figure(metric="", value=value, low=low, high=high, unit="", evidence="measured")
    place = last_place(figure) if low < high else exact_place(value)
    return _signed(number(value, max(place, exact_place(value)) if brief else place))


def difference_text(published: float, ours: float, unit: str) -> str:
    change = ours - published
    if not change:
        return "0"
    if unit == PERCENT:
        return _signed(f"{change:+z.1f} pt")
    if not published:
        return _signed(f"{change:+,.6g}")
    share = 100 * change / abs(published)
    return _signed(f"{share:+z,.{int(abs(share) < 10)}f}%")


def stated_text(check: Check) -> str:
    if check.spans:
        text = " to ".join(dict.fromkeys(map(published_text, check.spans)))
    elif check.at_least is not None:
        text = f"at least {published_text(check.at_least)}"
    elif check.at_most is not None:
        text = f"at most {published_text(check.at_most)}"
    else:
        text = " / ".join(map(published_text, check.equals))
    return text and text + _suffix(check)


def tolerance_text(check: Check) -> str:
    if check.tolerance is None:
        return ""
    is_points = check.unit == "%" and not check.tolerance.endswith("%")
    return f"(±{check.tolerance}{' pt' * is_points})"


def _suffix(check: Check) -> str:
    return check.unit if check.unit in ("", "%", "×") else f" {check.unit}"


def values_text(check: Check, found: Sequence[Quantity | None]) -> str:
    """Each of a few, or the range of many. Empty if there are none."""
    known = sorted((each for each in found if each), key=lambda each: each.value)
    if not known:
        return ""
    if len(found) > _LONGEST_LIST and len(check.equals) < 2:
        text = " to ".join(dict.fromkeys(our_text(known[end], brief=True) for end in (0, -1)))
    else:
        text = " / ".join(our_text(each, brief=True) if each else "–" for each in found)
    return text + _suffix(check)
