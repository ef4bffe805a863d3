"""Reports, made from stored results alone. docs/reference/reports.md describes them."""

from sigbench.report.folder import write_reports
from sigbench.report.ownership import require_writable
from sigbench.report.summary import print_summary

__all__ = ["print_summary", "require_writable", "write_reports"]
