"""The initiative pool: bid just enough to go first, when striking first is worth more than the points."""

from collections.abc import Iterator
from random import Random

from game.ai.conscript import CONSCRIPT_SIDE_ACTIONS
from game.ai.evaluation.analysis import Analysis
from game.ai.policy import SIDE_ACTIONS
from game.ai.reasons import SELF_EXPLANATORY
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.features.options.command.ai import points_value
from game.features.options.command.rules import DRAW
from game.features.options.initiative_pool.rules import BID, RULE, pool_lead
from game.rules.actions import Action
from game.rules.dice import FACES
from game.rules.dispatch import legal_actions
from game.rules.systems.turn import initiative

_FIRST_BLOW = 0.4
"""The share of the worst danger to any friend that going first is reckoned to remove."""
_CONSCRIPT_BIDS_ON = 4

JUDGED_VERBS.add(BID)
SELF_EXPLANATORY.add(BID)


@RULE.on(SIDE_ACTIONS)
def _bid(analysis: Analysis) -> Iterator[Candidate]:
    if bid := _least_winning_bid(analysis):
        dangers = (analysis.combat[each].danger(each.at) for each in analysis.friends if each.place is not None)
        gain = _FIRST_BLOW * max(dangers, default=0) - points_value(analysis, int(bid.target or 0))
        if gain > 0:
            yield Candidate(gain, bid, "bids")


@RULE.on(CONSCRIPT_SIDE_ACTIONS)
def _bid_by_the_die(analysis: Analysis, rng: Random) -> Iterator[Candidate]:
    """It bids only what is too little to buy a card."""
    bid = None if legal_actions(analysis.world, DRAW) else _least_winning_bid(analysis)
    if bid and (die := rng.choice(FACES)) >= _CONSCRIPT_BIDS_ON:
        yield Candidate(0, bid, "rolled_a_bid", {"die": die})


def _least_winning_bid(analysis: Analysis) -> Action | None:
    """Return the smallest legal bid that gains the next initiative, unless it is coming to this side anyway."""
    world, side = analysis.world, analysis.side
    wins_a_tie = initiative(world) is not side
    bid = Action(BID, target=str(1 - wins_a_tie - pool_lead(world, side)))
    return bid if bid in legal_actions(world, BID) else None
