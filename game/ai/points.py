"""The named points at which the modules of `ai.plugins` join the computer's general judgement.

They work as those of `rules.points` do: a hook is called only in the games that have its rule.
"""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import TYPE_CHECKING

from game.board.places import Place
from game.rules.hooks import FilterHook, Hook

if TYPE_CHECKING:
    from game.ai.judgement.appraisal import Appraisal, Stance
    from game.ai.judgement.goals import Posting
    from game.ai.judgement.situation import Situation
    from game.ai.judgement.survey import Travel
    from game.ai.judgement.troops import Losses, Trooper
    from game.ai.tactics.options import Option

# Sizing up a position

COVER: "FilterHook[Mapping[Place, int], [Situation]]" = FilterHook()
"""What each square adds to infantry's defence."""
HOLDS: "FilterHook[dict[Place, float], [Situation]]" = FilterHook()
"""What it is worth to have infantry on a square."""
LOSSES: "FilterHook[Losses, [Situation, Trooper]]" = FilterHook()
"""What a unit's side would lose by a hit on it, and by its destruction."""
SHARING: "FilterHook[Callable[[Situation], dict[Trooper, Posting]], []]" = FilterHook()
"""How units are shared among goals."""
TRAVEL: "FilterHook[Travel, [Trooper]]" = FilterHook()
"""What decides a unit's way to a far goal."""
HAZARDS: "FilterHook[dict[Place, float], [Stance]]" = FilterHook()
"""The loss that a unit should expect from entering a square."""

# Choosing

DEEDS: "Hook[Callable[[Stance], Iterable[Option]]]" = Hook()
"""Further uses of an activation. They compete with attacks, and for tokens."""
SECOND_THOUGHTS: "FilterHook[Option, [Stance]]" = FilterHook()
"""On what a unit has chosen to do, in its activation or in supply."""
ERRANDS: "Hook[Callable[[Appraisal], Iterable[Option]]]" = Hook()
"""What a side should do besides moving and fighting. It does the best, until none is left."""
HABITS: "Hook[Callable[[Appraisal, Random], Iterable[Option]]]" = Hook()
"""The conscript's errands, which it rolls for."""
