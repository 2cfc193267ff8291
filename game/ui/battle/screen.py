"""The battle screen: the panels and highlights of an interactive board."""

from functools import cached_property, partial
from itertools import chain

from game.board.places import NOWHERE, Place, PlaceSet, set_of
from game.ui.battle.board.highlights import hidden_targets, selection_highlights
from game.ui.battle.board.insets import inset_buttons
from game.ui.battle.board.previews import action_preview, field_of_fire, march_arrow
from game.ui.battle.board.sprites import Highlights
from game.ui.battle.input.controller import InputController
from game.ui.battle.input.selection import Proposal
from game.ui.battle.input.tools import MARCH
from game.ui.battle.interactive_screen import InteractiveScreen
from game.ui.battle.panels import command_bar, details, recap, tray
from game.ui.battle.panels.info_tabs import InfoTabs, Tab
from game.ui.battle.panels.layout import battle_layout
from game.ui.kit import Child, Widget


class BattleScreen(InteractiveScreen):
    """A battle, from deployment to the last shot."""

    _steady: tuple[tuple[int, int], Highlights] | None = None
    """The highlights that do not follow the pointer, and the refresh and the floor that they were made for."""

    @cached_property
    def info(self) -> InfoTabs:
        return InfoTabs(self)

    def build(self) -> Widget:
        return battle_layout(
            self,
            on_menu=self.flow.open_menu,
            tray=tray.tray(self),
            bar=partial(command_bar.command_bar, self),
            details=self.details(),
            log=self.info.panel(),
            buttons=partial(command_bar.main_buttons, self),
        )

    def highlights(self) -> Highlights:
        controller, action, pointer = self.controller, self.previewed_action, self.pointer
        if controller is None:
            return Highlights()
        if self._steady is None or self._steady[0] != (self.refreshes, self.camera.floor):
            self._steady = (self.refreshes, self.camera.floor), self.steady_highlights(controller)
        highlights = self._steady[1]
        if buttons := hidden_targets(controller, self.scene):
            highlights = highlights.plus(over=inset_buttons(self.scene, buttons, self.attended_squares()))
        if action and self.view.preview(action).area:
            highlights = highlights._replace(
                under=[sprite._replace(alpha=min(sprite.alpha, 0.45)) for sprite in highlights.under]
            )
        proposal = controller.proposal or self.meaning
        if isinstance(proposal, Proposal) and proposal.goal is not None and controller.unit:
            highlights = highlights.plus(march_arrow(self.view, controller.unit, proposal.goal, 0.6))
        if action:
            return highlights.plus(over=action_preview(self.view, self.scene, action))
        if controller.tool is MARCH and pointer.square is not None:
            return highlights.plus(
                chain.from_iterable(march_arrow(self.view, unit, pointer.square) for unit in controller.group)
            )
        if pointer.units and pointer.units[0] != self.view.active and not controller.card:
            return highlights._replace(over=[*field_of_fire(self.view, self.scene, pointer.units[0]), *highlights.over])
        if self.info.tab is Tab.RECAP:
            return highlights.plus(over=recap.captions(self.info.news, self.view))
        return highlights

    def attended_squares(self) -> list[Place]:
        """Return the squares that the player is looking at, where the buttons for hidden floors show in full."""
        return [] if self.pointer.square is None else [self.pointer.square]

    def hidden_buttons(self) -> PlaceSet:
        return set_of(hidden_targets(self.controller, self.scene)) if self.controller else NOWHERE

    def details(self) -> list[Child]:
        """Return the panels of the side column."""
        return details.decision_panels(self, make_room=self.info.tab is not Tab.LOG)

    def steady_highlights(self, controller: InputController) -> Highlights:
        """Return the highlights that do not follow the pointer."""
        return selection_highlights(controller, self.scene).plus(recap.trails(self.missed, self.view))
