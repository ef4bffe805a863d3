"""Running the experiment of a paper that is described as data. docs/papers.md gives the keys."""
