"""The good that each card effect would do, on each thing that it could be played on."""

from collections.abc import Callable, Iterator

from game.ai.judgement.appraisal import Appraisal
from game.ai.judgement.exposure import THROW
from game.ai.judgement.suppression import pinning, relief
from game.ai.judgement.troops import Trooper
from game.ai.tactics.attacks import assaults, shots
from game.ai.tactics.blasts import best_aim
from game.ai.tactics.options import best
from game.board.grid import Aim, Quarter
from game.board.places import NOWHERE, PlaceSet, has, union
from game.content.cards import Card
from game.rules.action_list import ActionList, Spread
from game.rules.components.battle import Phase
from game.rules.systems.cards import EFFECTS, laid_cards
from game.rules.systems.combat.blasts import strike_on
from game.rules.systems.combat.fire import LONG_RANGE_IN_THE_DARK
from game.rules.systems.orders import numbered_tokens
from game.rules.systems.sight import smoke

Plays = Iterator[tuple[float, tuple[str, ...]]]
"""What a card could be played on, each with the good that it should do."""

WORTH_PLAYING = 1.5

# Distances to the enemy, in squares.
_CONTACT = 7
_FIGHTING = 4
_NEAR_A_HATCH = 3


def targets_of(appraisal: Appraisal, card: Card) -> list[tuple[str, ...]]:
    listing = EFFECTS[card.effect].targeting.listing(appraisal.world, appraisal.side, card)
    return [action.on for action in ActionList(listing)]


def _squares(appraisal: Appraisal, card: Card) -> PlaceSet:
    listing = EFFECTS[card.effect].targeting.listing(appraisal.world, appraisal.side, card)
    return union(entry.places if isinstance(entry, Spread) else NOWHERE for entry in listing)


def on_a_unit(good: Callable[[Appraisal, Trooper, Card], float]) -> Callable[[Appraisal, Card], Plays]:
    def plays(appraisal: Appraisal, card: Card) -> Plays:
        return ((good(appraisal, appraisal.by_id[on[0]], card), on) for on in targets_of(appraisal, card))

    return plays


def _in_contact(appraisal: Appraisal, friend: Trooper, distance: int = _CONTACT) -> bool:
    enemies = appraisal.world.occupancy.of[appraisal.side.enemy]
    return friend.place is not None and bool(enemies & appraisal.survey.around[friend.place, distance])


def _danger(appraisal: Appraisal, friend: Trooper) -> float:
    if not _in_contact(appraisal, friend):
        return 0.0
    return appraisal.stances[friend].outlook.danger(friend.at, concealed=friend.concealed)


def _digging_in(appraisal: Appraisal, friend: Trooper, _: Card) -> float:
    worth_guarding = friend.place in appraisal.holds and appraisal.phase is Phase.ORDERS
    return _danger(appraisal, friend) / 3 if worth_guarding else 0.0


def _watching(appraisal: Appraisal, friend: Trooper, _: Card) -> float:
    if appraisal.phase is not Phase.ORDERS or friend.concealed or not _in_contact(appraisal, friend):
        return 0.0
    reach = min(friend.kind.range or _CONTACT, _CONTACT)
    targets = min(2, len(appraisal.exposure.sightings[friend.at])) if _in_contact(appraisal, friend, reach + 1) else 0
    return (friend.kind.values.infantry or 0) * reach / _CONTACT + targets


def _rearming(appraisal: Appraisal, friend: Trooper, _: Card) -> float:
    close = _in_contact(appraisal, friend, THROW)
    return 0.0 if friend.grenades or not close else 2 + friend.steps + appraisal.may_act_this_turn(friend)


def _bombing(appraisal: Appraisal, enemy: Trooper, card: Card) -> float:
    check = strike_on(appraisal.world, enemy.entity, card.values)
    return _unless_early(appraisal, appraisal.harm(check, enemy)) if check else 0.0


def _unless_early(appraisal: Appraisal, harm: float) -> float:
    """Heavy support waits for a good target while there is time."""
    return harm - min(3, appraisal.turns_in_hand)


def _barrage(appraisal: Appraisal, card: Card) -> Plays:
    if found := best_aim(appraisal, _squares(appraisal, card), card.values):
        yield _unless_early(appraisal, found[0]), (appraisal.grid.aim_name(found[1]),)


