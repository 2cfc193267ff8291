"""Leads one match from screen to screen: briefing, recruiting, battle, result, interval, and round again."""

from collections.abc import Mapping

from pyglet import clock

from game.content.sides import Side
from game.match import HUMAN, LocalMatch, Match, OwnedMatch
from game.rules.components.battle import Medal, Phase, Result
from game.saves import SaveError
from game.saves.results import BattleResult
from game.text import say
from game.ui.battle import BattleScreen
from game.ui.descriptions import player_name
from game.ui.honours import OPPONENTS, Honours
from game.ui.kit import Callback, Widget
from game.ui.navigation import AppNavigator
from game.ui.screens.army.builder import ArmyBuilder
from game.ui.screens.army.waiting import WaitingScreen
from game.ui.screens.briefing import BriefingScreen
from game.ui.screens.game_menu import GameMenu
from game.ui.screens.name_prompt import NamePrompt
from game.ui.screens.result import ResultScreen, ending_of
from game.ui.screens.rules import RulesScreen

_AUTOSAVE_CHECK_SECONDS = 2


class Flow:
    """Shows the right screen for a match at each stage. It implements `GameNavigator`."""

    def __init__(self, app: AppNavigator, match: Match, *, autosave: bool = True) -> None:
        self.app, self.window, self.match = app, app.window, match
        self._autosave_problem: str | None = None
        self.autosaver = match.autosave_to(app.folder) if autosave and isinstance(match, OwnedMatch) else None
        self._keeps_results = autosave
        # A game that is over when it is opened may be somebody else's.
        self._counted = (
            (match.game_id, match.part.map_number) if isinstance(match, OwnedMatch) and match.result else None
        )
        self.new_medals: list[Medal] = []
        self.is_overruled = False
        app.save_guard.protect(self.autosaver)
        if self.autosaver:
            clock.schedule_interval(self.check_autosave, _AUTOSAVE_CHECK_SECONDS)
        if isinstance(match, LocalMatch):
            match.warm_up()

    @property
    def title(self) -> str:
        return self.match.view().terms.title or say("ui.untitled")

    @property
    def opponent_level(self) -> str:
        """The level of the computer that a person here is playing, or else `human`."""
        sides = self.match.sides
        return self.match.players.of(sides[0].enemy) if sides else HUMAN

    def player_name(self, side: Side) -> str:
        players = self.match.players
        return players.names.get(side) or player_name(players.of(side))

    def status_bar(self) -> Widget | None:
        """Return a strip for the foot of every screen of the game, if it has one."""
        return None

    def begin(self) -> None:
        """Show the briefing if this part has yet to start, and otherwise go on from where it stands."""
        terms = self.match.view().terms
        untouched = not any(entry.side for entry in self.match.log(self.match.to_act if self.match.hot_seat else None))
        if untouched and (terms.recruiters or any(map(self._has_briefing, (None, *self.match.sides)))):
            self.window.show(BriefingScreen(self, self.proceed))
        else:
            self.proceed()

    def proceed(self) -> None:
        """Show the screen for whatever is to be decided next."""
        match, window = self.match, self.window
        side = match.to_act
        if side is None:
            window.show(ResultScreen(self))
            self.keep_result()
        elif match.view().phase is not Phase.RECRUIT:
            window.show(BattleScreen(window, match, self))
        elif match.is_waiting:
            window.show(WaitingScreen(self, side))
        else:
            builder = ArmyBuilder(self, side)
            if curtain := builder.cover():
                window.toasts = []  # They may speak of the other player's army.
            window.show(builder, *filter(None, [curtain]))

    def finished(self) -> None:
        self.window.sounds.play(ending_of(self.match))
        self.proceed()

    def concede(self, side: Side) -> None:
        self.match.concede(side)
        self.finished()

    def restart(self) -> None:
        assert isinstance(self.match, LocalMatch)
        self._begin_again(self.match.restart_part)

    def rematch(self) -> None:
        assert isinstance(self.match, LocalMatch)
        self._begin_again(self.match.rematch)

    def next_part(self) -> None:
        self.match.next_part()
        self.begin()

    def commands(self) -> Mapping[str, Callback]:
        return {"menu": self.open_menu, "rules": self.open_rules, "save": self.ask_to_save}

    def open_menu(self) -> None:
        self.window.push(GameMenu(self))

    def open_rules(self, code: str | None = None) -> None:
        match = self.match
        part_two_is_secret = match.part.number == 1 and match.result is None and bool(match.part.sequels)
        self.window.push(RulesScreen(self.window, code, hide_spoilers=part_two_is_secret, library=match.view().library))

    def open_briefing(self) -> None:
        self.window.push(BriefingScreen(self))

    def open_turn_starts(self) -> None:
        if self.autosaver:
            self.autosaver.flush()
            self.app.show_turn_starts(self.autosaver.latest)

    def ask_to_save(self) -> None:
        name = say("saves.prompt.suggested_name", title=self.title.rpartition(": ")[2], turn=self.match.view().turn)
        self.window.push(NamePrompt(self.window, say("saves.prompt.title"), name, self._save, self._has_save))

    def check_autosave(self, _seconds: float = 0) -> None:
        """Tell the player when autosaving fails or recovers, and keep trying meanwhile."""
        if self.autosaver is None:
            return
        problem = self.autosaver.problem
        if problem != self._autosave_problem:
            self._autosave_problem = problem
            self.window.toasts = []
            self.window.toast(problem or say("saves.status.saving_again"), warning=bool(problem))
            for screen in self.window.screens:
                if isinstance(screen, GameMenu):
                    screen.refresh()
        if problem:
            self.autosaver.retry()

    def keep_result(self) -> None:
        """Add this part's result to the player's, if it has one and somebody here played it."""
        match = self.match
        if not (self._keeps_results and match.sides and match.result):
            return
        if self._counted != (battle := (match.game_id, match.part.map_number)):
            self._counted = battle
            self.new_medals, self.is_overruled = [], False
            try:
                self._add_result(*battle, match.result)
            except SaveError as error:
                self.window.toast(say("results.not_kept", cause=error), warning=True)

    def close(self) -> None:
        clock.unschedule(self.check_autosave)
        self.keep_result()
        self.match.close()

    def _add_result(self, game_id: str, part: int, outcome: Result) -> None:
        match, level = self.match, self.opponent_level
        earned = [medal for medal in outcome.medals if medal.side in match.sides]
        result = BattleResult(
            self.title,
            None if match.hot_seat else match.sides[0],
            {side: self.player_name(side) for side in Side},
            outcome.winner,
            level,
            {side: tuple(medal.why for medal in earned if medal.side is side) for side in match.sides},
        )
        before = Honours(self.app.results.read_all()[0])
        kept = self.app.results.add(game_id, part, result)
        new = [medal for medal in earned if level not in before.medals(self.title, medal.side).get(medal.why, ())]
        self.new_medals = new if kept == result and level in OPPONENTS else []
        self.is_overruled = kept.winner is not outcome.winner or (bool(new) and kept != result)

    def _has_briefing(self, side: Side | None) -> bool:
        return bool(self.match.view(side).terms.briefing_for(side))

    def _begin_again(self, reset: Callback) -> None:
        def begin() -> None:
            self.keep_result()
            reset()
            self.begin()

        self.app.save_guard.before("restart", begin)

    def _has_save(self, name: str) -> bool:
        try:
            return self.app.folder.path_for(name).exists()
        except (SaveError, OSError):
            return False

    def _save(self, name: str) -> str | None:
        assert isinstance(self.match, OwnedMatch)
        try:
            self.match.save(self.app.folder.path_for(name))
        except SaveError as error:
            return str(error)
        self.app.save_guard.note_saved_by_name()
        self.window.toast(say("ui.saving.saved", name=name))
        return None
