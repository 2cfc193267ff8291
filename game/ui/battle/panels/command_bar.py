"""Under the board: what to do next, and the buttons that do it."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.commands import USUAL_KEYS
from game.painting.sprites import sprite
from game.rules.actions import DONE, Action, Verb
from game.rules.components.battle import Phase
from game.text import say
from game.ui.battle.deciding.commander import Commander
from game.ui.battle.deciding.outcomes import Play, Proposal
from game.ui.battle.deciding.tools import Tool
from game.ui.battle.panels.parts import SMALL_BOLD, WARNING, is_cramped, keyed, small_button
from game.ui.battle.panels.prompts import choice_name, prompt
from game.ui.battle.session import Errand
from game.ui.kit import Button, Child, Label, Picture, Row, Spacer, Widget, theme

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen


def command_bar(screen: "BattleScreen") -> list[Child]:
    commander = screen.commander
    warned = commander is not None and commander.proposal is not None and commander.proposal.action == DONE
    style = SMALL_BOLD if is_cramped(screen) else theme.STRONG
    side = screen.shown_view.to_act
    words = Row(
        Picture(sprite(f"insignia_{side}"), 18) if side else None,
        Label(prompt(screen), style, colour=WARNING if warned else theme.TEXT, id="prompt", grow=1),
        gap=6,
    )
    if commander is None:
        return [words, Label(say("battle.prompts.skip"), theme.NOTE) if screen.reel.shot else None]
    buttons = _confirming(screen, commander.proposal) if commander.proposal else _tools(screen, commander)
    return [
        words,
        Row(*buttons, *_card_buttons(screen, commander), Spacer(), *_helps(screen, commander), gap=4, wrap=True),
    ]


def main_buttons(screen: "BattleScreen") -> list[Child]:
    commander, match, session = screen.commander, screen.match, screen.session
    undo_tip = keyed(screen, say("commands.undo"), "undo") if match.can_undo else match.why_undo_stops
    phase = "pass" if screen.shown_view.question else screen.shown_view.phase
    may_end = commander is not None and commander.view.preview(DONE).refusal is None
    nothing_left = (
        commander is not None and not commander.usual_tool and not commander.ready and not commander.must_peek
    )
    return [
        Button(
            "", session.undo, icon="undo", id="undo", tip=undo_tip, enabled=commander is not None and match.can_undo
        ),
        Button(
            "",
            session.redo,
            icon="redo",
            id="redo",
            tip=keyed(screen, say("commands.redo"), "redo"),
            enabled=commander is not None and match.can_redo,
        ),
        Button(
            say("battle.buttons.end.short" if is_cramped(screen) else f"battle.buttons.end.{phase}"),
            partial(screen.command, Commander.finish),
            skin=theme.PRIMARY if nothing_left else theme.PLAIN,
            hint="" if is_cramped(screen) else screen.window.key_for("end_phase"),
            enabled=may_end,
            id="end",
            grow=1,
        ),
    ]


def _hint(screen: "BattleScreen", command: str) -> str:
    return screen.window.key_for(command) if command in USUAL_KEYS and screen.room[0] > 1150 else ""


def _confirming(screen: "BattleScreen", proposal: Proposal) -> Iterator[Widget]:
    confirm = partial(screen.command, Commander.confirm)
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
            partial(screen.command, partial(Commander.choose, index=index)),
            icon="dot" if index == proposal.index else "ring",
            skin=theme.TILE,
            chosen=index == proposal.index,
            id=f"choice.{index}",
            tip=keyed(screen, say("battle.tips.choice"), "next_choice"),
        )
    yield small_button(say("battle.buttons.cancel"), partial(screen.command, Commander.cancel), id="cancel")


def _tools(screen: "BattleScreen", commander: Commander) -> Iterator[Widget]:
    view = commander.view
    if commander.card:
        yield small_button(say("battle.buttons.put_back"), partial(screen.command, Commander.cancel), id="cancel")
        return
    for tool in (
        commander.tools if commander.tools not in ([Tool.ZONE], [Tool.DEPLOY], [Tool.RETREAT], [Tool.ABSORB]) else ()
    ):
        name = "move" if tool is Tool.ACT and view.phase is Phase.SUPPLY else tool
        yield small_button(
            say(f"battle.tools.{name}.name"),
            partial(screen.command, partial(Commander.use, tool=tool)),
            hint=_hint(screen, f"tool_{tool}"),
            skin=theme.SEGMENT,
            chosen=tool is commander.tool,
            id=f"tool.{tool}",
            tip=say(f"battle.tools.{name}.tip"),
        )
    if view.phase is Phase.SUPPLY:
        yield from _marching(screen, commander)


def _marching(screen: "BattleScreen", commander: Commander) -> Iterator[Widget]:
    marching = commander.marches.under_way(commander.view)
    if len(commander.ready) > 1 and len(commander.group) != len(commander.ready):
        everyone = partial(screen.command, lambda commander: commander.select(*commander.ready))
        yield small_button(
            say("battle.buttons.select_all"), everyone, id="select_all", tip=say("battle.tips.select_all")
        )
    if halted := [unit for unit in commander.group if unit in marching]:
        halt = partial(commander.marches.halt, commander.view, halted)
        yield small_button(say("battle.buttons.halt"), halt, id="halt")
    if able := [unit for unit in marching if unit in commander.ready]:
        words, advance = say("battle.buttons.advance", count=len(able)), screen.session.advance_marches
        yield small_button(words, advance, icon="flag", hint=_hint(screen, "advance"), skin=theme.PRIMARY, id="advance")


def _card_buttons(screen: "BattleScreen", commander: Commander) -> Iterator[Widget]:
    if commander.card and commander.view.actions().where(Verb.DISCARD, target=commander.card):
        discard = partial(screen.session.carry_out, Play(Action(Verb.DISCARD, target=commander.card)))
        yield small_button(say("battle.buttons.discard"), discard, id="discard", tip=say("battle.tips.discard"))


def _helps(screen: "BattleScreen", commander: Commander) -> Iterator[Widget]:
    session, view = screen.session, commander.view
    if view.phase is Phase.DEPLOY and commander.usual_tool:
        yield small_button(
            say("battle.buttons.arrange"), partial(session.ask, Errand.ARRANGE), skin=theme.PRIMARY, id="arrange"
        )
    if session.table.may_peek:
        peeking = session.table.peeking
        yield small_button(
            say("battle.buttons.hide" if peeking else f"battle.buttons.peek.{view.to_act}"),
            screen.toggle_peek,
            icon="eye",
            hint=_hint(screen, "peek"),
            skin=theme.GRAVE if peeking else theme.PRIMARY if commander.must_peek else theme.PLAIN,
            id="peek",
            tip=say("battle.tips.peek"),
        )
    if not commander.proposal:
        tip = keyed(screen, say("battle.tips.suggest"), "suggest")
        yield small_button(say("battle.buttons.suggest"), partial(session.ask, Errand.SUGGEST), id="suggest", tip=tip)
