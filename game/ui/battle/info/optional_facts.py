"""What the optional rules, and the features of longer battles, add to what is said of a square or a purchase."""

from collections import Counter
from collections.abc import Iterator

from game.board.board import Arrival, Objective
from game.board.places import Place
from game.board.terrain import Terrain
from game.content.sides import Side
from game.features.options.command.rules import arrivals_to_come, decks_of
from game.features.scenario.works.rules import all_works
from game.features.victory.scoring.rules import is_scored
from game.rules.views.view import View
from game.text import capital, say
from game.text.names import card_name, listed, name_of, place_name
from game.ui.battle.info.widgets import fact
from game.ui.descriptions import arriving_units, counted, objective_name
from game.ui.kit import Widget

Fact = tuple[str, str, str]
"""A name, a few words, and the rule that says more."""

_TERRAIN_RULES = {Terrain.OPEN: "debris", Terrain.RUBBLE: "bogging", Terrain.HILL: "heights", Terrain.BALKA: "steppe"}


def things_on(view: View, square: Place) -> Iterator[Fact]:
    for work in all_works(view.world):
        if work.square == square:
            yield capital(name_of("things", work.kind)), say(f"battle.square.works.{work.kind}"), "works"
    yield from (_arrival(arrival) for arrival in arrivals_to_come(view.world) if square in arrival.squares)
    if square in view.board.landings and "ferry" in view.terms.rules:
        yield say("options.square.landing.name"), say("options.square.landing.text"), "ferry"
    for slope in view.board.slopes if "steppe" in view.terms.rules else ():
        if square in (slope.low, slope.high):
            side, other = ("foot", slope.high) if square == slope.low else ("top", slope.low)
            words = say(f"options.square.{slope.slant}.{side}", other=place_name(view.board.grid.name(other)))
            yield say(f"options.square.{slope.slant}.name"), words, "steppe"


def terrain_rule(view: View, square: Place) -> str | None:
    """The optional rule in play that changes this terrain."""
    rule = _TERRAIN_RULES.get(view.ground.terrain_at(square))
    return rule if rule in view.terms.rules and not (rule == "debris" and view.board.is_sewer(square)) else None


def worth_of(view: View, objective: Objective) -> Iterator[str]:
    scorer, rules = objective.scored_by or "either", view.terms.rules
    for way, count in (("points", objective.points), ("final_points", objective.final_points)):
        if count:
            yield say(f"options.objective.{way}", count=count, side=say(f"options.objective.scorers.{scorer}"))
    others = [each for each in view.board.objectives if each.group == objective.group and each != objective]
    if objective.group and others:
        yield say("options.objective.group", others=listed(map(objective_name, others)))
    if objective.command and "command" in rules:
        yield say("options.objective.command", count=objective.command)
    if objective.summit and "heights" in rules:
        yield say("options.objective.summit")


def deck_contents(view: View, side: Side, deck: str) -> Iterator[Widget]:
    for card, count in Counter(decks_of(view.world, side)[deck]).items():
        yield fact(f"{counted([card_name(card)] * count)}.", view.library.cards[card].text)


def _arrival(arrival: Arrival) -> Fact:
    way, side = "by_ferry" if arrival.ferry else "by_land", name_of("sides", arrival.side)
    if arrival.turn:
        words = say(f"options.terms.{way}", side=side, turn=arrival.turn, units=arriving_units(arrival))
        return say("options.square.arrival"), words, "arrivals"
    words = say(f"options.square.entry.{way}", side=side)
    price = say("options.square.entry.surcharge", count=arrival.surcharge) if arrival.surcharge else ""
    return say("options.square.entry.name"), f"{words} {price}".strip(), "command"


def standing(view: View, objective: Objective) -> str:
    """Who controls it, and who would if the turn ended now."""
    now, then = view.objectives[objective.name], view.objectives_if_settled[objective.name]
    rank = say("battle.objective.primary" if objective.primary else "battle.objective.secondary")
    parts = [*([rank] if not is_scored(view.world) else []), *worth_of(view, objective)]
    parts.append(say(f"battle.objective.now.{now or 'nobody'}"))
    return " ".join([*parts, say(f"battle.objective.then.{then or 'nobody'}")] if then is not now else parts)
