"""Names, flags and sentences for objectives, a battle's terms and its players, shared by all screens."""

from collections import Counter
from collections.abc import Iterable, Iterator

from PIL import Image

from game.board.board import Arrival, Board, Objective
from game.content.sides import Side
from game.painting.sprites import sprite
from game.scenario.scenario import Terms
from game.text import capital, has_text, say, sentence
from game.text.names import kind_name, listed, name_of


def objective_name(objective: Objective) -> str:
    return capital(name_of("objectives", objective.name))


def by_worth(objectives: Iterable[Objective]) -> list[Objective]:
    """Those that score every turn, then those that score at the end, then the rest."""
    return sorted(objectives, key=lambda objective: (-objective.points, -objective.final_points, -objective.command))


def flag(objective: Objective, controller: Side | None = None) -> Image.Image:
    return sprite(flag_sprite(objective, controller))


def flag_sprite(objective: Objective, controller: Side | None) -> str:
    return f"flag_{controller or 'neutral'}" + ("_primary" if objective.primary else "")


def first_flag(objective: Objective) -> Image.Image:
    """As it flies when the battle begins."""
    return flag(objective, Side(objective.held_by) if objective.held_by else None)


def prizes(board: Board, terms: Terms) -> Iterator[tuple[list[Objective], str]]:
    """The objectives with what they pay, if anything. A group has one entry, since it pays once."""
    groups: dict[object, list[Objective]] = {}
    for objective in by_worth(board.objectives):
        groups.setdefault(objective.group or objective, []).append(objective)
    for group in groups.values():
        scorer = group[0].scored_by or "either"
        scores = {way: max(getattr(each, way) for each in group) for way in ("points", "final_points")}
        pays = [say(f"options.worth.{way}.{scorer}", count=count) for way, count in scores.items() if count]
        if pays and len(group) > 1:
            pays = [say("options.worth.together", pays=listed(pays))]
        if "command" in terms.rules and (command := sum(each.command for each in group)):
            pays.append(say("options.worth.command", count=command))
        yield group, listed(pays)


def further_terms(board: Board, terms: Terms) -> Iterator[str]:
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


def player_name(who: str) -> str:
    """Somebody's own bot goes by the name that it was given."""
    return say(f"ui.players.{who}.name") if has_text(f"ui.players.{who}.name") else who
