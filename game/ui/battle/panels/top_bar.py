"""The top bar: the turn, whose move it is, the levels, the overlays and the objectives."""

from functools import partial

from game.board.board import Objective
from game.content.sides import Side
from game.painting.sprites import sprite
from game.rules.views.view import View
from game.text import capital, say
from game.text.names import name_of, spaced
from game.ui.battle.board import side_by_side
from game.ui.battle.board.overlays import Overlay
from game.ui.battle.board_screen import BoardScreen
from game.ui.battle.info.square_card import objective_status
from game.ui.battle.info.widgets import is_cramped, small_button, with_key
from game.ui.battle.wording import say_or
from game.ui.descriptions import by_worth, flag, objective_name
from game.ui.hooks import TALLIES
from game.ui.kit import (
    Box,
    Callback,
    Clickable,
    CustomPaint,
    Icon,
    ImageView,
    Label,
    Row,
    Stack,
    Widget,
    WidgetCanvas,
    theme,
)

_MOST_PIPS, _FLAGS_ROOM, _CRAMPED_FLAGS_ROOM, _SMALLEST_FLAG = 8, 290, 224, 16
_OVERLAY_SIGNS = {Overlay.RULER: "ruler", Overlay.SIGHT: "eye", Overlay.LIGHT: "bulb", Overlay.CONTROL: "zone"}


def top_bar(screen: BoardScreen, on_menu: Callback) -> Widget:
    view, cramped = screen.shown_view, is_cramped(screen)
    turn = say("battle.top.short_turn" if cramped else "battle.top.turn", turn=view.turn, turns=view.terms.turns)
    return Row(
        small_button("", on_menu, icon="menu", id="menu", tip=with_key(screen, say("battle.buttons.menu"), "menu")),
        Label(turn, theme.STRONG),
        _pips(view) if screen.room[0] > 1150 and view.terms.turns <= _MOST_PIPS else None,
        _whose_move(view, cramped),
        Stack(grow=1),
        _levels(screen),
        Row(*(_overlay(screen, overlay) for overlay in Overlay), gap=2),
        _standings(screen),
        gap=10,
        pad=(6, 3),
        look=theme.BAR,
        wrap=True,
        height=42,
    )


def _pips(view: View) -> Widget:
    def paint(canvas: WidgetCanvas, box: Box) -> None:
        step = box.width // view.terms.turns
        for turn in range(1, view.terms.turns + 1):
            colour = theme.BRASS if turn == view.turn else "#8a7340" if turn < view.turn else "#45484b"
            pip = Box(box.x + (turn - 1) * step, box.y, step * 3 // 4, box.height)
            canvas.plate(pip, theme.flat(colour, radius=1.5))

    return CustomPaint(paint, (11 * view.terms.turns, 13))


def _whose_move(view: View, cramped: bool) -> Widget:
    side = view.to_act
    if side is None:
        return Label(say("battle.top.over"), theme.STRONG)
    order = view.units[view.active].order if view.active else None
    doing = say_or(f"battle.top.doing.{view.pending or view.phase}", spaced(view.pending or ""), order=order)
    words = capital(doing) if cramped else say("battle.top.whose", side=name_of("sides", side), doing=doing)
    return Row(
        ImageView(sprite(f"insignia_{side}"), 20),
        Label(words, theme.STRONG, colour="#fff3da"),
        pad=(10, 4),
        look=theme.SIDE_LOOKS[side],
        tip=say(f"battle.top.phases.{view.phase}"),
        min_width=0 if cramped else 200,
    )


def _levels(screen: BoardScreen) -> Widget | None:
    camera = screen.camera
    names = {level: camera.grid.levels[level] for level, *_ in camera.stacks}
    if len(names) == 1:
        return None
    paired = len(names) == 2
    has_storeys = camera.floors > 1  # Then numbers would pass for floors.
    named = (paired or has_storeys) and screen.room[0] > 1150 and max(map(len, names.values())) < 12
    buttons = [
        small_button(
            capital(spaced(name))
            if named
            else ""
            if paired
            else capital(spaced(name))[:2]
            if has_storeys
            else str(index + 1),
            partial(screen.show_only, level),
            icon=("up", "down")[index] if paired else None,
            skin=theme.SEGMENT,
            chosen=level in camera.stack and not screen.is_side_by_side,
            id=f"level.{level}",
            tip=with_key(screen, capital(spaced(name)), "swap_levels"),
        )
        for index, (level, name) in enumerate(names.items())
    ]
    return Row(*buttons, _side_by_side(screen), gap=2)


def _side_by_side(screen: BoardScreen) -> Widget | None:
    if not side_by_side.is_possible(screen, screen.camera):
        return None
    return small_button(
        say("board.side_by_side.both" if len(screen.camera.stacks) == 2 else "board.side_by_side.all"),
        screen.toggle_side_by_side,
        skin=theme.SEGMENT,
        chosen=screen.is_side_by_side,
        id="side_by_side",
        tip=with_key(screen, say("commands.side_by_side"), "side_by_side"),
    )


def _overlay(screen: BoardScreen, overlay: Overlay) -> Widget:
    view = screen.view
    named = (
        screen.room[0] > 1340
        and len(screen.camera.stacks) < (3 if screen.camera.floors > 1 else 4)
        and len(view.board.objectives) < 4
    )
    return small_button(
        say(f"battle.overlays.{overlay}.name") if named else "",
        partial(screen.overlays.toggle, overlay),
        icon=_OVERLAY_SIGNS[overlay],
        skin=theme.SEGMENT,
        chosen=screen.overlays.is_on(overlay),
        id=f"overlay.{overlay}",
        tip=with_key(screen, say(f"battle.overlays.{overlay}.tip"), f"overlay_{overlay}"),
    )


def _standings(screen: BoardScreen) -> Widget:
    """Return the features' tallies, and the objectives' flags if there is room."""
    view = screen.shown_view
    tallies = [
        Row(
            ImageView(sprite(f"icon_{name}"), 22),
            *(
                Row(Icon(side, 12, theme.SIDE_COLOURS[side]), Label(str(counts[side]), theme.STRONG), gap=2)
                for side in Side
            ),
            gap=5,
            pad=(5, 0),
            tip=say(f"battle.top.{name}"),
            id=name,
        )
        for name, counts in TALLIES.collect(view)
    ]
    objectives = by_worth(view.board.objectives)
    size = min(32, (_CRAMPED_FLAGS_ROOM if is_cramped(screen) else _FLAGS_ROOM) // max(1, len(objectives)))
    return Row(*tallies, *(_objective(screen, each, size) for each in objectives if size >= _SMALLEST_FLAG), gap=0)


def _objective(screen: BoardScreen, objective: Objective, size: float) -> Widget:
    view = screen.shown_view
    show = partial(screen.point_out, view.board.grid.name(objective.squares[0]))
    picture = ImageView(flag(objective, view.objectives[objective.name]), size)
    tip = partial(Label, f"{objective_name(objective)}. {objective_status(view, objective)}", theme.SMALL)
    return Clickable(picture, show, skin=theme.QUIET, pad=1, id=f"objective.{objective.name}", tip=tip)
