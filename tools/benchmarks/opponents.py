"""Yardsticks for the computer's levels. Name one to `simulate` as `tools.benchmarks.opponents:rusher`."""

from math import inf
from random import Random

from game.ai import veteran
from game.ai.evaluation.terrain import TravelProfile, terrain_analysis
from game.ai.policy import play
from game.board.places import Place, members, set_of
from game.rules.action_list import ActionList
from game.rules.actions import DONE, Action, Verb
from game.rules.choice import Choice
from game.rules.components.battle import Phase
from game.rules.queries import roster
from game.rules.systems.combat.fire import list_fire
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.traffic import mover_for
from game.rules.views.view import View


def veteran_without_tricks(view: View, rng: Random) -> Choice:
    """A veteran that takes no conduit, overflow or passage, never digs, and shoots no lamp."""
    return play(view, rng, veteran.POLICY._replace(weights=veteran.WEIGHTS._replace(sewer_tricks=False)))


def rusher(view: View, rng: Random) -> Action | Choice:
    """Every real unit runs for the nearest objective, and any that has a target fires at the best odds."""
    if view.phase in (Phase.RECRUIT, Phase.DEPLOY) or view.pending:
        return veteran.decide(view, rng)
    actions = view.actions()
    if view.phase is Phase.ORDERS:
        return next((order for order in actions.where(Verb.ORDER) if _has_a_target(view, order.unit)), DONE)
    shots = [shot for shot in actions.where(Verb.FIRE) if shot.target in view.units]
    shot = min(shots, key=lambda shot: view.odds(shot)["miss"], default=None)
    if shot and view.odds(shot)["miss"] < 1:
        return shot
    return _rush(view, actions) or DONE


def _has_a_target(view: View, unit_id: str | None) -> bool:
    unit = view.units[unit_id or ""]
    return unit.place is not None and any(list_fire(view.world, roster(view.world)[unit.id]))


def _rush(view: View, actions: ActionList) -> Action | None:
    objectives = set_of(square for objective in view.board.objectives for square in objective.squares)
    for unit in view.units.values():
        if unit.kind and "decoy" not in unit.kind.abilities and actions.where(Verb.MOVE, unit=unit.id):
            field = terrain_analysis(view.world).field(TravelProfile(unit.kind.gait), objectives)
            within_reach = members(Reach(mover_for(view.world, roster(view.world)[unit.id])).destinations)
            nearest: Place | None = min(within_reach, key=lambda place: field.get(place, inf), default=None)
            now = inf if unit.place is None else field.get(unit.place, inf)
            if nearest is not None and field.get(nearest, inf) < now:
                return Action(Verb.MOVE, unit.id, view.board.grid.name(nearest))
    return None
