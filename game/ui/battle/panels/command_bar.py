"""The bar under the board, with the prompt and the tools, and the Undo, Redo and End buttons."""

from collections.abc import Iterator
from functools import partial

from game.commands import USUAL_KEYS
from game.painting.sprites import sprite
from game.rules.actions import DONE, Action, Verb
from game.rules.components.battle import Phase
from game.text import say
from game.ui.battle.info.widgets import SMALL_BOLD, WARNING, is_cramped, small_button, with_key
from game.ui.battle.input.confirmation import yet_to_move
from game.ui.battle.input.controller import InputController
from game.ui.battle.input.marches import free_to_march
from game.ui.battle.input.selection import PlayAction, Proposal
from game.ui.battle.input.tools import ACT
from game.ui.battle.interactive_screen import InteractiveScreen
from game.ui.battle.panels.hot_seat import name_to_act, who_may_look
from game.ui.battle.panels.prompts import choice_name, prompt
from game.ui.battle.session import Assist
from game.ui.battle.wording import say_or, verb_title
from game.ui.kit import Button, Child, ImageView, Label, Row, Spacer, Widget, theme


def command_bar(screen: InteractiveScreen) -> list[Child]:
    controller = screen.controller
    warned = controller is not None and controller.proposal is not None and controller.proposal.action == DONE
    style = SMALL_BOLD if is_cramped(screen) else theme.STRONG
    side = screen.shown_view.to_act
    words = Row(
        ImageView(sprite(f"insignia_{side}"), 18) if side else None,
        name_to_act(screen),
        Label(prompt(screen), style, colour=WARNING if warned else theme.TEXT, id="prompt", grow=1),
        who_may_look(screen),
        gap=6,
    )
    if controller is None:
        return [words, Label(say("battle.prompts.skip"), theme.NOTE) if screen.animations.current else None]
    if screen.session.ending_in is not None:
        return [words, Row(small_button(say("battle.buttons.wait"), screen.session.stay, id="wait"), Spacer())]
    buttons = _confirming(screen, controller.proposal) if controller.proposal else _tools(screen, controller)
    return [
        words,
        Row(*buttons, *_card_buttons(screen, controller), Spacer(), *_helps(screen, controller), gap=4, wrap=True),
    ]


def main_buttons(screen: InteractiveScreen) -> list[Child]:
    controller, match, session = screen.controller, screen.match, screen.session
    phase = "pass" if screen.shown_view.question else screen.shown_view.phase
    wait = None if controller else say("disabled.not_your_move")
    refusal = controller.view.preview(DONE).refusal if controller else None
    nothing_left = (
        controller is not None and not controller.usual_tool and not controller.ready and not controller.must_peek
    )
    return [
        Button(
            "",
            screen.undo,
            icon="undo",
            id="undo",
            tip=screen.undo_tip,
            enabled=screen.can_undo,
            why_disabled=wait or screen.undo_tip,
        ),
        Button(
            "",
            session.redo,
            icon="redo",
            id="redo",
            tip=with_key(screen, say("commands.redo"), "redo"),
            enabled=controller is not None and match.can_redo,
            why_disabled=wait or say("match.undo.nothing_to_redo"),
        ),
        Button(
            say("battle.buttons.end.short" if is_cramped(screen) else f"battle.buttons.end.{phase}"),
            partial(screen.handle_input, InputController.finish),
            skin=theme.PRIMARY if nothing_left else theme.PLAIN,
            hint="" if is_cramped(screen) else screen.window.key_for("end_phase"),
            enabled=not (wait or refusal),
            why_disabled=wait or str(refusal),
            id="end",
            grow=1,
        ),
    ]


def _hint(screen: InteractiveScreen, command: str) -> str:
    return screen.window.key_for(command) if command in USUAL_KEYS and screen.room[0] > 1150 else ""


def _confirming(screen: InteractiveScreen, proposal: Proposal) -> Iterator[Widget]:
    confirm = partial(screen.handle_input, InputController.confirm)
    yield small_button(
        say("battle.buttons.confirm"),
        confirm,
        icon="tick",
        hint=_hint(screen, "confirm"),
        skin=theme.PRIMARY,
        id="confirm",
    )
    for index, action in enumerate(proposal.choices if len(proposal.choices) > 1 else ()):
        yield small_button(
            choice_name(screen.view, action, proposal.choices),
            partial(screen.handle_input, partial(InputController.choose, index=index)),
            icon="dot" if index == proposal.index else "ring",
            skin=theme.TILE,
            chosen=index == proposal.index,
            id=f"choice.{index}",
            tip=with_key(screen, say("battle.tips.choice"), "next_choice"),
        )
    yield small_button(say("battle.buttons.cancel"), partial(screen.handle_input, InputController.cancel), id="cancel")


