"""Asking the rules which of their further actions are open, and what one would do."""

from dataclasses import replace

from game.ai.judgement.troops import Trooper
from game.rules.action_list import ActionList
from game.rules.actions import Action
from game.rules.components.battle import Activation, Phase
from game.rules.dispatch import legal_actions, plan
from game.rules.hooks import PREVIEW
from game.rules.lookup import clock
from game.rules.plans import Preview
from game.rules.world import BATTLE, World


def offered(world: World, verb: str) -> ActionList:
    """The legal actions with one optional verb, without the cost of listing all the others."""
    return legal_actions(world, verb)


def preview_of(world: World, action: Action) -> Preview:
    return PREVIEW.amend(world, plan(world, action).preview(), action)


def when_activated(friend: Trooper) -> World:
    """The world as it is if the unit is active, or else a copy in which its token has just come up."""
    if friend.world.find(BATTLE, Activation) == Activation(friend.entity):
        return friend.world
    trial = friend.world.copy()
    trial.set(BATTLE, replace(clock(trial), phase=Phase.ACTIVATION, side=friend.side))
    trial.set(BATTLE, Activation(friend.entity))
    return trial
