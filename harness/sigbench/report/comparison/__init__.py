"""What changed between two runs, as text and Markdown."""
