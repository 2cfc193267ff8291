"""The next thing to do, in a sentence."""

from collections import Counter
from typing import TYPE_CHECKING

from game.board.grid import Quarter
from game.features.options.command.rules import command_points
from game.features.scenario.works.rules import works_to_place
from game.rules.actions import DONE, Action, Verb
from game.rules.components.battle import Phase
from game.rules.events.combat import Assaulted, Fired
from game.rules.events.event import Event
from game.rules.views.view import View
from game.text import capital, say, sentence
from game.text.names import card_name, name_of, place_name, spaced
from game.ui.battle.board.overlays import Overlay
from game.ui.battle.deciding.caution import tokens_placed, yet_to_move
from game.ui.battle.deciding.commander import Commander
from game.ui.battle.deciding.options import GOING, aiming_of, targets_of
from game.ui.battle.deciding.outcomes import Proposal
from game.ui.battle.deciding.tools import Tool
from game.ui.battle.words import square_label, unit_title
from game.ui.terms import counted

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen


def prompt(screen: "BattleScreen") -> str:
    commander, side = screen.commander, screen.shown_view.to_act
    if shot := screen.reel.shot:
        return _suspense(shot.event) if shot.in_suspense else str(shot.event)
    if screen.lenses.is_on(Overlay.RULER):
        return say("battle.prompts.ruler_from" if screen.lenses.origin is None else "battle.prompts.ruler_to")
    if instruction := screen.coach.instruction():
        return instruction
    if screen.session.errand:
        return say(f"battle.prompts.{screen.session.errand.name.lower()}")
    if commander is None:
        return sentence("battle.prompts.waiting", side=name_of("armies", side)) if side else say("battle.top.over")
    if commander.proposal:
        return _to_confirm(commander.view, commander.proposal)
    if commander.card:
        return _with_card(commander, commander.card)
    if Tool.DRAW in commander.tools and commander.tool is commander.usual_tool and side:
        return say("battle.prompts.may_buy", prompt=_to_do(commander), count=command_points(commander.view.world, side))
    return _to_do(commander)


def choice_name(view: View, action: Action, among: tuple[Action, ...]) -> str:
    """What tells it from the others that the same click could mean."""
    aim, aims = _aim(action), set(map(_aim, among))
    if action.face:
        return say("battle.choices.face", face=name_of("directions", action.face))
    if action.work or action.verb is Verb.DRAW:
        return capital(name_of("things", action.work or aim))
    if action.verb is Verb.STRAFE:
        return say("battle.choices.dice", count=int(aim))
    if action.verb is Verb.RECALL:
        return unit_title(view.units[action.unit or ""])
    if action.verb in GOING:
        return say(f"battle.choices.{'below' if aim.endswith('~') else 'above' if len(aims) > 1 else 'ahead'}")
    if action.verb is Verb.GRENADE and not aim.endswith(tuple(Quarter)):
        return say(f"battle.choices.openings.{_opening(view, action)}")
    if aim not in view.units:
        squares = {name[:-2] for name in aims if name.endswith(tuple(Quarter))}
        is_corner = aim.endswith(tuple(Quarter)) and ":" in aim
        return say(f"battle.choices.corners.{aim[-2:]}") if is_corner and len(squares) == 1 else place_name(aim)
    name = say(f"battle.forecast.titles.{action.verb}")
    if sum(other.verb is Verb.ASSAULT and other.target == aim for other in among) > 1:
        name = sentence("battle.choices.from", square=square_label(action.origin or ""))
    return f"{name}: {aim}" if len(aims) > 1 else name


def _opening(view: View, throw: Action) -> str:
    grid, thrower = view.board.grid, view.units[throw.unit or ""]
    here, there = grid.place_named(thrower.square or ""), grid.place_named(throw.target or "")
    if grid.is_submerged(there):
        return "passage"
    if grid.level(there) == grid.level(here):
        return "conduit"
    return "down" if grid.level(there) > grid.level(here) else "up"


def _aim(action: Action) -> str:
    return next(iter(targets_of(action)), action.target or "")


def _suspense(event: Event) -> str:
    if isinstance(event, Fired | Assaulted):
        return sentence("battle.prompts.attacking", unit=event.unit, target=event.target)
    return say("battle.prompts.rolling")


