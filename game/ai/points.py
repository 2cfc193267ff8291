"""The named points at which the modules of `ai.plugins` join the computer's general judgement.

They work as those of `rules.points` do: a hook is called only in the games that have its rule.
"""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import TYPE_CHECKING

from game.board.places import Place
from game.rules.points import Point, Ruling

if TYPE_CHECKING:
    from game.ai.judgement.appraisal import Appraisal, Stance
    from game.ai.judgement.goals import Posting
    from game.ai.judgement.situation import Situation
    from game.ai.judgement.survey import Travel
    from game.ai.judgement.troops import Losses, Trooper
    from game.ai.tactics.options import Option

# Sizing up a position

COVER: "Ruling[Mapping[Place, int], [Situation]]" = Ruling()
"""What each square adds to infantry's defence."""
HOLDS: "Ruling[dict[Place, float], [Situation]]" = Ruling()
"""What it is worth to have infantry on a square."""
LOSSES: "Ruling[Losses, [Situation, Trooper]]" = Ruling()
"""What a unit's side would lose by a hit on it, and by its destruction."""
SHARING: "Ruling[Callable[[Situation], dict[Trooper, Posting]], []]" = Ruling()
"""How units are shared among goals."""
TRAVEL: "Ruling[Travel, [Trooper]]" = Ruling()
"""What decides a unit's way to a far goal."""
HAZARDS: "Ruling[dict[Place, float], [Stance]]" = Ruling()
"""The loss that a unit should expect from entering a square."""

# Choosing

DEEDS: "Point[Callable[[Stance], Iterable[Option]]]" = Point()
"""Further uses of an activation. They compete with attacks, and for tokens."""
SECOND_THOUGHTS: "Ruling[Option, [Stance]]" = Ruling()
"""On what a unit has chosen to do, in its activation or in supply."""
ERRANDS: "Point[Callable[[Appraisal], Iterable[Option]]]" = Point()
"""What a side should do besides moving and fighting. It does the best, until none is left."""
HABITS: "Point[Callable[[Appraisal, Random], Iterable[Option]]]" = Point()
"""The conscript's errands, which it rolls for."""