def _second_chance(appraisal: Appraisal, _: Card) -> Plays:
    fighting = any(_in_contact(appraisal, friend, _FIGHTING) for friend in appraisal.friends)
    if fighting and not (appraisal.turns_after and laid_cards(appraisal.world, appraisal.side, "reroll")):
        yield 2, ()


def _extra_order(appraisal: Appraisal, _: Card) -> Plays:
    fighting = sum(_in_contact(appraisal, friend, _FIGHTING) for friend in appraisal.friends)
    if fighting > numbered_tokens(appraisal.world, appraisal.side):
        yield 3, ()


def _booby_trap(appraisal: Appraisal, card: Card) -> Plays:
    enemies = appraisal.world.occupancy.of[appraisal.side.enemy] & ~appraisal.world.occupancy.vehicles
    laid = {each.targets for each in laid_cards(appraisal.world, appraisal.side, card.effect)}
    for on in targets_of(appraisal, card):
        near = appraisal.survey.around[appraisal.grid.place_named(on[0]), _NEAR_A_HATCH]
        if on not in laid:
            yield 1.5 * len(appraisal.standing_in(near & enemies)), on


def _flare(appraisal: Appraisal, card: Card) -> Plays:
    """Over an enemy that the active unit sees dimly, or not at all."""
    friend = appraisal.active
    if friend is None or friend.place is None or friend.kind.range is not None:
        return
    allowed = _squares(appraisal, card) & appraisal.dark
    for enemy, distance, penalty, screens in appraisal.exposure.sightings[friend.place]:
        if has(allowed, enemy.at) and not screens and (enemy.concealed or distance > LONG_RANGE_IN_THE_DARK):
            yield 3 - penalty, (appraisal.grid.aim_name(Aim(enemy.at, Quarter.NW)),)


def _smoke(appraisal: Appraisal, card: Card) -> Plays:
    """Over a holder, when more of the enemy than of this side have yet to shoot."""
    world, allowed = appraisal.world, _squares(appraisal, card)
    for friend in appraisal.friends:
        if friend.place not in appraisal.holds or friend.yet_to_act or not has(allowed & ~smoke(world), friend.at):
            continue
        firers = sum(appraisal.may_act_this_turn(each.enemy) for each in appraisal.exposure.sightings[friend.at])
        if firers:
            yield min(firers, 3) * appraisal.holds[friend.at] / 10, (world.grid.aim_name(Aim(friend.at, Quarter.NW)),)


def _change_of_plan(appraisal: Appraisal, card: Card) -> Plays:
    """A number passes from a unit that has lost its target to the bluff, which has one."""

    def prospect(unit_id: str) -> float:
        stance = appraisal.stances[appraisal.by_id[unit_id]]
        attack = best([*shots(stance), *assaults(stance)])
        return max(0, attack.worth - stance.as_it_stands) if attack else 0

    for pair in targets_of(appraisal, card):
        numbered = [each for each in pair if appraisal.by_id[each].yet_to_act]
        if len(numbered) == 1:
            bluff = next(each for each in pair if each not in numbered)
            yield prospect(bluff) - prospect(numbered[0]) - 1, pair


JUDGES: dict[str, Callable[[Appraisal, Card], Plays]] = {
    "defence_bonus": on_a_unit(_digging_in),
    "overwatch": on_a_unit(_watching),
    "grenades": on_a_unit(_rearming),
    "air_strike": on_a_unit(_bombing),
    "rally": on_a_unit(lambda appraisal, friend, _: relief(appraisal, friend)),
    "restore": on_a_unit(lambda appraisal, friend, _: friend.strength + appraisal.holds.get(friend.at, 0)),
    "conceal": on_a_unit(lambda appraisal, friend, _: 0 if friend.yet_to_act else _danger(appraisal, friend) / 2),
    "listen": on_a_unit(lambda appraisal, enemy, _: 2 + appraisal.holds.get(enemy.at, 0)),
    "pin": on_a_unit(
        lambda appraisal, enemy, card: pinning(appraisal, enemy, card.amount) + appraisal.holds.get(enemy.at, 0) / 10
    ),
    "artillery": _barrage,
    "reroll": _second_chance,
    "extra_order": _extra_order,
    "booby_trap": _booby_trap,
    "flare": _flare,
    "smoke": _smoke,
    "swap_tokens": _change_of_plan,
}
"""For each effect that stands by itself. Optional rules add their own."""
