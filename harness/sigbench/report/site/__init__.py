"""A static site of runs over time. docs/publishing.md describes it."""

from sigbench.report.site.publishing import publish

__all__ = ["publish"]
