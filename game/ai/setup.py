"""Before the first turn: buying an army, choosing a zone, and deploying each unit on the way to its goal."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from heapq import nlargest
from math import inf
from random import Random

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.goals import goals_of
from game.ai.evaluation.terrain import TravelProfile
from game.ai.evaluation.units import UnitInfo, strength_of
from game.ai.evaluation.weights import Weights
from game.ai.tactics.candidates import Candidate
from game.board.board import Zone
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, size, union
from game.board.terrain import NIMBLE, Gait
from game.content.catalogue import Category, Item, Preset
from game.content.units import UnitClass
from game.features.abilities.indirect.rules import Indirect
from game.rules.action_list import ActionList
from game.rules.actions import DONE, Action, Verb
from game.rules.army import MOST_TOKENS, Army
from game.rules.components.units import Decoy, Reserve
from game.rules.queries import has_ability
from game.rules.refusals import IllegalAction
from game.rules.systems.concealment import hideouts
from game.rules.systems.setup.deployment import may_deploy_concealed
from game.rules.systems.zones import deployment_squares
from game.rules.views.view import View

_UNITS_PER_TOKEN = 3
_SQUAD_MOVE = 3
_ZONE_JITTER = 2.0
"""In steps: zones that are about as well placed are chosen between at random."""
_HIDING_CHOICES = 4
"""A unit that waits among decoys takes any of this many of its best hiding places."""
_FAR = 40.0
_PER_STEP_NEARER = 0.25
_MORTAR_UNDERGROUND = 40.0


def recruit(view: View, rng: Random, weights: Weights) -> Candidate:
    """Return the next purchase: a ready-made army that suits the map, and then whatever the points left will buy."""
    army = view.army
    assert army is not None, "it is recruiting"
    board = view.board
    room_for_vehicles = any(zone.vehicles or not all(map(board.is_sewer, zone.squares)) for zone in board.main_zones)

    def is_useful(item: Item) -> bool:
        on_foot = all(army.library.kinds[kind].unit_class is UnitClass.INFANTRY for kind in item.units)
        return on_foot or room_for_vehicles

    presets = [] if army.items else _affordable(army)
    if suitable := [each for each in presets if all(is_useful(army.catalogue[name]) for name in each.items)]:
        largest = max(preset.budget for preset in suitable)
        suitable = [preset for preset in suitable if preset.budget == largest]
        compared = rng.sample(suitable, min(weights.armies_compared, len(suitable)))
        preset = max(compared, key=partial(_quick_strength, army))
        return Candidate(0, Action(Verb.PRESET, target=preset.name), "setup.preset")
    for_sale = [army.catalogue[action.target or ""] for action in view.actions().where(Verb.BUY)]
    wanted = [item for item in for_sale if is_useful(item) and _need(army, item)]
    if not wanted and army.recruits:
        return Candidate(0, DONE, "setup.recruited")
    item = max(wanted or for_sale, key=lambda item: _need(army, item) + rng.random())
    return Candidate(0, Action(Verb.BUY, target=item.name), "setup.buys")


def _affordable(army: Army) -> Iterator[Preset]:
    for preset in army.library.presets[army.side].values():
        with suppress(IllegalAction):
            army.from_preset(preset.name)
            yield preset


def _quick_strength(army: Army, preset: Preset) -> float:
    """Return the strength of a preset's quick infantry, which gets to the objectives first."""
    kinds = [army.library.kinds[recruit.kind] for recruit in army.from_preset(preset.name).recruits]
    quick = [kind for kind in kinds if kind.unit_class is UnitClass.INFANTRY and kind.move > _SQUAD_MOVE]
    return sum(map(strength_of, quick))


def _need(army: Army, item: Item) -> int:
    """Return an item's priority: platoons, then orders for them, then more men, and gear with the change."""
    if any(has_ability(army.library.kinds[kind], Decoy) for kind in item.units):
        return 0  # The map may have nowhere to hide one.
    if item.category is Category.PLATOON:
        return 4
    if item.stars and not item.units:
        return 3 if army.tokens < min(MOST_TOKENS, len(army.recruits) / _UNITS_PER_TOKEN) else 0
    return 1 if item.category is Category.GEAR else 2


