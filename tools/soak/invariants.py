"""What must hold at every decision. Each check raises `Breach` if it does not."""

from itertools import permutations
from random import Random

from game import Game, IllegalAction
from game.board.places import Place, has
from game.content.sides import Side
from game.content.units import UnitClass
from game.features.abilities.scout.rules import Scout
from game.features.scenario.works.rules import works_of
from game.rules.actions import Action
from game.rules.checks import total
from game.rules.components.units import Aboard, Concealed, Decoy, Position, Strength
from game.rules.queries import carrier_of, has_ability, id_of, kind_of, side_of
from game.rules.refusals import Refusal
from game.rules.snapshots import Entity
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.scenario.scenario import WorkKind
from tools.soak.choosing import random_action, stray_actions


class Breach(Exception):
    """Something that must always hold does not."""


def insist(holds: object, what: str) -> None:
    if not holds:
        raise Breach(what)


def check_units(game: Game) -> None:
    """Read from the components, since it runs at every decision and views would take most of the time."""
    world = game.state.world
    traps = works_of(world, WorkKind.TANK_TRAP)
    first_there: dict[Place, Entity] = {}
    for unit, position in world.query(Position):
        place, kind = position.place, kind_of(world, unit)
        other, under_water = first_there.setdefault(place, unit), world.grid.is_submerged(place)
        faults = {
            "shares its place": other != unit and not (under_water and side_of(world, other) is side_of(world, unit)),
            "is concealed under water": under_water and world.has(unit, Concealed),
            "is a decoy in plain sight": world.has(unit, Decoy) and not world.has(unit, Concealed),
            "cannot stand where it is": not has(world.ground.footing[kind.gait], place),
            "is on a tank trap": kind.unit_class is not UnitClass.INFANTRY and has(traps, place),
            "has too few or too many steps": not 1 <= world.get(unit, Strength).steps <= kind.steps,
        }
        if any(faults.values()):
            raise Breach(f"{id_of(world, unit)} {next(filter(faults.get, faults))}")
    for unit in world.holders(Aboard):
        rides = world.has(carrier_of(world, unit), Position) and not world.has(unit, Position)
        insist(rides, f"{id_of(world, unit)} is aboard, but not in a vehicle on the board")


def check_sight(game: Game) -> None:
    """It is the same both ways, and leaves nobody concealed who should have been spotted."""
    public = game.view(None)
    units = [unit for side in Side for unit in game.view(side).units.values() if unit.side is side]
    standing = [(unit.place, unit) for unit in units if unit.place is not None]
    for (origin, watcher), (place, unit) in permutations(standing, 2):
        if not has(public.ground.sight.scope(origin), place):
            continue
        there, back = public.sight(origin, place), public.sight(place, origin)
        alike = bool(there.refusal) == bool(back.refusal) and total(there.penalties) == total(back.penalties)
        insist(alike, f"sight between {watcher.square} and {unit.square} is not symmetric")
        if unit.concealed and unit.side is not watcher.side:
            insist(not _spots(public, watcher, origin, place), f"{watcher.id} should have spotted {unit.id}")


def _spots(view: View, watcher: UnitSheet, origin: Place, place: Place) -> bool:
    """S1, worked out afresh."""
    assert watcher.kind is not None
    sight, unit_class = view.sight(origin, place), watcher.kind.unit_class
    if sight.refusal or unit_class is UnitClass.HEAVY or (unit_class is UnitClass.INFANTRY and sight.screened_by):
        return False
    distance = view.board.grid.distance(origin, place)
    distance -= has_ability(watcher.kind, Scout) and not watcher.concealed
    if has(view.ground.hiding_places, place):
        return distance <= (1 if has(view.dark, place) else 2)
    return not sight.penalties and (distance <= 2 or not has(view.dark, place))


def check_listed_actions(game: Game, view: View, rng: Random) -> int:
    """Every one passes the rules' checks, and a few are played out. Returns how many there are."""
    listed = list(game.actions())
    insist(listed == list(view.actions()), "the view lists other actions than the game")
    insist(len(set(listed)) == len(listed), "an action is listed twice")
    for action in listed:
        preview = view.preview(str(action))
        insist(preview.refusal is None, f"`{action}` is listed, but refused: {preview.refusal!r}")
        insist(all(map(str, preview.caveats)), f"a caveat on `{action}` has no words")
        insist(not preview.odds or sum(preview.odds.values()) == 1, f"the odds of `{action}` do not add up")
    for _ in range(3):
        game.copy().play(random_action(game, rng))
    return len(listed)


def check_unlisted_actions(game: Game, view: View, rng: Random) -> list[Refusal]:
    """Each is refused, in the words of its preview, and nothing changes."""
    listed, before = set(game.actions()), state_of(game)
    refusals = []
    for action in stray_actions(view, rng):
        if action not in listed:
            refusal = refusal_of(game, action)
            insist(refusal is not None, f"`{action}` is not listed, but was accepted")
            insist(refusal == view.preview(action).refusal, f"`{action}` is refused otherwise than in its preview")
            refusals += [refusal] if refusal and str(refusal) else []
    insist(state_of(game) == before, "a refused action changed the game")
    return refusals


def refusal_of(game: Game, action: Action) -> Refusal | None:
    """Plays it if it is legal."""
    try:
        game.play(action)
    except IllegalAction as error:
        return error.refusal
    return None


def check_guess(game: Game, rng: Random) -> None:
    """A game made from a view fits that view, and can be played on."""
    view = game.view(rng.choice([*Side, None]))
    guess = Game.from_view(view, seed=rng.randrange(10**6))
    seen = guess.view(view.side)
    insist(seen.to_dict() == view.to_dict(), f"a guess does not fit the view of {view.side}")
    insist(seen.actions() == view.actions(), f"a guess gives {view.side} other actions")
    for _ in range(8):
        if guess.result is None:
            guess.play(random_action(guess, rng))


def state_of(game: Game) -> object:
    views = [game.view(side) for side in Side]
    return game.result, [(view.to_dict(), view.events) for view in views]
