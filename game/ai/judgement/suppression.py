"""What Suppressed markers cost a unit's side."""

from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper

LASTING_MARKERS = 2
"""One comes off before control is settled, so it takes this many to stop a unit from holding its square."""
PINNED_OFF = 0.8
"""The share of a square's worth that is lost with a holder who is left pinned in the turn that decides."""
_HOLD_SHAKEN = 0.15
"""The same in an earlier turn."""
_SPOILT_ACTIVATION = 3.0
_SLOWED = 1.0
_PINNED_NEXT_TURN = 3.0


def pinning(situation: Situation, target: Trooper, markers: int) -> float:
    """What it costs its side if it gains that many Suppressed markers."""
    worth = 0.0
    if markers and not target.markers:
        worth += _SPOILT_ACTIVATION if situation.may_act_this_turn(target) else _SLOWED
    if target.markers < LASTING_MARKERS <= target.markers + markers:
        worth += _left_pinned(situation, target)
    return worth


def relief(situation: Situation, friend: Trooper) -> float:
    """What it gains its side if it loses all its markers."""
    worth = _SPOILT_ACTIVATION if friend.markers else 0.0
    if friend.markers >= LASTING_MARKERS:
        worth += _left_pinned(situation, friend)
    return worth


def _left_pinned(situation: Situation, trooper: Trooper) -> float:
    hold = situation.holds.get(trooper.at, 0) * trooper.on_foot
    share = _HOLD_SHAKEN if situation.turns_in_hand else PINNED_OFF
    return _PINNED_NEXT_TURN * min(1, situation.turns_after) + hold * share