def deploy(analysis: Analysis, actions: ActionList, rng: Random) -> Candidate:
    """Return the next step of deployment: the zone, then each unit, then `done`."""
    world = analysis.world
    if actions.where(Verb.ZONE):
        zone = min(world.board.main_zones, key=lambda zone: _remoteness(analysis, zone) + _ZONE_JITTER * rng.random())
        return Candidate(0, Action(Verb.ZONE, target=zone.name), "setup.zone")
    waiting = (friend for friend in analysis.counters if world.has(friend.entity, Reserve))
    for friend in sorted(waiting, key=lambda unit: _precedence(_posing_as(analysis, unit))):
        if room := deployment_squares(world, friend.entity) & ~world.occupancy.taken:
            agent = analysis.agents[friend]
            room = room & ~_kept_for_decoys(analysis) or room
            square = _choose_square(agent, room, rng)
            conceal = may_deploy_concealed(world, friend.entity) and bool(hideouts(world, friend.entity, just(square)))
            action = Action(Verb.DEPLOY, friend.id, world.grid.name(square), conceal=conceal)
            if agent.assignment is None:
                return Candidate(0, action, "setup.stands_by")
            return Candidate(0, action, "setup.deploys", {"goal": agent.assignment.goal.name})
    return Candidate(0, DONE, "setup.deployed")


def _choose_square(agent: Agent, room: PlaceSet, rng: Random) -> Place:
    """Return where a unit deploys. One that waits among decoys varies its square, or a second game would betray it."""
    world, unit, rate = agent.analysis.world, agent.friend.entity, partial(_suitability, agent)
    waits_among_decoys = agent.assignment is None and any(each.is_decoy for each in agent.analysis.counters)
    if waits_among_decoys and may_deploy_concealed(world, unit) and (hidden := hideouts(world, unit, room)):
        return rng.choice(nlargest(_HIDING_CHOICES, members(hidden), key=rate))
    return max(members(room), key=rate)


def _remoteness(analysis: Analysis, zone: Zone) -> float:
    fields = (analysis.terrain.field(TravelProfile(Gait.FOOT), goal.squares) for goal in goals_of(analysis))
    return sum(min((field.get(square, _FAR) for square in zone.squares), default=inf) for field in fields)


def _kept_for_decoys(analysis: Analysis) -> PlaceSet:
    """Return the empty hiding places of the side's zones, if its decoys need them all."""
    world = analysis.world
    decoys = [unit for unit in analysis.counters if unit.is_decoy and unit.place is None]
    room = union(deployment_squares(world, decoy.entity) for decoy in decoys) & ~world.occupancy.taken
    return room if size(room) <= len(decoys) else NOWHERE


def _posing_as(analysis: Analysis, unit: UnitInfo) -> UnitInfo:
    """Return the unit, or for a decoy an arbitrary real one, so that the order of deployment does not give it away."""
    return analysis.friends[unit.entity % len(analysis.friends)] if unit.is_decoy and analysis.friends else unit


def _precedence(friend: UnitInfo) -> tuple[bool, bool, bool, float]:
    """Return a sort key: units with the fewest squares to choose from first, and leaders, who belong behind, last."""
    behind = friend.stars > 0 and friend.steps == 1
    nimble = friend.kind.gait in NIMBLE and not friend.can(Indirect)
    return nimble, friend.kind.gait is Gait.FOOT, behind, -friend.strength


def _suitability(agent: Agent, square: Place) -> float:
    analysis, friend = agent.analysis, agent.friend
    value = agent.value[square] - _PER_STEP_NEARER * agent.steps_from(square)
    if friend.can(Indirect) and has(analysis.terrain.ground.sewers, square):
        value -= _MORTAR_UNDERGROUND
    return value
