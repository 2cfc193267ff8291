"""What each card does. A card in the data names one of `EFFECTS` and gives it figures."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.board.grid import Aim, Corner
from game.board.places import EVERYWHERE
from game.content.cards import Card
from game.content.sides import Side
from game.rules.checks import Check, Modifier
from game.rules.components.battle import ExtraOrders
from game.rules.components.features import Flare, Smoke
from game.rules.components.units import Boost, Boosts, Grenades, Stat, Strength, Token
from game.rules.feature import CORE, Order
from game.rules.hooks import END_OF_TURN, MODIFIERS
from game.rules.lookup import is_infantry, kind_of, named_aim, names_of, roster
from game.rules.plans import Preview
from game.rules.systems.cards import choices
from game.rules.systems.cards.choices import NOTHING, enemy, friend
from game.rules.systems.cards.targets import Aiming, OneOf, OnTheGround, Targeting, Targets
from game.rules.systems.combat.blasts import strike, strike_on
from game.rules.systems.combat.grenades import grenades_of
from game.rules.systems.combat.harm import recover, suppress
from game.rules.systems.combat.shells import drop_shell, open_to_shells, preview_shell
from game.rules.systems.concealment import conceal, reveal
from game.rules.world import HEADQUARTERS, Entity, World


class Play(NamedTuple):
    """A card being played, on targets that it accepts."""

    world: World
    side: Side
    card: Card
    targets: Targets

    @property
    def unit(self) -> Entity:
        return roster(self.world)[self.targets[0]]

    @property
    def aim(self) -> Aim:
        return named_aim(self.world, self.targets[0])

    @property
    def corner(self) -> Corner:
        return self.world.grid.corner(self.aim)


@dataclass(frozen=True)
class Effect:
    targeting: Targeting
    apply: Callable[[Play], object] | None
    """None for a card that is laid face down, and waits for `face_down` to set it off."""
    preview: Callable[[Play], Preview] = lambda _: Preview()
    secret_targets: bool = False


def boost(stat: Stat, play: Play) -> None:
    earlier = play.world.find(play.unit, Boosts) or Boosts(())
    play.world.set(play.unit, Boosts((*earlier.boosts, Boost(stat, play.card.amount, play.card.name))))


@CORE.on(MODIFIERS, Order.CORE + 1)
def _boosts(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    held = world.find(unit, Boosts)
    return [Modifier("card", each.amount, card=each.card) for each in held.boosts if each.stat is stat] if held else []


@CORE.on(END_OF_TURN)
def _wear_off(world: World) -> None:
    world.drop_all(Boosts, Flare, Smoke)


def _swap_tokens(play: Play) -> None:
    world = play.world
    one, other = (roster(world)[unit_id] for unit_id in play.targets)
    tokens = world.get(one, Token), world.get(other, Token)
    world.set(one, tokens[1])
    world.set(other, tokens[0])


def _extra_order(play: Play) -> None:
    headquarters = HEADQUARTERS[play.side]
    earlier = play.world.find(headquarters, ExtraOrders) or ExtraOrders(0)
    play.world.set(headquarters, ExtraOrders(earlier.count + play.card.amount))


def _bombing_run(play: Play) -> Check | None:
    return strike_on(play.world, play.unit, play.card.values)


def _air_strike(play: Play) -> None:
    if check := _bombing_run(play):
        strike(play.world, play.side, play.unit, check, "air")


def _issue_grenades(play: Play) -> None:
    play.world.set(play.unit, Grenades(grenades_of(play.world, play.unit) + play.card.amount))


def _restore(play: Play) -> None:
    play.world.set(play.unit, Strength(kind_of(play.world, play.unit).steps))


def _around_the_corner(play: Play) -> Preview:
    return Preview(area=names_of(play.world, play.world.grid.touching(play.corner)))


_ACTING = OneOf(Aiming.FRIEND, choices.acting_friends)
_YET_TO_MOVE = OneOf(Aiming.FRIEND, choices.friends_yet_to_move)
_ANY_CORNER = OnTheGround(Aiming.CORNER, lambda _: EVERYWHERE)

EFFECTS: dict[str, Effect] = {
    "extra_move": Effect(_YET_TO_MOVE, partial(boost, Stat.MOVE)),
    "fire_bonus": Effect(_ACTING, partial(boost, Stat.FIRE)),
    "lamp_bonus": Effect(_YET_TO_MOVE, partial(boost, Stat.LAMP)),
    "assault_bonus": Effect(friend(choices.may_assault_now), partial(boost, Stat.ASSAULT)),
    "defence_bonus": Effect(friend(is_infantry), partial(boost, Stat.DEFENCE)),
    "rally": Effect(friend(choices.is_suppressed), lambda play: recover(play.world, play.unit)),
    "grenades": Effect(friend(is_infantry), _issue_grenades),
    "restore": Effect(friend(choices.can_take_replacements), _restore),
    "conceal": Effect(friend(choices.could_hide), lambda play: conceal(play.world, play.unit)),
    "swap_tokens": Effect(OneOf(Aiming.TWO_FRIENDS, choices.token_pairs), _swap_tokens, secret_targets=True),
    "extra_order": Effect(NOTHING, _extra_order),
    "reroll": Effect(NOTHING, None),
    "overwatch": Effect(friend(choices.is_above_water), None),
    "booby_trap": Effect(OneOf(Aiming.HATCH, choices.hatch_ends), None),
    "flare": Effect(_ANY_CORNER, lambda play: play.world.spawn(Flare(play.corner)), _around_the_corner),
    "smoke": Effect(_ANY_CORNER, lambda play: play.world.spawn(Smoke(play.corner)), _around_the_corner),
    "artillery": Effect(
        OnTheGround(Aiming.SQUARE_CORNER, open_to_shells),
        lambda play: drop_shell(play.world, play.side, play.aim, play.card.values),
        lambda play: preview_shell(play.world, play.side, play.aim, play.card.values),
    ),
    "air_strike": Effect(enemy(choices.seen_from_the_air), _air_strike, lambda play: Preview(check=_bombing_run(play))),
    "listen": Effect(enemy(choices.concealed_in_range), lambda play: reveal(play.world, play.unit)),
    "pin": Effect(enemy(choices.infantry_in_range), lambda play: suppress(play.world, play.unit, play.card.amount)),
}
