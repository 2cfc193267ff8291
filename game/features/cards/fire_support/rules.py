"""Cards that attack from off the board: artillery, aircraft and harassing fire."""

from game.board.places import PlaceSet
from game.content.cards import Card
from game.content.sides import Side
from game.rules.checks import Check
from game.rules.plans import Preview
from game.rules.systems.card_targets import CornerTargets, TargetKind, enemy, within_range
from game.rules.systems.cards import CardEffect, CardPlay, add_card_effects
from game.rules.systems.combat.blasts import drop_shell, open_to_shells, preview_shell, strike, strike_on
from game.rules.systems.damage import suppress
from game.rules.world import World


def _infantry_in_range(world: World, side: Side, card: Card) -> PlaceSet:
    return world.occupancy.revealed_infantry & within_range(world, side, card)


def _seen_from_the_air(world: World, side: Side, card: Card) -> PlaceSet:
    return within_range(world, side, card) & ~(world.ground.sewers | world.ground.opaque | world.occupancy.concealed)


def _bombing_run(play: CardPlay) -> Check | None:
    return strike_on(play.world, play.unit, play.card.values)


def _air_strike(play: CardPlay) -> None:
    if check := _bombing_run(play):
        strike(play.world, play.side, play.unit, check, "air")


def _shell(play: CardPlay) -> None:
    drop_shell(play.world, play.side, play.aim, play.card.values)


def _salvo(play: CardPlay) -> None:
    for _ in range(play.card.amount):
        _shell(play)


def _preview_of_a_shell(play: CardPlay) -> Preview:
    return preview_shell(play.world, play.side, play.aim, play.card.values)


_OPEN_TO_SHELLS = CornerTargets(TargetKind.SQUARE_CORNER, open_to_shells)

add_card_effects(
    artillery=CardEffect(_OPEN_TO_SHELLS, _shell, _preview_of_a_shell),
    salvo=CardEffect(_OPEN_TO_SHELLS, _salvo, _preview_of_a_shell),
    air_strike=CardEffect(enemy(_seen_from_the_air), _air_strike, lambda play: Preview(check=_bombing_run(play))),
    pin=CardEffect(enemy(_infantry_in_range), lambda play: suppress(play.world, play.unit, play.card.amount)),
)
