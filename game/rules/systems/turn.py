"""The turn, from orders to its end (T1-T4), and the end of a battle. The ways to win answer the `RESULT` hook."""

from dataclasses import replace

from game.content.sides import Side
from game.rules.actions import Action
from game.rules.components.battle import (
    Activation,
    Clock,
    ExtraOrders,
    Initiative,
    Medals,
    PendingRetreat,
    Phase,
    Question,
    Result,
)
from game.rules.components.board import Control
from game.rules.components.units import BeganSubmerged, Boosts, Spent, Suppressed, Token
from game.rules.events.flow import Activated, GameEnded, PhaseBegan, TurnBegan, TurnEnded, Waited
from game.rules.hooks import (
    ACTION_FINISHED,
    AFTER_CONTROL,
    BATTLE_ENDS,
    BEFORE_CONTROL,
    END_OF_TURN,
    NEXT_INITIATIVE,
    RESULT,
    TURN_BEGINS,
)
from game.rules.plans import Plan
from game.rules.queries import clock, is_over, side_of, side_to_act, survives, unit_ref, units_in
from game.rules.systems.acting import spend
from game.rules.systems.cards import refill
from game.rules.systems.concealment import spot
from game.rules.systems.damage import recover
from game.rules.systems.objectives import controllers, give_control, settle_control
from game.rules.systems.orders import announce_orders
from game.rules.world import BATTLE, World

MARKERS_REMOVED = 1


def initiative(world: World) -> Side:
    return world.get(BATTLE, Initiative).side


def activation_order(world: World, number: int, side: Side) -> tuple[int, bool]:
    """Return a sort key for an order: the lowest number comes up first, and of two, the initiative's (T2)."""
    return number, side is not initiative(world)


def begin_phase(world: World, phase: Phase, side: Side) -> None:
    world.set(BATTLE, Clock(clock(world).turn, phase, side))
    world.emit(PhaseBegan(phase, side))


def begin_turn(world: World) -> None:
    """Begin a turn with orders, or with activation if the map has already placed tokens."""
    world.emit(TurnBegan(clock(world).turn, initiative(world)))
    TURN_BEGINS.notify(world)
    if is_over(world):
        return
    note_submerged(world)
    if world.holders(Token):
        _begin_activation(world)
    else:
        begin_phase(world, Phase.ORDERS, initiative(world))


def advance(world: World) -> None:
    """Check for spotting after an action, and turn up the next token if this one is finished with."""
    battle = world.components[BATTLE]
    if battle[Clock].phase is Phase.OVER:
        return
    spot(world)
    if PendingRetreat not in battle and Question not in battle:
        ACTION_FINISHED.notify(world)
    if Activation in battle and PendingRetreat not in battle:
        unit = battle[Activation].unit
        if world.has(unit, Spent) or not survives(world, unit):
            _activate_next(world)


def plan_end_of_orders(world: World, _: Action) -> Plan:
    def carry_out() -> None:
        side = clock(world).side
        announce_orders(world, side)
        if side is initiative(world):
            begin_phase(world, Phase.ORDERS, side.enemy)
        else:
            _begin_activation(world)

    return Plan(carry_out)


def plan_wait(world: World, _: Action) -> Plan:
    def carry_out() -> None:
        unit = world.get(BATTLE, Activation).unit
        world.emit(Waited(unit_ref(world, unit)))
        spend(world, unit)

    return Plan(carry_out)


def plan_end_of_supply(world: World, _: Action) -> Plan:
    side = clock(world).side
    if side is initiative(world):
        return Plan(lambda: begin_phase(world, Phase.SUPPLY, side.enemy))
    return Plan(lambda: _end_turn(world))


def _begin_activation(world: World) -> None:
    begin_phase(world, Phase.ACTIVATION, initiative(world))
    _activate_next(world)


def _activate_next(world: World) -> None:
    waiting = [
        (*activation_order(world, token.value, side_of(world, unit)), unit)
        for unit in world.holders(Token)
        if not (token := world.components[unit][Token]).shown and isinstance(token.value, int) and survives(world, unit)
    ]
    if not waiting:
        world.drop(BATTLE, Activation)
        begin_phase(world, Phase.SUPPLY, initiative(world))
        return
    number, _, unit = min(waiting)
    world.set(unit, Token(number, shown=True))
    world.set(BATTLE, Activation(unit))
    world.set(BATTLE, Clock(clock(world).turn, Phase.ACTIVATION, side_of(world, unit)))
    world.emit(Activated(unit_ref(world, unit), number))


def remove_markers(world: World) -> None:
    """Take one Suppressed marker off each unit, unless it gained them all in this supply phase (T4)."""
    for unit, suppressed in world.query(Suppressed):
        if suppressed.fresh < suppressed.markers:
            recover(world, unit, suppressed.markers - MARKERS_REMOVED)
        else:
            world.set(unit, Suppressed(suppressed.markers))


def clear_turn(world: World) -> None:
    """Take away the tokens, and all else that lasts only for a turn."""
    world.drop_all(Token, Spent, BeganSubmerged, ExtraOrders, Boosts)
    END_OF_TURN.notify(world)
    for side in Side:
        refill(world, side)


def note_submerged(world: World) -> None:
    """Mark the units that begin the turn under water, since only they may surface (W3)."""
    for unit in units_in(world, world.ground.submerged):
        world.set(unit, BeganSubmerged())


def _end_turn(world: World) -> None:
    remove_markers(world)
    BEFORE_CONTROL.notify(world)
    settle_control(world)
    AFTER_CONTROL.notify(world)
    if is_over(world):
        return
    now = clock(world)
    world.emit(TurnEnded(now.turn, tuple(controllers(world).values())))
    if RESULT.apply(world, None):
        finish_battle(world)
        return
    clear_turn(world)
    world.set(BATTLE, Initiative(NEXT_INITIATIVE.apply(world, initiative(world).enemy)))
    world.set(BATTLE, Clock(now.turn + 1, now.phase, now.side))
    begin_turn(world)


def plan_concession(world: World, action: Action) -> Plan:
    """Give the enemy the win and every objective (V2). The target is who concedes, if not the side to act."""
    winner = Side(action.target or side_to_act(world) or "").enemy

    def carry_out() -> None:
        for entity, _ in world.query(Control):
            give_control(world, entity, winner)
        end_game(world, Result(winner, "conceded"))

    return Plan(carry_out)


def finish_battle(world: World) -> None:
    """End a battle for which `RESULT` has an answer, once the features have had their last word."""
    BATTLE_ENDS.notify(world)
    if not is_over(world) and (result := RESULT.apply(world, None)):
        end_game(world, result)


def end_game(world: World, result: Result) -> None:
    if medals := world.find(BATTLE, Medals):
        result = replace(result, medals=medals.won)
    world.drop_all(Activation, PendingRetreat, Question)
    world.set(BATTLE, replace(clock(world), phase=Phase.OVER))
    world.set(BATTLE, result)
    world.emit(GameEnded(result.winner, result.ending, result.why))
