"""Destinations, routes, `via` and assaults, against every legal route tried in turn."""

import re
from functools import cache
from random import Random

import pytest

from game.rules.actions import Verb
from tests.support import game_from
from tests.support.reference import ReferenceBoard, ReferenceMover
from tools.soak.invention import invent_position

SEEDS = range(30)
MOST_POINTS = 4
"""Beyond this there are too many routes to try."""


@cache
def movers(seed):
    """For each unit of a random position, its side's view as its order comes up, and the reference."""
    rng = Random(f"movement {seed}")
    while "budget" in (position := invent_position(rng)):
        pass
    game, found = game_from(position), []
    ground = ReferenceBoard(game.view(None).board, wire=re.findall(r"work (\S+) kind=wire", position))
    for unit in game.view(None).units.values():
        if unit.place is None or game.view(unit.side).units[unit.id].kind.name == "decoy":
            continue  # A passenger has no square to start from, and a decoy takes no numbered token.
        trial = game.copy()
        for _ in range(2):
            if trial.to_act is unit.side:
                trial.play(f"order {unit.id}")
            trial.play("done")
        view = trial.view(unit.side)
        if view.units[unit.id].move <= MOST_POINTS:
            mover = ReferenceMover(ground, view, unit.id)
            found.append((view, mover, mover.moves()))
    return found


def places_on(route, mover):
    return [mover.ground.name(to) for _, to in route]


def best_of(routes, mover):
    """The cheapest, with an overflow only where nothing else gets there."""
    effort = {route: (any(kind == "flush" for kind, _ in route), mover.cost(route)) for route in routes}
    least = min(effort.values())
    return [places_on(route, mover) for route in routes if effort[route] == least]


@pytest.mark.parametrize("seed", SEEDS)
def test_destinations_and_their_routes(seed):
    for view, mover, moves in movers(seed):
        listed = {action.target: action for action in view.actions().where(Verb.MOVE) if not action.conceal}
        assert set(listed) == {mover.ground.name(mover.end(route)) for route in moves}, mover.unit.id
        for name, action in listed.items():
            there = [route for route in moves if mover.ground.name(mover.end(route)) == name]
            assert [leg.to for leg in view.preview(action).route] in best_of(there, mover), action


@pytest.mark.parametrize("seed", SEEDS)
def test_assaults_and_their_routes(seed):
    for view, mover, _ in movers(seed):
        wanted = {(target, mover.ground.name(spot)): routes for (target, spot), routes in mover.assaults().items()}
        listed = {(action.target, action.origin): action for action in view.actions().where(Verb.ASSAULT)}
        assert set(listed) == set(wanted), mover.unit.id
        for key, action in listed.items():
            assert [leg.to for leg in view.preview(action).route] in best_of(wanted[key], mover), action


@pytest.mark.parametrize("seed", SEEDS)
def test_via_takes_the_cheapest_route_that_passes_its_places(seed):
    rng = Random(seed)
    for view, mover, moves in movers(seed):
        named = [(places_on(route, mover), mover.cost(route)) for route in moves]
        anywhere = sorted({name for places, _ in named for name in places})
        rare = [route for route in moves if any(kind != "step" for kind, _ in route)]
        for route in rng.sample(moves, min(4, len(moves))) + rng.sample(rare, min(4, len(rare))):
            *way, end = places_on(route, mover)
            for via in (way, [name for name in way if rng.random() < 0.5], rng.choices(anywhere, k=rng.randint(1, 2))):
                stops = via if via[-1:] == [end] else [*via, end]
                fitting = [(places, cost) for places, cost in named if [p for p in places if p in stops] == stops]
                fitting = [(places, cost) for places, cost in fitting if places[-1] == end]
                if len(stops) > 1:
                    preview = view.preview(action := f"move {mover.unit.id} {end} via {' '.join(via)}")
                    assert bool(preview.refusal) == (not fitting), action
                    if fitting:
                        assert ([leg.to for leg in preview.route], preview.cost) in fitting, action
                        assert preview.cost == min(cost for _, cost in fitting), action


def test_the_random_positions_use_every_kind_of_link():
    kinds = {kind for seed in SEEDS for _, _, moves in movers(seed) for route in moves for kind, _ in route}
    assert kinds == {"step", "hatch", "stairs", "dig", "dive", "swim", "surface", "flush", "wash_up"}
