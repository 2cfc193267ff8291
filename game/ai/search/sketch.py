"""A guessed position boiled down to what each unit could do this turn, and the playing out of plans on it."""

import numpy as np

from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.search.copies import DICE_EACH, NOBODY, Copies, Floats, Ints, Pieces
from game.ai.search.deeds import NO_EFFECT, Charge, Deed, Effect, Strike, Walk
from game.ai.search.effects import counterattacks, effect_of, walks
from game.ai.search.verdict import Verdict
from game.ai.tactics.moves import best_move, staying
from game.ai.tactics.options import Option
from game.ai.tactics.repertoire import attacks
from game.board.memo import Memo
from game.board.places import has
from game.rules.systems.orders import numbered_tokens
from game.rules.world import World

_ATTACKS_KEPT = 4
_A_LAST_RESORT = 0.01
"""Taken off an imagined deed, so that doing nothing beats it in the copies where it has no target."""
_ONE_COPY = np.arange(1)


class Sketch:
    def __init__(self, ours: Appraisal, guess: World) -> None:
        """This side's deeds come from what it knows, and the enemy's from the guess."""
        self.ours, self._theirs = ours, Appraisal(guess, ours.side.enemy, ours.doctrine)
        self.pieces = Pieces(ours, self._theirs)
        self._untouched = Copies(self.pieces, ours.prizes, np.zeros((1, 1, 1)))
        self._walks = {piece: list(walks(self._stance(piece))) for piece in self.pieces.troops}
        self._baseline = Memo(self._without_a_token)
        self.deeds = Memo(self._deeds)
        self.enemy_tokens = numbered_tokens(guess, ours.side.enemy)
        self._verdict = Verdict(ours, self._theirs, self.pieces)

    def dice(self, rng: np.random.Generator, count: int) -> Floats:
        return rng.random((len(self.pieces.sign), DICE_EACH, count))

    def gain(self, piece: int) -> float:
        """From a token, as things stand."""
        return max(self._promise(piece, deed.effect) + deed.sundries for deed in self.deeds[piece])

    def deed_for(self, piece: int, option: Option) -> Deed:
        effect = effect_of(self._stance(piece), option)
        return Deed(effect, option.worth - self._promise(piece, effect) - self._baseline[piece])

    def copies(self, luck: Floats) -> Copies:
        return Copies(self.pieces, self.ours.prizes, luck)

    def do(self, copies: Copies, piece: int, deed: Deed, rows: Ints) -> None:
        deed.effect.carry_out(copies, piece, rows)
        copies.acted[piece, rows] = True
        copies.sundries[rows] += deed.sundries * (self.pieces.sign[piece] > 0)

    def play_out(self, copies: Copies, activations: list[Ints]) -> Floats:
        """The worth of each copy after supply. Each activation gives the piece that acts in each copy."""
        for actors in activations:
            for piece in np.unique(actors[actors != NOBODY]).tolist():
                self._activate(copies, piece, np.flatnonzero((actors == piece) & (copies.steps[piece] > 0)))
        for piece, trooper in self.pieces.troops.items():
            copies.acted[piece] |= trooper.has_had_its_turn
        self._supply(copies)
        return self._verdict.of(copies)

    def _activate(self, copies: Copies, piece: int, rows: Ints) -> None:
        deeds = self.deeds[piece]
        choices = np.argmax([deed.effect.promise(copies, piece, rows) + deed.sundries for deed in deeds], axis=0)
        for choice in np.unique(choices).tolist():
            self.do(copies, piece, deeds[choice], rows[choices == choice])

    def _supply(self, copies: Copies) -> None:
        """The part that decides control: each side in turn walks on to the empty prizes, its sturdiest first."""
        pieces, leader = self.pieces, 1 if self.ours.has_the_initiative else -1
        for piece in sorted(self._walks, key=lambda piece: (pieces.sign[piece] != leader, -pieces.steps[piece])):
            for walk in self._walks[piece]:
                rows = np.flatnonzero(~copies.acted[piece] & (copies.steps[piece] > 0))
                rows = rows[walk.is_open(copies, piece, rows)]
                copies.move(piece, walk.place, rows)
                copies.acted[piece, rows] = True

    def _stance(self, piece: int) -> Stance:
        appraisal = self.ours if self.pieces.sign[piece] > 0 else self._theirs
        return appraisal.stances[self.pieces.troops[piece]]

    def _promise(self, piece: int, effect: Effect) -> float:
        return float(effect.promise(self._untouched, piece, _ONE_COPY)[0])

    def _without_a_token(self, piece: int) -> float:
        """The worth of its supply move, leaving out any prize that it would take, which playouts count."""
        stance = self._stance(piece)
        moves = filter(None, (staying(stance), best_move(stance, activated=False)))
        return max(move.worth - self._promise(piece, effect_of(stance, move)) for move in moves)

    def _deeds(self, piece: int) -> list[Deed]:
        stance, baseline = self._stance(piece), self._baseline[piece]
        options = [*shortlist(attacks(stance), stance), *filter(None, [best_move(stance, activated=True)])]
        deeds = [Deed(NO_EFFECT, 0.0), *(self.deed_for(piece, option) for option in options)]
        for effect in (*self._walks[piece], *counterattacks(stance)):
            deeds.append(Deed(effect, min(0, _footing(stance, effect) - baseline) - _A_LAST_RESORT))
        return deeds


def _footing(stance: Stance, effect: Strike | Charge | Walk) -> float:
    """The worth of the square that it ends on, leaving out any prize that it takes."""
    home = stance.friend.at
    place = home if isinstance(effect, Strike) else effect.place if isinstance(effect, Walk) else effect.mark.place
    return stance.worth[place] - stance.appraisal.holds.get(place, 0) * (place != home)


def shortlist(options: list[Option], stance: Stance) -> list[Option]:
    """The best few, with one way into each assault, and every attack on the holder of a prize."""
    appraisal, kept = stance.appraisal, dict[object, Option]()
    for option in sorted(options, key=lambda option: option.worth, reverse=True):
        action = option.action
        target = appraisal.by_id.get(action.target or "")
        if len(kept) < _ATTACKS_KEPT or (target and has(appraisal.prizes, target.at)):
            kept.setdefault((action.verb, action.unit, action.target), option)
    return list(kept.values())
