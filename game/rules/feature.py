"""How a folder of `game/features` declares itself: when it is in play, and when its handlers run."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import IntEnum
from importlib import import_module
from typing import Protocol, TypeVar

from game.content.library import Library
from game.resources import FEATURE_FOLDER, feature_files
from game.scenario.scenario import Scenario

Handler = TypeVar("Handler")
Handler_contra = TypeVar("Handler_contra", contravariant=True)


class Order(IntEnum):
    """When a handler runs among those of its hook, lowest first. A later one amends the answers of the earlier.

    Handlers of equal order must leave the same state whichever runs first. Add or subtract a little where they would
    not. Their names then decide only the order of lines in the log and of the listed actions.
    """

    CORE = 0
    ABILITY = 100
    SCENARIO = 200
    OPTION = 300
    CARD = 400
    LAST = 500


class SupportsHandlers(Protocol[Handler_contra]):
    """What a feature needs of a `Hook`."""

    def add(self, handler: Handler_contra, feature: "Feature", order: int) -> None: ...


FEATURES: dict[str, "Feature"] = {}
OPTIONS: dict[str, "OptionalRule"] = {}
"""The optional rules, in the order of the manual."""
# Every call of a hook looks its handlers up by such a set, and that is quickest when equal sets are one object.
_FEATURE_SETS: dict[frozenset[str], frozenset[str]] = {}


@dataclass(frozen=True, eq=False)
class Feature:
    """A named set of handlers. Games in which it is not in play never call them."""

    name: str
    order: int
    when: Callable[[Scenario], object] | None = None
    """Whether a battle's board and rules bring it into play. None for always."""

    def __post_init__(self) -> None:
        if FEATURES.setdefault(self.name, self) is not self:
            raise ValueError(f"There are two features called {self.name!r}")

    def on(self, hook: SupportsHandlers[Handler], order: int | None = None) -> Callable[[Handler], Handler]:
        """Return a decorator that adds a handler to the hook, by default at this feature's order."""

        def add(handler: Handler) -> Handler:
            hook.add(handler, self, self.order if order is None else order)
            return handler

        return add

    def is_in_play(self, scenario: Scenario) -> bool:
        return self.when is None or bool(self.when(scenario))


@dataclass(frozen=True, eq=False)
class OptionalRule(Feature):
    """A feature that is switched on by name. The keys of `needs` and `matters_with` are under `options.features`."""

    order: int = Order.OPTION
    _: KW_ONLY
    source: str
    """The game that it follows, by which the menu groups it."""
    number: int
    """Its place in the menu and the manual."""
    needs_rules: tuple[str, ...] = ()
    needs: Mapping[str, Callable[[Scenario], object]] = field(default_factory=dict)
    """What the map must have for it to be allowed."""
    matters_with: Mapping[str, Callable[[Scenario, Library], object]] = field(default_factory=dict)
    """Without these it does nothing, so it is allowed but not offered."""
    brings: tuple[Feature, ...] = ()
    """Other features that come into play with it."""

    def __post_init__(self) -> None:
        super().__post_init__()
        rules = sorted([*OPTIONS.values(), self], key=lambda rule: rule.number)
        OPTIONS.clear()
        OPTIONS.update({rule.name: rule for rule in rules})

    def is_in_play(self, scenario: Scenario) -> bool:
        return self.name in scenario.terms.rules


CORE = Feature("core", Order.CORE)


def features_in_play(scenario: Scenario) -> frozenset[str]:
    """Return the names of the features that are in play in one part of a campaign."""
    brought = [feature.name for rule in scenario.terms.rules for feature in OPTIONS[rule].brings]
    names = frozenset([name for name, feature in FEATURES.items() if feature.is_in_play(scenario)] + brought)
    return _FEATURE_SETS.setdefault(names, names)


def load_features(part: str) -> None:
    """Import one part of every feature that has it: `rules`, `ai` or `ui`."""
    for path in feature_files(f"{part}.py"):
        import_module(".".join(("game.features", *path.parent.relative_to(FEATURE_FOLDER).parts, part)))
