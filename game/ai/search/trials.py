"""Comparing plans fairly: each is played out many times, against the same enemy orders and with the same dice."""

from collections.abc import Sequence
from itertools import zip_longest

import numpy as np

from game.ai.search.copies import NOBODY, Floats, Ints
from game.ai.search.sketch import Sketch
from game.ai.tactics.orders import WORTH_A_TOKEN
from game.rules.components.battle import Phase
from game.rules.components.units import Token

_WHIM = 0.35
"""How far, as a factor's logarithm, the enemy is taken to differ about what each of its units gains from a token."""


class Trial:
    def __init__(self, sketch: Sketch, plans: int, playouts: int, rng: np.random.Generator) -> None:
        self._sketch, self._plans, self._playouts = sketch, plans, playouts
        self.copies = sketch.copies(np.tile(sketch.dice(rng, playouts), plans))
        self._theirs = np.tile(_enemy_orders(sketch, rng, playouts), plans)

    def rows_of(self, plan: int) -> Ints:
        return np.arange(self._playouts) + plan * self._playouts

    def worths(self, plans: Sequence[Sequence[int]], *, we_lead: bool) -> Floats:
        """A plan is the pieces that this side has still to activate, in order."""
        ours = [np.repeat(actors, self._playouts) for actors in zip_longest(*plans, fillvalue=NOBODY)]
        turns = zip_longest(ours, self._theirs) if we_lead else zip_longest(self._theirs, ours)
        activations = [actors for pair in turns for actors in pair if actors is not None]
        worths: Floats = self._sketch.play_out(self.copies, activations).reshape(self._plans, -1).mean(axis=1)
        return worths


def _enemy_orders(sketch: Sketch, rng: np.random.Generator, playouts: int) -> Ints:
    """`[number, playout]`: guesses at the pieces that it has still to activate, those with most to gain first."""
    ours, world = sketch.ours, sketch.ours.world
    enemies = {sketch.pieces.numbers[enemy.id]: enemy for enemy in ours.enemies}
    if ours.phase is Phase.ORDERS and ours.has_the_initiative:
        waiting = [piece for piece in enemies if sketch.gain(piece) > WORTH_A_TOKEN]
        count = sketch.enemy_tokens
    else:
        tokens = {piece: token for piece, enemy in enemies.items() if (token := world.find(enemy.entity, Token))}
        waiting = [piece for piece, token in tokens.items() if not token.shown]
        count = len(waiting) - (len(tokens) > 1)  # One of several is probably the bluff.
    gains = np.array([max(sketch.gain(piece), WORTH_A_TOKEN) for piece in waiting])
    shaken = gains[:, None] * rng.lognormal(0, _WHIM, (len(waiting), playouts))
    return np.array(waiting, dtype=np.int_)[np.argsort(-shaken, axis=0)][: max(count, 0)]
