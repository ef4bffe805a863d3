"""A static site of runs over time. docs/reference/site.md describes it."""

from sigbench.report.site.publishing import publish

__all__ = ["publish"]
