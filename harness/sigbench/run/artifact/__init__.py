"""`sigbench pack` and `repeat`: a run with all that it takes to make it again."""
