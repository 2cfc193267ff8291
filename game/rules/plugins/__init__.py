"""Rules that only some games have. Each is a module that joins the named points of `rules.points` when imported.

`features` come with what a map has, and `options` are switched on by name. Features join first, so options amend them.
"""

from importlib import import_module
from pkgutil import iter_modules

from game.rules.plugins import features, options

for _package in (features, options):
    for _module in sorted(module.name for module in iter_modules(_package.__path__)):
        import_module(f"{_package.__name__}.{_module}")
