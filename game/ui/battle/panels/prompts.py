"""The prompt: a sentence that says what to do next."""

from game.board.grid import Quarter
from game.rules.actions import DONE, Action, Verb
from game.rules.components.battle import Phase
from game.rules.events.combat import Assaulted, Fired
from game.rules.events.event import Event
from game.rules.views.view import View
from game.text import capital, say, sentence
from game.text.names import card_name, counter_label, listed, name_of, place_name, spaced
from game.ui.battle.board.overlays import Overlay
from game.ui.battle.input.confirmation import tokens_placed, yet_to_move
from game.ui.battle.input.controller import InputController
from game.ui.battle.input.phase_end import waits_for_cards
from game.ui.battle.input.selection import Proposal
from game.ui.battle.input.targets import aiming_of, targets_of
from game.ui.battle.input.tools import ACT, ORDER, AimsAt, Tool, tool_of
from game.ui.battle.interactive_screen import InteractiveScreen
from game.ui.battle.wording import say_or, square_label, unit_title, verb_title

_MOST_NAMED = 6


def prompt(screen: InteractiveScreen) -> str:
    controller, side = screen.controller, screen.shown_view.to_act
    if current := screen.animations.current:
        return _suspense(current.event) if current.dice_pending else str(current.event)
    if screen.overlays.is_on(Overlay.RULER):
        return say("battle.prompts.ruler_from" if screen.overlays.origin is None else "battle.prompts.ruler_to")
    if instruction := screen.instruction():
        return instruction
    if screen.session.assist:
        return say(f"battle.prompts.{screen.session.assist.name.lower()}")
    if controller is None:
        return sentence("battle.prompts.waiting", side=name_of("armies", side)) if side else say("battle.top.over")
    if screen.session.ending_in is not None:
        return say("battle.prompts.ending")
    if controller.proposal:
        return _to_confirm(controller.view, controller.proposal)
    if controller.card:
        return _with_card(controller, controller.card)
    words = _to_do(controller)
    if waits_for_cards(controller.view):
        words = say("battle.prompts.cards_left", prompt=words)
    for tool in controller.tools if controller.tool is controller.usual_tool else ():
        words = tool.reminder(controller.view, words) if tool.reminder else words
    return words


def choice_name(view: View, action: Action, among: tuple[Action, ...]) -> str:
    """Return the label that tells an action from the others that the same click could mean."""
    aim, aims = _aim(action), set(map(_aim, among))
    if action.face:
        return say("battle.choices.face", face=name_of("directions", action.face))
    if any(other.exit for other in among):
        return say("battle.choices.leave" if action.exit else "battle.choices.stay")
    if own_name := tool_of(action).choice_name:
        return own_name(view, action)
    if tool_of(action).moves:
        return say(f"battle.choices.{'below' if aim.endswith('~') else 'above' if len(aims) > 1 else 'ahead'}")
    if action.verb == Verb.GRENADE and not aim.endswith(tuple(Quarter)):
        return say(f"battle.choices.openings.{_opening(view, action)}")
    if aim not in view.units:
        squares = {name[:-2] for name in aims if name.endswith(tuple(Quarter))}
        is_corner = aim.endswith(tuple(Quarter)) and ":" in aim
        return say(f"battle.choices.corners.{aim[-2:]}") if is_corner and len(squares) == 1 else place_name(aim)
    name = verb_title(action.verb)
    if sum(other.verb == Verb.ASSAULT and other.target == aim for other in among) > 1:
        name = sentence("battle.choices.from", square=square_label(action.origin or ""))
    return f"{name}: {unit_title(view.units[aim])}" if len(aims) > 1 else name


def _opening(view: View, throw: Action) -> str:
    grid, thrower = view.board.grid, view.units[throw.unit or ""]
    here, there = grid.place_named(thrower.square or ""), grid.place_named(throw.target or "")
    if grid.is_submerged(there):
        return "passage"
    if grid.level(there) == grid.level(here):
        return "conduit"
    way = "down" if grid.level(there) > grid.level(here) else "up"
    if grid.level(there) not in view.board.stacks[grid.level(here)]:
        return way
    return f"{way}_stairs" if grid.cell(there) == grid.cell(here) else "window"


def _aim(action: Action) -> str:
    return next(iter(targets_of(action)), action.target or "")


def _suspense(event: Event) -> str:
    if isinstance(event, Fired | Assaulted):
        return sentence("battle.prompts.attacking", unit=event.unit, target=event.target)
    return say("battle.prompts.rolling")


def _described(view: View, action: Action) -> str:
    aim = view.board.labelled(_aim(action))
    fields = {
        "unit": unit_title(view.units[action.unit]) if action.unit else "",
        "target": view.units[aim].name if aim in view.units else place_name(aim) if ":" in aim else spaced(aim),
        "card": _card_title(view, action.target or ""),
        "thing": name_of("things", action.variant or aim),
    }
    verb = "creep" if action.conceal and action.verb == Verb.MOVE else action.verb
    if action.verb == Verb.MOVE and action.face and aim == view.units[action.unit or ""].square:
        verb = "turn"
    if action.exit:
        verb = "leave"
    if _stands_fast(view, action):
        verb = "stand_fast"
    if action.verb == Verb.CARD and action.on:
        verb = "card_on"
    general = ", ".join(filter(None, [verb_title(verb), fields["unit"], fields["target"]]))
    return capital(say_or(f"battle.actions.{verb}", f"{general}.", **fields))


