"""`sigbench debug`: from a cell that fails to the place where it departs from its parent."""
