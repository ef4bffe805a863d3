"""Talking to a running driver."""

from sigbench.target.client import Target
from sigbench.target.link import Link, ProcessLink
from sigbench.target.protocol import Call, Randomness, Reply

__all__ = ["Call", "Link", "ProcessLink", "Randomness", "Reply", "Target"]
