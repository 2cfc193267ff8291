"""Who goes first (R2)."""

from game.content.sides import Side
from game.rules.components.battle import Initiative
from game.rules.events.flow import InitiativeRolled
from game.rules.world import BATTLE, World


def settle_initiative(world: World) -> None:
    winner = world.setting.terms.initiative
    while winner is None:
        soviet, german = world.dice.roll(), world.dice.roll()
        winner = None if soviet == german else Side.SOVIET if soviet > german else Side.GERMAN
        world.tell(InitiativeRolled(soviet, german, winner))
    world.set(BATTLE, Initiative(winner))
