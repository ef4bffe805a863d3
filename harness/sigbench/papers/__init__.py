"""Running the experiment of a paper that is described as data. See docs/reference/papers.md."""
