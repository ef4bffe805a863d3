"""Running a plan on the workers of a Dask scheduler. docs/reference/clusters.md describes it.

Dask carries the messages and notices lost workers. Which worker does what is decided here, since
Dask has no way to say that a task needs a whole machine, which several workers may share.
"""
