"""Arithmetic on figures, written in a paper's YAML. Python parses it, and never runs it."""

import ast
import math
import operator
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import Protocol, get_args

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.views import CellView
from sigbench.store.vocabulary import Evidence

MAX_CHARACTERS = 1000
MAX_NODES = 400
_STRONGEST_FIRST: tuple[Evidence, ...] = get_args(Evidence)


class Mistake(ValueError):
    """In a formula. Whoever catches it knows the file and the line."""


class Missing(Exception):
    """There is no such figure. The argument is the reason, as comparison.csv gives it."""


@dataclass(frozen=True)
class Quantity:
    """An estimate that keeps its unit and evidence through arithmetic."""

    estimate: Estimate
    unit: str = ""  # empty where arithmetic has changed it
    evidence: frozenset[Evidence] = frozenset()
    cells: tuple[CellView, ...] = ()  # those whose measurements went into it
    terms: tuple[int, ...] = ()  # of a constant that is a sum

    @property
    def value(self) -> float:
        return self.estimate.value

    @property
    def own_evidence(self) -> Evidence | None:
        """The weakest among our own figures in it; `published` if there are only those."""
        own = self.evidence - {"published"} or self.evidence
        return max(own, key=_STRONGEST_FIRST.index, default=None)


Term = Quantity | str

_ZERO = Quantity(Estimate(0))
_OPERATORS: dict[type[ast.AST], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: math.pow,
}
_EXTREMES: dict[str, Callable[[float, float], float]] = {"min": min, "max": max}
_NODES = (ast.BinOp, ast.UnaryOp, ast.USub, ast.Name, ast.Load, ast.Call, ast.keyword, *_OPERATORS)


class Scope(Protocol):
    def variable(self, name: str) -> Term: ...

    def call(self, name: str, arguments: Sequence[Term], named: Mapping[str, Term]) -> Quantity: ...


def _is_allowed(node: ast.AST) -> bool:
    if isinstance(node, ast.Constant):
        is_number = isinstance(node.value, int | float) and abs(node.value) < 1e100
        return isinstance(node.value, str) or is_number
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and all(word.arg for word in node.keywords)
    return isinstance(node, _NODES)


@lru_cache(maxsize=1024)
def parse(text: str) -> ast.expr:
    if len(text) > MAX_CHARACTERS:
        raise Mistake(f"over {MAX_CHARACTERS} characters; name its parts under `formulas`")
    try:
        with warnings.catch_warnings(action="ignore"):  # about Python, which this is not
            tree = ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        problem = error.msg if isinstance(error, SyntaxError) else "it cannot be read"
        raise Mistake(f"not a formula ({problem}); check its brackets and quotes") from None
    nodes = list(ast.walk(tree))
    if len(nodes) > MAX_NODES:
        raise Mistake("too long; name its parts under `formulas`")
    if not all(map(_is_allowed, nodes)):
        raise Mistake("a formula has only numbers, quoted names, + - * / // ** and calls")
    return tree


def combine(
    operation: Callable[[float, float], float], left: Quantity, right: Quantity, unit: str
) -> Quantity:
    try:
        estimate = left.estimate.combined(operation, right.estimate)
    except (ArithmeticError, ValueError):
        raise Missing("undefined") from None
    if not math.isfinite(estimate.value):
        raise Missing("undefined")
    cells = tuple(dict.fromkeys([*left.cells, *right.cells]))
    return Quantity(estimate, unit, left.evidence | right.evidence, cells)


def _as_number(term: Term) -> Quantity:
    if isinstance(term, Quantity):
        return term
    try:
        return combine(operator.add, Quantity(Estimate(float(term))), _ZERO, "")
    except (ValueError, Missing):
        raise Mistake(f"'{term}' is a name, where a number is needed") from None


def _common_unit(left: Quantity, right: Quantity) -> str:
    if left.unit and right.unit and left.unit != right.unit:
        raise Missing("undefined")
    return left.unit or right.unit


def _unit(operation: ast.operator, left: Quantity, right: Quantity) -> str:
    """Ticks stay ticks when added or scaled, so that none can pass for the paper's cycles."""
    if isinstance(operation, ast.Add | ast.Sub):
        return _common_unit(left, right)
    if isinstance(operation, ast.Mult) and not (left.unit and right.unit):
        return left.unit or right.unit
    return left.unit if isinstance(operation, ast.Div | ast.FloorDiv) and not right.unit else ""


def _first(choices: Sequence[ast.expr], scope: Scope) -> Term:
    for choice in choices[:-1]:
        try:
            return _term(choice, scope)
        except Missing:
            continue
    return _term(choices[-1], scope)


def _call(node: ast.Call, scope: Scope) -> Term:
    assert isinstance(node.func, ast.Name)
    name = node.func.id
    if name in ("first", *_EXTREMES) and (node.keywords or not node.args):
        raise Mistake(f"{name} takes one or more formulas, and no keys")
    if name == "first":
        return _first(node.args, scope)
    arguments = [_term(argument, scope) for argument in node.args]
    if name in _EXTREMES:
        return reduce(
            lambda left, right: combine(_EXTREMES[name], left, right, _common_unit(left, right)),
            map(_as_number, arguments),
        )
    named = {str(word.arg): _term(word.value, scope) for word in node.keywords}
    return scope.call(name, arguments, named)


def _term(node: ast.expr, scope: Scope) -> Term:
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.Constant(value=int(number) | float(number)):
            return Quantity(Estimate(float(number)))
        case ast.Name(id=name):
            return scope.variable(name)
        case ast.UnaryOp(operand=operand):
            inner = _as_number(_term(operand, scope))
            return combine(operator.sub, _ZERO, inner, inner.unit)
        case ast.BinOp(op=operation):
            left, right = (_as_number(_term(side, scope)) for side in (node.left, node.right))
            return combine(_OPERATORS[type(operation)], left, right, _unit(operation, left, right))
    assert isinstance(node, ast.Call)
    return _call(node, scope)


def evaluate(text: str, scope: Scope) -> Quantity:
    """Raises Missing if a figure that it needs is, and Mistake if it is wrongly written."""
    return _as_number(_term(parse(text), scope))
