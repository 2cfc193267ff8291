"""The Board and Unload buttons, and a passenger's place on its vehicle's counter and in the roster."""

from collections.abc import Iterator

from game.features.abilities.transport.rules import BOARD, FEATURE, UNLOAD, Boarded, Transport, Unloaded, is_towed
from game.rules.actions import Action
from game.rules.queries import carrier_of, id_of, passenger_of, roster
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.text import say
from game.ui.battle.animation.clip import AnimationContext, Clip, caption_clip, clips_for
from game.ui.battle.board.graphics import CounterImage
from game.ui.battle.board.sprites import UNIT_BADGES
from game.ui.battle.info.widgets import note
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.battle.wording import unit_title
from game.ui.hooks import FORECAST, NEEDS_TRAY, UNIT_CONDITIONS
from game.ui.kit import Widget


def _order_is_a_passengers(view: View) -> bool:
    return view.active is not None and carrier_of(view.world, roster(view.world)[view.active]) is not None


def _a_passenger(view: View, action: Action) -> Action:
    return action._replace(unit=view.actions().where(UNLOAD)[0].unit)


add_tool(Tool("board", BOARD, AimsAt.TARGET_UNIT, 150, clicks_friends=True))
add_tool(
    Tool(
        "unload",
        UNLOAD,
        AimsAt.SQUARE,
        151,
        needs_unit=False,  # A passenger has no square of its own to be selected on.
        moves=True,
        keep_in_hand=_order_is_a_passengers,
        complete=_a_passenger,
        choice_name=lambda view, action: unit_title(view.units[action.unit or ""]),
        reminder=lambda _, prompt: say("battle.transport.reminder", prompt=prompt),
    )
)


def _passenger(view: View, vehicle: UnitSheet) -> UnitSheet | None:
    unit = passenger_of(view.world, roster(view.world)[vehicle.id])
    return None if unit is None else view.units[id_of(view.world, unit)]


@FEATURE.on(NEEDS_TRAY)
def _room_for_passengers(view: View) -> Iterator[bool]:
    yield bool(view.world.holders(Transport))


@FEATURE.on(UNIT_BADGES)
def _badge(view: View, unit: UnitSheet) -> Iterator[CounterImage]:
    if (passenger := _passenger(view, unit)) and passenger.kind:
        yield CounterImage(passenger.side, passenger.kind)


@FEATURE.on(UNIT_CONDITIONS)
def _conditions(view: View, unit: UnitSheet) -> Iterator[tuple[str, str]]:
    def worded(state: str, other: UnitSheet) -> tuple[str, str]:
        return say(f"battle.transport.{state}.name", unit=unit_title(other)), say(f"battle.transport.{state}.text")

    world = view.world
    if passenger := _passenger(view, unit):
        yield worded("towing" if is_towed(world, roster(world)[passenger.id]) else "carrying", passenger)
    if (vehicle := carrier_of(world, roster(world)[unit.id])) is not None:
        yield worded("aboard", view.units[id_of(world, vehicle)])


@FEATURE.on(FORECAST)
def _forecast(_: View, action: Action) -> Iterator[Widget]:
    if action.verb in (BOARD, UNLOAD):
        yield note(say("battle.transport.boarding" if action.verb == BOARD else "battle.transport.unloading"))


@clips_for.register
def _boarded(event: Boarded, context: AnimationContext) -> Iterator[Clip]:
    scene = context.scene.with_piece(event.unit.id, place=None)
    scene = scene.with_piece(
        event.vehicle.id, badges=(CounterImage(event.unit.side, scene.pieces[event.unit.id].kind),)
    )
    yield caption_clip(scene, context.where(event.vehicle.id), say("battle.transport.captions.board"))


@clips_for.register
def _unloaded(event: Unloaded, context: AnimationContext) -> Iterator[Clip]:
    scene = context.scene.with_piece(event.vehicle.id, badges=())
    if event.wrecked:
        scene = scene.with_piece(event.unit.id, place=scene.grid.place_named(event.square))
        yield caption_clip(scene, context.at(event.square), say("battle.transport.captions.wrecked"))
    else:
        yield Clip(scene)  # Its step to the square follows, as a move.
