"""Talking to a running driver."""

from sigbench.target.calls import Call, Randomness, Reply
from sigbench.target.client import Target
from sigbench.target.link import Link, ProcessLink

__all__ = [
    "Call",
    "Link",
    "ProcessLink",
    "Randomness",
    "Reply",
    "Target",
]
