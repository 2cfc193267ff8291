"""Which actions each phase has: who lists them, and who plans them."""

from collections.abc import Callable, Iterator

from game.board.grid import Aim
from game.rules import plugins as _join_the_rules  # noqa: F401
from game.rules.action_list import ActionList, Listing, Spread
from game.rules.actions import DONE, Action, Verb
from game.rules.components.abilities import Mobile
from game.rules.components.battle import Clock, PendingRetreat, Phase
from game.rules.components.optional import Question
from game.rules.components.units import Position, Rolling
from game.rules.lookup import clock, who
from game.rules.plans import Plan
from game.rules.points import DEEDS, Deed
from game.rules.refusals import illegal
from game.rules.systems import detonator, orders, turn, victory
from game.rules.systems.acting import units_to_act
from game.rules.systems.cards import playing
from game.rules.systems.combat import assault, demolition, fire, grenades, lamps, retreat, shells, spells
from game.rules.systems.movement import moves
from game.rules.systems.setup import deployment, recruiting
from game.rules.world import BATTLE, Entity, World

Planner = Callable[[World, Action], Plan]
UnitLister = Callable[[World, Entity], Listing]


def _plan_any_fire(world: World, action: Action) -> Plan:
    target = action.target or ""
    if ":" not in target:
        return fire.plan_fire(world, action)
    at_a_light = isinstance(world.grid.read(target), Aim)
    return (lamps.plan_lamp_shot if at_a_light else demolition.plan_building_shot)(world, action)


_IN_ANY_PHASE: dict[Verb, Planner] = {
    Verb.CARD: playing.plan_card,
    Verb.RETREAT: retreat.plan_retreat,
    Verb.CONCEDE: victory.plan_concession,
}
_PLANNERS: dict[Phase, dict[Verb, Planner]] = {
    Phase.RECRUIT: {
        Verb.BUY: recruiting.plan_purchase,
        Verb.PRESET: recruiting.plan_purchase,
        Verb.DONE: recruiting.plan_end_of_recruiting,
    },
    Phase.DEPLOY: {
        Verb.ZONE: deployment.plan_zone,
        Verb.DEPLOY: deployment.plan_deployment,
        Verb.DONE: deployment.plan_end_of_deployment,
    },
    Phase.ORDERS: {Verb.ORDER: orders.plan_order, Verb.BLUFF: orders.plan_order, Verb.DONE: turn.plan_end_of_orders},
    Phase.ACTIVATION: {
        Verb.MOVE: moves.plan_move,
        Verb.ASSAULT: assault.plan_assault,
        Verb.FIRE: _plan_any_fire,
        Verb.SUPPRESS: fire.plan_fire,
        Verb.GRENADE: grenades.plan_throw,
        Verb.SHELL: shells.plan_shell,
        Verb.CAST: spells.plan_spell,
        Verb.DISARM: detonator.plan_detonator_use,
        Verb.DETONATE: detonator.plan_detonator_use,
        Verb.DONE: turn.plan_wait,
    },
    Phase.SUPPLY: {
        Verb.MOVE: moves.plan_move,
        Verb.DISARM: detonator.plan_detonator_use,
        Verb.DETONATE: detonator.plan_detonator_use,
        Verb.DISCARD: playing.plan_discard,
        Verb.DONE: turn.plan_end_of_supply,
    },
}
_PHASE_RULES = {Phase.RECRUIT: "R1", Phase.DEPLOY: "R4", Phase.ORDERS: "T1", Phase.ACTIVATION: "T2", Phase.SUPPLY: "T3"}

_FROM_WHERE_IT_STANDS: tuple[UnitLister, ...] = (
    fire.list_fire,
    lamps.list_lamp_shots,
    demolition.list_building_shots,
    grenades.list_throws,
    shells.list_shells,
    spells.list_spells,
    detonator.list_detonator_uses,
)


def plan(world: World, action: Action) -> Plan:
    """Raises `IllegalAction` if the rules forbid it. Changes nothing either way."""
    battle = world.components[BATTLE]
    phase, pending, question = battle[Clock].phase, battle.get(PendingRetreat), battle.get(Question)
    if phase is Phase.OVER:
        raise illegal("V2", "game_over")
    if pending and action.verb not in (Verb.RETREAT, Verb.CONCEDE):
        raise illegal("A3", "must_retreat", unit=who(world, pending.defender))
    planner = _PLANNERS[phase].get(action.verb) or _IN_ANY_PHASE.get(action.verb)
    if planner and (question is None or action.verb is Verb.CONCEDE):
        return planner(world, action)
    for deed in _deeds_now(world):
        if deed.verb is action.verb and deed.claims(action):
            return deed.plan(world, action)
    if question:
        raise illegal(None, "must_answer", side=question.side)
    owners = [plugin for plugin, deed in DEEDS.joined if deed.verb is action.verb and deed.claims(action)]
    if owners and action.verb is not Verb.DONE and world.plugins.isdisjoint(owners):
        raise illegal(None, "rule_is_off", verb=action.verb, name=owners[0])
    raise illegal(_PHASE_RULES[phase], "wrong_phase", verb=action.verb, phase=phase)


def perform(world: World, action: Action) -> None:
    plan(world, action).carry_out()
    turn.carry_on(world)


def legal_actions(world: World) -> ActionList:
    battle = world.components[BATTLE]
    if PendingRetreat in battle:
        return ActionList(retreat.list_retreats(world))
    further = [entry for deed in _deeds_now(world) for entry in deed.listing(world)] if world.plugins else []
    if Question in battle:
        return ActionList(further)
    match battle[Clock].phase:
        case Phase.SUPPLY:
            return ActionList(
                [*_supply(world), *further, *playing.list_cards(world), *playing.list_discards(world), DONE]
            )
        case Phase.ORDERS:
            return ActionList([*orders.list_orders(world), *further, *playing.list_cards(world), DONE])
        case Phase.ACTIVATION:
            return ActionList([*_activation(world), *further, *playing.list_cards(world), DONE])
        case Phase.DEPLOY:
            return ActionList([*further, *deployment.list_deployment(world)])
        case Phase.RECRUIT:
            return ActionList(recruiting.list_recruiting(world))
        case Phase.OVER:
            return ActionList()


def _deeds_now(world: World) -> list[Deed]:
    question = world.find(BATTLE, Question)
    now = question.topic if question else clock(world).phase
    return [deed for deed in DEEDS.hooks(world) if now in deed.when]


def _activation(world: World) -> Iterator[Action | Spread]:
    for unit in units_to_act(world):
        yield from moves.list_moves(world, (unit,))
        if world.has(unit, Rolling):
            yield from fire.list_fire(world, unit) if world.has(unit, Mobile) else ()
            continue
        yield from assault.list_assaults(world, unit)
        if world.has(unit, Position):
            for lister in _FROM_WHERE_IT_STANDS:
                yield from lister(world, unit)


def _supply(world: World) -> list[Action | Spread]:
    units = units_to_act(world)
    listing: list[Action | Spread] = [*moves.list_moves(world, units)]
    if world.board.detonator is not None:
        listing += [
            use for unit in units if world.has(unit, Position) for use in detonator.list_detonator_uses(world, unit)
        ]
    return listing
