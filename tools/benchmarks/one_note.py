"""Veterans with armies of one note. Name one to `simulate` as `tools.benchmarks.one_note:horde`."""

from dataclasses import dataclass, replace
from random import Random

from game.ai import veteran
from game.content.catalogue import Category
from game.rules.actions import DONE, Action, Verb
from game.rules.army import MOST_TOKENS, Army
from game.rules.choice import Choice
from game.rules.components.battle import Phase
from game.rules.views.view import View

_USUAL_ORDERS = 6


@dataclass(frozen=True)
class OneNote:
    wants: tuple[str, ...]
    """Items of the catalogue, the most wanted first."""
    platoons: int = 1
    """It begins with these, to give orders and hold ground, and buys more only when it runs out of slots."""

    def __call__(self, view: View, rng: Random) -> Action | Choice:
        if view.phase is not Phase.RECRUIT or view.army is None:
            return veteran.decide(view, rng)
        missing = self.army(view.army).items[len(view.army.items) :]
        return Action(Verb.BUY, target=missing[0]) if missing else DONE

    def army(self, army: Army) -> Army:
        platoons = (item for item in army.catalogue.values() if item.category is Category.PLATOON)
        platoon = max(platoons, key=lambda item: (item.slots + sum(map(self.wants.count, item.units))) / item.cost)
        army = replace(army, items=(platoon.name,) * self.platoons)
        return _spent_on(army, (*self.wants, platoon.name, "grenade"))


def _spent_on(army: Army, wants: tuple[str, ...]) -> Army:
    while name := next((name for name in wants if _is_of_use(army, name)), None):
        army = army.plus(name)
    return army


def _is_of_use(army: Army, name: str) -> bool:
    return name in army.on_offer and (name != "star" or army.tokens < MOST_TOKENS)


tanks = OneNote(("tank", "halftrack", "car"))
snipers = OneNote(("sniper",))
horde = OneNote(("grenade", "rifle"))
stars = OneNote(("star", "grenade", "rifle"), platoons=3)


def armour(view: View, rng: Random) -> Action | Choice:
    """A veteran that spends a third of its points on vehicles, tanks first, and the rest on infantry and orders."""
    if view.phase is not Phase.RECRUIT or view.army is None:
        return veteran.decide(view, rng)
    missing = armoured(replace(view.army, items=())).items[len(view.army.items) :]
    return Action(Verb.BUY, target=missing[0]) if missing else DONE


def armoured(army: Army) -> Army:
    while army.points_left > army.budget * 2 / 3:
        army = army.plus(next(name for name in ("t34", "tank", "halftrack") if name in army.on_offer))
    army = _spent_on(army, ("storm_group", "assault_platoon"))
    while army.tokens < _USUAL_ORDERS and "star" in army.on_offer:
        army = army.plus("star")
    return _spent_on(army, ("diver", "grenade"))
