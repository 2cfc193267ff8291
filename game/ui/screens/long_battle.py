"""A longer battle's terms in sentences: its points, its reinforcements and its works."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.board.board import Arrival, Board, Objective
from game.content.sides import Side
from game.scenario.scenario import Terms
from game.text import say, sentence
from game.text.names import kind_name, listed, name_of
from game.ui.screens.objectives import objective_name


def worth(objective: Objective, terms: Terms) -> list[str]:
    """What it pays, a phrase for each way."""
    scorer = objective.scored_by or "either"
    pays = {
        f"points.{scorer}": objective.points,
        f"final_points.{scorer}": objective.final_points,
        "command": objective.command if "command" in terms.rules else 0,
    }
    return [say(f"options.worth.{way}", count=count) for way, count in pays.items() if count]


def further_terms(board: Board, terms: Terms) -> Iterator[str]:
    for group in dict.fromkeys(objective.group for objective in board.objectives if objective.group):
        names = listed(objective_name(each) for each in board.objectives if each.group == group)
        yield say("options.terms.group", objectives=names)
    for bounty in terms.bounties:
        side = name_of("armies", bounty.side)
        yield sentence("options.terms.bounty", side=side, step=bounty.per_step, heavy=bounty.per_heavy)
    if "butchers_bill" in terms.rules:
        limits = {"light_losses": terms.light_losses, "heavy_losses": terms.heavy_losses}
        yield from (say(f"options.terms.{name}", count=steps) for name, steps in limits.items() if steps is not None)
    for owner in Side:
        if works := [name_of("things", kind) for each, kind in terms.works if each is owner]:
            yield sentence("options.terms.works", side=name_of("armies", owner), works=counted(works))
    for arrival in sorted((each for each in board.arrivals if each.turn), key=lambda each: each.turn or 0):
        way, units = "by_ferry" if arrival.ferry else "by_land", arriving_units(arrival)
        yield say(f"options.terms.{way}", turn=arrival.turn, side=name_of("sides", arrival.side), units=units)


def arriving_units(arrival: Arrival) -> str:
    return counted(kind_name(arrival.side, kind) for kind in arrival.units)


def counted(names: Iterable[str]) -> str:
    return listed(say("options.terms.counted", name=name, count=count) for name, count in Counter(names).items())
