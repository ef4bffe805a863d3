"""Processes, the cache, paths, tools, git and templates: what every stage may use."""
