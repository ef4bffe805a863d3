"""A static site of runs over time. docs/publishing.md describes it."""

from sigbench.report.site.publishing import Published, publish

__all__ = ["Published", "publish"]
