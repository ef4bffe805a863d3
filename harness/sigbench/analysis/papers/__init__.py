"""A paper's published figures and claims, held against a run."""