def _stands_fast(view: View, action: Action) -> bool:
    return action.verb == Verb.RETREAT and action.target == view.units[action.unit or ""].square


def _to_confirm(view: View, proposal: Proposal) -> str:
    if proposal.action == DONE:
        return say("battle.prompts.end_anyway", warning=proposal.note or say("battle.actions.done"))
    if proposal.note:
        return f"{_described(view, proposal.action)} {proposal.note}"
    if view.pending and (question := tool_of(proposal.action)).aims_at is AimsAt.NOTHING:
        return _tool_prompt(question)
    how = "confirm" if proposal.clicked else "choose" if len(proposal.choices) > 1 else "confirm_button"
    return say(f"battle.prompts.{how}", action=_described(view, proposal.action))


def _card_title(view: View, card: str) -> str:
    """Return a card's title. An action's text does not carry the name that a map may give it."""
    return card_name(view.library.cards[card].name if card in view.library.cards else card)


def _with_card(controller: InputController, card: str) -> str:
    if not controller.targets:
        return say("battle.prompts.cards.discard", card=_card_title(controller.view, card))
    aiming = "second_friend" if controller.picked else aiming_of(controller.view, card)
    return say(f"battle.prompts.cards.{aiming}", card=_card_title(controller.view, card))


def _to_do(controller: InputController) -> str:
    view, tool = controller.view, controller.tool
    name = unit_title(view.units[controller.unit]) if controller.unit else ""
    if tool is None:
        return _with_nothing_in_hand(controller)
    if tool is ORDER:
        return say("battle.prompts.tools.order", number=tokens_placed(view) + 1, tokens=view.tokens)
    if tool.prompt:
        return tool.prompt(view)
    if any(_stands_fast(view, target.action) for target in controller.targets):
        return say("battle.prompts.tools.stand_fast", unit=name)
    if tool is ACT and (way_up := _way_up(controller)):
        return say(f"battle.prompts.submerged.{way_up}", unit=name)
    if tool is ACT:
        return say(f"battle.prompts.act.{_left_to_do(controller)}", unit=name)
    return _tool_prompt(tool, name, len(controller.group))


def _way_up(controller: InputController) -> str | None:
    """Return the key of the prompt that says how the selected unit can surface, or None if it is not under water."""
    unit, grid = controller.view.units[controller.unit or ""], controller.view.board.grid
    if unit.place is None or not grid.is_submerged(unit.place):
        return None
    if not unit.may_surface:
        return "next_turn"
    above = Action(Verb.MOVE, unit.id, grid.name(grid.square(unit.place)))
    return "blocked" if controller.view.preview(above).refusal else "now"


def _tool_prompt(tool: Tool, unit: str = "", count: int = 0) -> str:
    how = "choose" if tool.aims_at is AimsAt.NOTHING else "point"
    general = say(f"battle.prompts.general.{how}", tool=verb_title(tool.verb))
    return say_or(f"battle.prompts.tools.{tool.name}", general, unit=unit, count=count)


def _left_to_do(controller: InputController) -> str:
    """Return the key of the prompt that speaks only of what is on the board to be clicked."""
    view = controller.view
    moves = any(target.action.verb == Verb.MOVE for target in controller.targets)
    attacks = any(target.units for target in controller.targets)
    if view.phase is Phase.SUPPLY:
        return "supply" if moves else "supply_stuck"
    if moves:
        return "activation" if attacks else "move_only"
    if attacks:
        return "rolling" if view.units[controller.unit or ""].rolling else "attack_only"
    return "stuck" if controller.tools == [ACT] else "buttons_only"


def _with_nothing_in_hand(controller: InputController) -> str:
    view = controller.view
    if view.pending:
        return _tool_prompt(controller.tools[0]) if controller.tools else say("battle.prompts.general.pass")
    if view.phase is Phase.ACTIVATION:
        return say(
            "battle.prompts.peek" if controller.must_peek else "battle.prompts.act.stuck",
            unit=unit_title(view.units[view.active or ""]),
        )
    if view.phase is Phase.SUPPLY and controller.marches.waiting(view):
        return say("battle.prompts.may_advance")
    if view.phase is Phase.SUPPLY and (asking := controller.marches.asking(view)):
        numbers = listed([*map(counter_label, asking[:_MOST_NAMED]), *["…"] * (len(asking) > _MOST_NAMED)])
        return say(
            "battle.prompts.in_danger", count=len(asking), numbers=numbers, unit=unit_title(view.units[asking[0]])
        )
    if view.phase is Phase.SUPPLY and (waiting := yet_to_move(view)):
        if not controller.ready:
            return say("battle.prompts.supply_hidden")
        hidden = len(waiting) - len(controller.ready)
        return say(
            "battle.prompts.supply_mixed" if hidden else "battle.prompts.supply", count=len(waiting), hidden=hidden
        )
    return say(f"battle.prompts.finished.{view.phase}")
