"""A paper's tables, charts and verdicts, drawn beside ours."""
