"""The one dispatch: lists the legal actions, and sends an action to the handler that plans it."""

from functools import lru_cache, partial

from game.rules.action_list import ActionGroup, ActionList, Listing
from game.rules.actions import DONE, Action, Verb
from game.rules.components.battle import Activation, Clock, PendingRetreat, Phase, Question
from game.rules.components.units import Assault, Grenades
from game.rules.feature import CORE, Order
from game.rules.hooks import ACTIONS, PREVIEW, VETOES, ActionHandler, Lister
from game.rules.plans import Plan, Preview
from game.rules.queries import clock, roster, side_of, side_to_act, survives, unit_ref
from game.rules.refusals import IllegalAction, Refusal, illegal
from game.rules.systems import cards, orders, turn
from game.rules.systems.acting import each_unit
from game.rules.systems.combat import assault, fire, grenades, lamps, retreat
from game.rules.systems.movement import moves
from game.rules.systems.setup import deployment, recruiting
from game.rules.world import BATTLE, World

RETREATING = "retreat"
"""Takes the place of the phase while a beaten defender's owner has to choose."""

_RECRUIT, _DEPLOY, _ORDERS = (Phase.RECRUIT,), (Phase.DEPLOY,), (Phase.ORDERS,)
_ACTIVATION, _SUPPLY = (Phase.ACTIVATION,), (Phase.SUPPLY,)
_PHASE_RULES = {Phase.RECRUIT: "R1", Phase.DEPLOY: "R4", Phase.ORDERS: "T1", Phase.ACTIVATION: "T2", Phase.SUPPLY: "T3"}


class _AnyTime:
    """The `when` of an action that every phase and every question allows."""

    def __contains__(self, situation: object) -> bool:
        return situation != Phase.OVER


def _list_done(_: World) -> Listing:
    return (DONE,)


for _handler in (
    ActionHandler(Verb.PRESET, _RECRUIT, recruiting.plan_purchase, recruiting.list_presets),
    ActionHandler(Verb.BUY, _RECRUIT, recruiting.plan_purchase, recruiting.list_purchases),
    ActionHandler(Verb.ZONE, _DEPLOY, deployment.plan_zone, deployment.list_zones),
    ActionHandler(Verb.DEPLOY, _DEPLOY, deployment.plan_deployment, deployment.list_deployments),
    ActionHandler(Verb.ORDER, _ORDERS, orders.plan_order, partial(orders.list_orders, Verb.ORDER)),
    ActionHandler(Verb.BLUFF, _ORDERS, orders.plan_order, partial(orders.list_orders, Verb.BLUFF)),
    ActionHandler(Verb.MOVE, _ACTIVATION + _SUPPLY, moves.plan_move, moves.list_acting_moves),
    ActionHandler(Verb.ASSAULT, _ACTIVATION, assault.plan_assault, assault.list_acting_assaults, requires=Assault),
    ActionHandler(Verb.FIRE, _ACTIVATION, fire.plan_fire, fire.list_acting_fire, fire.is_at_a_unit),
    ActionHandler(Verb.FIRE, _ACTIVATION, lamps.plan_lamp_shot, each_unit(lamps.list_lamp_shots), lamps.is_at_a_corner),
    ActionHandler(Verb.GRENADE, _ACTIVATION, grenades.plan_throw, each_unit(grenades.list_throws), requires=Grenades),
    ActionHandler(Verb.RETREAT, (RETREATING,), retreat.plan_retreat, retreat.list_retreats),
    ActionHandler(Verb.CONCEDE, _AnyTime(), turn.plan_concession),
    # These two are never legal, but their planners can say why not.
    ActionHandler(Verb.RETREAT, tuple(_PHASE_RULES), retreat.plan_retreat),
    ActionHandler(Verb.CARD, _RECRUIT + _DEPLOY, cards.plan_card),
):
    CORE.on(ACTIONS)(_handler)

