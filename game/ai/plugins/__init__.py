"""How the computer plays the rules that only some games have. Each module joins `ai.points` when imported.

The modules are named as in `rules.plugins`. A rule that only changes the odds of an attack needs none.
"""

from importlib import import_module
from pkgutil import iter_modules

from game.ai.plugins import features, options

for _package in (features, options):
    for _module in sorted(module.name for module in iter_modules(_package.__path__)):
        import_module(f"{_package.__name__}.{_module}")
