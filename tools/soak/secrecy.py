"""Changes one side's secrets, and checks that nobody else can tell."""

import pickle
from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from random import Random

from game import Game
from game.ai import conscript, veteran
from game.ai.player import Player
from game.board.places import has
from game.content.sides import Side
from game.content.units import UnitClass
from game.rules.components.battle import Cards, LaidCard, Phase, Purchases
from game.rules.components.units import BLUFF, Position, Token, TokenValue
from game.rules.events.event import Event
from game.rules.queries import clock, id_of, is_hidden, survivors
from game.rules.registry import STATUS_TYPES
from game.rules.state import LogEntry
from game.rules.systems.setup.spawning import forget_identity, unit_components
from game.rules.world import HEADQUARTERS, World
from tools.soak.choosing import random_action, stray_actions
from tools.soak.invariants import insist, refusal_of

_GIVEAWAYS = ("revealed", "activated", "held_fire", "control_changed", "phase_began", "turn_ended")
"""The events with which the rules give a secret up, or show that there was none: no decoy takes an objective (S5)."""
_CARDS_TURNED_UP = ("card_sprung", "card_lost")


def check_secrecy(game: Game, rng: Random) -> None:
    keeper = rng.choice(list(Side))
    twin = with_other_secrets(game, keeper, rng)
    for viewer in (keeper.enemy, None):
        one, other = game.view(viewer), twin.view(viewer)
        insist(one.to_dict() == other.to_dict(), f"the view of {viewer} depends on a {keeper} secret")
        insist(pickle.dumps(one) == pickle.dumps(other), f"the pickled view of {viewer} depends on a {keeper} secret")
        insist(one.actions() == other.actions(), f"the actions in the view of {viewer} depend on a {keeper} secret")
    if game.to_act is keeper.enemy:
        _check_decision(game, twin, rng)
    elif game.to_act is keeper and not game.view(None).phase.is_secret:
        check_reason(game, twin, rng.choice([conscript.decide, veteran.decide]), die=rng.randint(1, 6))


def check_reason(game: Game, twin: Game, player: Player, die: int) -> str | None:
    """Check that the same action is explained to the other side in the same words, and return them."""
    one, other = (_entry_by(player, each, die) for each in (game, twin))
    if one.action != other.action or one.known_events(None) != other.known_events(None):
        return None
    reasons = [entry.reason.text if entry.reason and not entry.reason.secret else None for entry in (one, other)]
    insist(reasons[0] == reasons[1], f"the reason for `{one.action}` gives a secret away: {reasons}")
    return reasons[0]


class _LoadedDie(Random):
    """Always shows one face, since hidden units' rolls would shift an ordinary die's sequence."""

    def __init__(self, face: int) -> None:
        super().__init__(0)
        self._face = face

    def randint(self, _low: int, _high: int) -> int:  # type: ignore[override]
        return self._face


def _entry_by(player: Player, game: Game, die: int) -> LogEntry:
    trial = game.copy()
    trial.play(player(game.view(game.to_act), _LoadedDie(die)))
    return trial.state.log.last


def _check_decision(game: Game, twin: Game, rng: Random) -> None:
    listed = game.actions()
    insist(listed == twin.actions(), "the actions depend on an enemy's secret")
    legal = set(listed)
    for action in stray_actions(game.view(game.to_act), rng, rounds=1):
        if action not in legal:
            insist(refusal_of(game, action) == refusal_of(twin, action), f"refusing `{action}` gives a secret away")
    for action in (random_action(game, rng) for _ in range(4)):
        insist(game.odds(action) == twin.odds(action), f"the odds of `{action}` give a secret away")
        one, other = game.copy().play(action), twin.copy().play(action)
        if not any(event.type in _CARDS_TURNED_UP for event in one + other):
            insist(_before_giveaway(one) == _before_giveaway(other), f"the events of `{action}` give a secret away")


def _before_giveaway(events: Iterable[Event]) -> list[Event]:
    return list(takewhile(lambda event: event.type not in _GIVEAWAYS, events))


def with_other_secrets(game: Game, side: Side, rng: Random) -> Game:
    """Other tokens, hidden kinds and marks, hand, deck, face-down cards and purchases. It reaches behind `Game`."""
    twin = game.copy()
    world = twin.state.world
    for change in (_change_kinds, _change_tokens, _change_cards, _change_purchases):
        change(world, side, rng)
    return twin


def _change_kinds(world: World, side: Side, rng: Random) -> None:
    for unit in survivors(world, side):
        if is_hidden(world, unit):
            kinds = list(world.config.library.kinds.values())
            if position := world.find(unit, Position):
                on_foot = (kind for kind in kinds if kind.unit_class is UnitClass.INFANTRY)
                kinds = [kind for kind in on_foot if has(world.ground.footing[kind.gait], position.place)]
            forget_identity(world, unit)
            kind = rng.choice(kinds).name
            for new in unit_components(world.config, kind, stars=rng.randrange(3), grenades=rng.randrange(3)):
                world.set(unit, new)
            for name in rng.sample(sorted(STATUS_TYPES), rng.randrange(3)):
                world.set(unit, STATUS_TYPES[name]())


def _change_tokens(world: World, side: Side, rng: Random) -> None:
    units, now = list(survivors(world, side)), clock(world)
    values: list[TokenValue]
    if (now.phase, now.side) == (Phase.ORDERS, side):
        for unit in units:
            world.drop(unit, Token)
        values = [BLUFF, 1]
        del values[rng.randrange(3) :]
    else:
        units = [unit for unit in units if (token := world.find(unit, Token)) and not token.shown]
        values = [world.get(unit, Token).value for unit in units]
    rng.shuffle(units)
    for unit, value in zip(units, values, strict=False):
        world.set(unit, Token(value))


def _change_cards(world: World, side: Side, rng: Random) -> None:
    cards, names = world.get(HEADQUARTERS[side], Cards), list(world.config.library.cards)
    choices = [LaidCard("second_chance", bought=rng.random() < 0.5)]
    choices += [LaidCard("overwatch", (id_of(world, unit),)) for unit in survivors(world, side)]
    choices += [LaidCard("booby_trap", (world.grid.name(hatch.top),)) for hatch in world.board.hatches]
    other = replace(
        cards,
        hand=tuple(rng.choices(names, k=len(cards.hand))),
        deck=tuple(rng.choices(names, k=len(cards.deck))),
        bought=tuple(rng.choices(names, k=rng.randrange(3))),
        laid=tuple(rng.choices(choices, k=len(cards.laid))),
    )
    world.set(HEADQUARTERS[side], other)


def _change_purchases(world: World, side: Side, rng: Random) -> None:
    if world.has(HEADQUARTERS[side], Purchases):
        world.set(HEADQUARTERS[side], Purchases(("car",) * rng.randint(1, 3)))