def _described(view: View, action: Action) -> str:
    aim = view.board.labelled(_aim(action))
    fields = {
        "unit": f"{unit_title(view.units[action.unit])} {action.unit}" if action.unit else "",
        "target": view.units[aim].name if aim in view.units else place_name(aim) if ":" in aim else spaced(aim),
        "card": card_name(action.target or ""),
        "thing": name_of("things", action.work or aim),
    }
    verb = "creep" if action.conceal and action.verb is Verb.MOVE else action.verb
    if action.verb is Verb.MOVE and action.face and aim == view.units[action.unit or ""].square:
        verb = "turn"
    if _stands_fast(view, action):
        verb = "stand_fast"
    return sentence(f"battle.actions.{'card_on' if action.on else verb}", **fields)


def _stands_fast(view: View, action: Action) -> bool:
    return action.verb is Verb.RETREAT and action.target == view.units[action.unit or ""].square


def _to_confirm(view: View, proposal: Proposal) -> str:
    if proposal.action == DONE:
        return say("battle.prompts.end_anyway", warning=proposal.note or say("battle.actions.done"))
    if proposal.note:
        return f"{_described(view, proposal.action)} {proposal.note}"
    if proposal.action.verb is Verb.STRAFE:
        return say("battle.prompts.tools.strafe")
    how = "confirm" if proposal.clicked else "choose" if len(proposal.choices) > 1 else "confirm_button"
    return say(f"battle.prompts.{how}", action=_described(view, proposal.action))


def _with_card(commander: Commander, card: str) -> str:
    if not commander.options:
        return say("battle.prompts.cards.discard", card=card_name(card))
    aiming = "second_friend" if commander.picked else aiming_of(commander.view, card)
    return say(f"battle.prompts.cards.{aiming}", card=card_name(card))


def _to_do(commander: Commander) -> str:
    view, tool = commander.view, commander.tool
    name = unit_title(view.units[commander.unit]) if commander.unit else ""
    if tool is None:
        return _with_nothing_in_hand(commander)
    if tool is Tool.ORDER:
        return say("battle.prompts.tools.order", number=tokens_placed(view) + 1, tokens=view.tokens)
    if tool is Tool.ABSORB and view.question:
        return say("battle.prompts.tools.absorb", count=view.question.count)
    if tool is Tool.PLACE and view.to_act:
        left = Counter(works_to_place(view.world, view.to_act)).elements()
        return say("battle.prompts.tools.place", works=counted(name_of("things", kind) for kind in left))
    if any(_stands_fast(view, option.action) for option in commander.options):
        return say("battle.prompts.tools.stand_fast", unit=name)
    if tool is Tool.ACT:
        return say(f"battle.prompts.act.{_left_to_do(commander)}", unit=name)
    return say(f"battle.prompts.tools.{tool}", unit=name, count=len(commander.group))


def _left_to_do(commander: Commander) -> str:
    """A prompt speaks only of what is on the board to be clicked."""
    view = commander.view
    moves = any(option.action.verb is Verb.MOVE for option in commander.options)
    attacks = any(option.units for option in commander.options)
    if view.phase is Phase.SUPPLY:
        return "supply" if moves else "supply_stuck"
    if moves:
        return "activation" if attacks else "move_only"
    if attacks:
        return "rolling" if view.units[commander.unit or ""].rolling else "attack_only"
    return "stuck" if commander.tools == [Tool.ACT] else "buttons_only"


def _with_nothing_in_hand(commander: Commander) -> str:
    view = commander.view
    if view.pending:
        return say("battle.prompts.tools.strafe")
    if view.phase is Phase.ACTIVATION:
        return say(
            "battle.prompts.peek" if commander.must_peek else "battle.prompts.act.stuck",
            unit=unit_title(view.units[view.active or ""]),
        )
    if view.phase is Phase.SUPPLY and commander.marches.next_moves(view):
        return say("battle.prompts.advance")
    if view.phase is Phase.SUPPLY and (waiting := yet_to_move(view)):
        if not commander.ready:
            return say("battle.prompts.supply_hidden")
        hidden = len(waiting) - len(commander.ready)
        return say(
            "battle.prompts.supply_mixed" if hidden else "battle.prompts.supply", count=len(waiting), hidden=hidden
        )
    return say(f"battle.prompts.finished.{view.phase}")