for _handler in (
    ActionHandler(Verb.CARD, _ORDERS + _ACTIVATION + _SUPPLY, cards.plan_card, cards.list_cards),
    ActionHandler(Verb.DISCARD, _SUPPLY, cards.plan_discard, cards.list_discards),
    ActionHandler(Verb.DONE, _RECRUIT, recruiting.plan_end_of_recruiting, recruiting.list_end_of_recruiting),
    ActionHandler(Verb.DONE, _DEPLOY, deployment.plan_end_of_deployment, deployment.list_end_of_deployment),
    ActionHandler(Verb.DONE, _ORDERS, turn.plan_end_of_orders, _list_done),
    ActionHandler(Verb.DONE, _ACTIVATION, turn.plan_wait, _list_done),
    ActionHandler(Verb.DONE, _SUPPLY, turn.plan_end_of_supply, _list_done),
):
    CORE.on(ACTIONS, Order.LAST)(_handler)


def legal_actions(world: World, verb: str | None = None) -> ActionList:
    """Return the legal actions of the side to act. Naming a verb spares the cost of listing the others."""
    entries: list[Action | ActionGroup] = []
    activation = world.components[BATTLE].get(Activation)
    present = world.components[activation.unit] if activation else world.component_types
    for listing, required in _listings(world.features, _situation(world), verb):
        if required is None or required in present:
            entries += listing(world)
    if _has_vetoes(world):
        entries = [
            each for each in entries if not _veto(world, each.template if isinstance(each, ActionGroup) else each)
        ]
    return ActionList(entries)


def plan(world: World, action: Action) -> Plan:
    """Check an action and return its plan, changing nothing. Raises `IllegalAction` if the rules forbid it."""
    for handler in _handlers(world.features, _situation(world), action.verb):
        if handler.claims is None or handler.claims(world, action):
            if _has_vetoes(world) and (refusal := _veto(world, action)):
                raise IllegalAction(refusal)
            return handler.plan(world, action)
    raise _why_not_now(world, action)


def preview(world: World, action: Action) -> Preview:
    """Return what an action would do. Raises `IllegalAction` if the rules forbid it."""
    return PREVIEW.apply(world, plan(world, action).preview(), action)


def perform(world: World, action: Action) -> None:
    """Carry out an action, and whatever follows from it up to the next decision."""
    plan(world, action).carry_out()
    turn.advance(world)


def _has_vetoes(world: World) -> bool:
    return any(veto.component in world.component_types for veto in VETOES.by_features[world.features])


def _veto(world: World, action: Action) -> Refusal | None:
    """Return a veto on the acting side's own unit. One on an enemy's would tell what that unit is."""
    unit = roster(world).get(action.unit or "")
    if unit is None or side_of(world, unit) is not side_to_act(world) or not survives(world, unit):
        return None
    vetoes = (veto for veto in VETOES.handlers(world) if world.has(unit, veto.component))
    return next(filter(None, (veto.why_not(action) for veto in vetoes)), None)


def _situation(world: World) -> str:
    """Return the phase, or the topic of the decision that interrupts it."""
    battle = world.components[BATTLE]
    if PendingRetreat in battle:
        return RETREATING
    return battle[Question].topic if Question in battle else battle[Clock].phase


@lru_cache(maxsize=4096)
def _handlers(features: frozenset[str], situation: str, verb: str | None) -> tuple[ActionHandler, ...]:
    return tuple(each for each in ACTIONS.by_features[features] if situation in each.when and verb in (None, each.verb))


@lru_cache(maxsize=4096)
def _listings(features: frozenset[str], situation: str, verb: str | None) -> list[tuple[Lister, type | None]]:
    return [(each.listing, each.requires) for each in _handlers(features, situation, verb) if each.listing]


def _why_not_now(world: World, action: Action) -> IllegalAction:
    phase = clock(world).phase
    if phase is Phase.OVER:
        return illegal("V2", "game_over")
    if pending := world.find(BATTLE, PendingRetreat):
        return illegal("A3", "must_retreat", unit=unit_ref(world, pending.defender))
    if question := world.find(BATTLE, Question):
        return illegal(None, "must_answer", side=question.side)
    owners = [
        feature.name
        for _, feature, handler in ACTIONS.entries
        if handler.verb == action.verb and (handler.claims is None or handler.claims(world, action))
    ]
    if owners and world.features.isdisjoint(owners):
        return illegal(None, "rule_is_off", verb=action.verb, name=owners[0])
    return illegal(_PHASE_RULES[phase], "wrong_phase", verb=action.verb, phase=phase)