def _tools(screen: InteractiveScreen, controller: InputController) -> Iterator[Widget]:
    view = controller.view
    if controller.card:
        yield small_button(
            say("battle.buttons.put_back"), partial(screen.handle_input, InputController.cancel), id="cancel"
        )
        return
    for tool in controller.tools:
        if len(controller.tools) == 1 and not tool.button_when_alone:
            break
        name = "move" if tool is ACT and view.phase is Phase.SUPPLY else tool.name
        yield small_button(
            say_or(f"battle.tools.{name}.name", verb_title(name)),
            partial(screen.handle_input, partial(InputController.use, tool=tool)),
            hint=_hint(screen, f"tool_{tool.name}"),
            skin=theme.SEGMENT,
            chosen=tool is controller.tool,
            id=f"tool.{tool.name}",
            tip=say_or(f"battle.tools.{name}.tip", ""),
        )
    if view.phase is Phase.SUPPLY:
        yield from _marching(screen, controller)


def _marching(screen: InteractiveScreen, controller: InputController) -> Iterator[Widget]:
    marching = controller.marches.under_way(controller.view)
    free = free_to_march(controller.view)
    if controller.ready and len(free) > 1 and len(controller.group) != len(free):
        everyone = partial(screen.handle_input, lambda controller: controller.select(*free))
        yield small_button(
            say("battle.buttons.select_all"), everyone, id="select_all", tip=say("battle.tips.select_all")
        )
    if halted := [unit for unit in controller.group if unit in marching]:
        halt = partial(controller.marches.halt, controller.view, halted)
        yield small_button(say("battle.buttons.halt"), halt, id="halt")
    waiting = controller.marches.waiting(controller.view)
    if (units := waiting or controller.marches.asking(controller.view)) and not screen.session.assist:
        name = "advance" if waiting else "press_on"
        words, advance = say(f"battle.buttons.{name}", count=len(units)), screen.session.advance_marches
        yield small_button(words, advance, icon="flag", hint=_hint(screen, "advance"), skin=theme.PRIMARY, id=name)
    is_handed_over = screen.session.assist is Assist.AUTO_SUPPLY
    if screen.saves_clicks and not (controller.group or is_handed_over) and yet_to_move(controller.view):
        hand_over, tip = partial(screen.session.ask, Assist.AUTO_SUPPLY), say("battle.tips.auto_supply")
        yield small_button(say("battle.buttons.auto_supply"), hand_over, id="auto_supply", tip=tip)


def _card_buttons(screen: InteractiveScreen, controller: InputController) -> Iterator[Widget]:
    if controller.card and controller.view.actions().where(Verb.DISCARD, target=controller.card):
        discard = partial(screen.session.submit, PlayAction(Action(Verb.DISCARD, target=controller.card)))
        yield small_button(say("battle.buttons.discard"), discard, id="discard", tip=say("battle.tips.discard"))


def _helps(screen: InteractiveScreen, controller: InputController) -> Iterator[Widget]:
    session, view = screen.session, controller.view
    if view.phase is Phase.DEPLOY and controller.usual_tool:
        yield small_button(
            say("battle.buttons.arrange"), partial(session.ask, Assist.ARRANGE), skin=theme.PRIMARY, id="arrange"
        )
    if session.privacy.may_peek:
        peeking = session.privacy.peeking
        yield small_button(
            say("battle.buttons.hide" if peeking else f"battle.buttons.peek.{view.to_act}"),
            screen.toggle_peek,
            icon="eye",
            hint=_hint(screen, "peek"),
            skin=theme.GRAVE if peeking else theme.PRIMARY if controller.must_peek else theme.PLAIN,
            id="peek",
            tip=say("battle.tips.peek"),
        )
    if not controller.proposal:
        tip = with_key(screen, say("battle.tips.suggest"), "suggest")
        yield small_button(say("battle.buttons.suggest"), screen.suggest, id="suggest", tip=tip)
