"""Everything that a config can name. Built-ins are loaded the way a user's plugins are."""

from sigbench.catalog.entries import Implementation, Library, Platform, Scheme
from sigbench.catalog.index import Catalog
from sigbench.catalog.recipe import Recipe, resolve

__all__ = ["Catalog", "Implementation", "Library", "Platform", "Recipe", "Scheme", "resolve"]
