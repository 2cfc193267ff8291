"""The army builder's screen."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.content.catalogue import Category
from game.content.sides import Side
from game.painting.sprites import sprite
from game.rules.army import Army
from game.rules.refusals import IllegalAction
from game.saves.armies import ArmyStore
from game.text import capital, say
from game.text.names import item_name, listed, preset_name
from game.ui.kit import (
    Button,
    Child,
    Column,
    Divider,
    GridLayout,
    ImageView,
    Label,
    Meter,
    Panel,
    RadioGroup,
    Row,
    Scroll,
    Spacer,
    Stack,
    Widget,
    confirm,
    theme,
)
from game.ui.navigation import GameNavigator
from game.ui.screens.army.cards import army_card, item_card, item_picture, on_sale, over_budget, tally
from game.ui.screens.army.saved import SavedArmies
from game.ui.screens.curtain import Curtain
from game.ui.screens.page import GamePage, main_button

_POINTS_WORTH_A_WARNING = 15


class ArmyBuilder(GamePage):
    """Lets a player spend the budget, on a ready-made army or item by item."""

    backdrop, shade = "briefing_street", 0.7

    def __init__(self, flow: GameNavigator, side: Side) -> None:
        super().__init__(flow)
        self._side = side
        self._tab = "presets"
        self._draft: Army | None = None
        """The army as last chosen. The host may not have it yet, over a network or if it costs too much."""
        self._is_draft_unsent = False
        self._saved = SavedArmies(self.window, ArmyStore(flow.app.folder), self.army)

    @property
    def army(self) -> Army:
        match = self.flow.match
        army = (
            self._draft
            if self._draft and (match.is_waiting or self._draft.is_over_budget)
            else match.view(self._side).army
        )
        assert army is not None
        return army

    def cover(self) -> Curtain | None:
        match = self.flow.match
        if not match.needs_curtains:
            return None
        return Curtain(
            self.window, match.players, self._side, say("ui.army.in_secret"), self.refresh, self.flow.commands()
        )

    def build(self) -> Widget:
        army = self.army
        tabs = ["presets", *(category for category in Category if on_sale(army, category)), "saved"]
        tabs += ["mine"] if self.narrow else []
        tab = self._tab if self._tab in tabs else "presets"
        choice = RadioGroup({name: say(f"ui.army.tabs.{name}") for name in tabs}, tab, self._open, id="tab")
        shelf = [Label(say(f"ui.army.about.{tab}"), colour=theme.DIM), *self._shelf(tab)]
        if self.narrow:
            body: Widget = Panel(Scroll(choice, *shelf, id=f"shelf.{tab}", grow=1), look=theme.GLASS, pad=10)
        else:
            shop = Panel(
                choice, Scroll(*shelf, gap=10, id=f"shelf.{tab}", grow=1), look=theme.GLASS, gap=12, pad=14, grow=1
            )
            body = Row(shop, self._roster(), gap=14, align="stretch")
        points = self.narrow and Label(say("ui.army.points_left", count=army.points_left), theme.STRONG)
        why_not = None if army.recruits else say("ui.army.needs_a_unit")
        if army.is_over_budget:
            why_not = over_budget(army)
        if self.flow.match.to_act is not self._side:
            why_not = say("network.recruit_later")
        buttons = [
            self.menu_button(),
            Button(say("ui.briefing.title"), self.flow.open_briefing),
            Spacer(),
            main_button(say("ui.army.done"), self._ask_done, why_disabled=why_not),
        ]
        aside = Row(points, ImageView(sprite(f"insignia_{army.side}"), 32))
        return self.framed(say(f"ui.army.title.{army.side}"), body, aside=aside, buttons=buttons, width=1400)

    def send_draft(self) -> None:
        """Give the match the army that has been chosen, as soon as it is this side's turn to recruit."""
        is_sendable = self._is_draft_unsent and self.flow.match.to_act is self._side
        if self._draft and is_sendable and not self._draft.is_over_budget:
            self._is_draft_unsent = False
            self.flow.match.set_army(self._draft.items)

    def _shelf(self, tab: str) -> list[Child]:
        army = self.army
        if tab == "presets":
            return self._presets()
        if tab == "saved":
            return self._saved.cards(army, self._change)
        if tab == "mine":
            return [Label(tally(army), theme.STRONG), *self._purchases(), self._roster_buttons()]
        cards = [item_card(army, item, partial(self._buy, item.name)) for item in on_sale(army, Category(tab))]
        return [GridLayout(*cards, cell=350)]

    def _presets(self) -> list[Child]:
        """Return cards for the largest ready-made armies that this battle allows, with any further points spent."""
        allowed, empty = {}, replace(self.army, items=())
        for preset in self.army.library.presets[self.army.side].values():
            with suppress(IllegalAction):
                allowed[preset] = empty.plus(*preset.items)
        largest = max((preset.budget for preset in allowed), default=0)
        armies = {
            preset: army.topped_up() if army.budget > largest else army
            for preset, army in allowed.items()
            if preset.budget == largest
        }
        cards: list[Child] = [
            army_card(
                preset_name(preset.name),
                army,
                self.army,
                partial(self._change, army),
                key=f"preset.{preset.name}",
            )
            for preset, army in armies.items()
        ]
        return cards or [Label(say("ui.army.no_presets"))]

    def _roster(self) -> Widget:
        army = self.army
        left = Label(str(army.points_left), theme.TITLE, colour=theme.DANGER if army.is_over_budget else theme.BRASS)
        counts = {"units": len(army.recruits), "tokens": army.tokens, "slots": army.free_slots}
        return Panel(
            Row(left, Label(say("ui.army.of_budget", budget=army.budget), colour=theme.DIM, grow=1)),
            Meter((1 - army.points_left / max(1, army.budget), theme.BRASS), thickness=6),
            Row(*(_count(name, count) for name, count in counts.items()), gap=6, align="stretch"),
            Divider(),
            Scroll(*self._purchases(), gap=2, id="purchases", grow=1),
            self._roster_buttons(),
            title=say("ui.army.tabs.mine"),
            look=theme.GLASS,
            pad=14,
            width=330,
        )

    def _purchases(self) -> list[Child]:
        army, rows = self.army, list[Child]()
        counts = Counter(sorted(army.items, key=lambda name: list(Category).index(army.catalogue[name].category)))
        for name, count in counts.items():
            item, title = army.catalogue[name], capital(item_name(army.side, name))
            remove = partial(self._remove, name)
            rows.append(
                Row(
                    Stack(item_picture(army, item, 34), min_width=34, height=34),
                    Label(say("ui.army.purchase", count=count, item=title), grow=1),
                    Label(str(item.cost * count), theme.STRONG, colour=theme.BRASS),
                    Button("", remove, icon="minus", pad=5, tip=say("ui.army.remove"), id=f"remove.{name}"),
                )
            )
        return rows or [Label(say("ui.army.empty"), colour=theme.DIM)]

    def _roster_buttons(self) -> Widget:
        army, some, why_not = self.army, bool(self.army.items), say("disabled.empty_army")
        return Row(
            Button(
                say("ui.army.clear"),
                partial(self._change, replace(army, items=())),
                enabled=some,
                why_disabled=why_not,
                grow=1,
            ),
            Button(
                say("ui.army.save"), partial(self._saved.ask_name, army), enabled=some, why_disabled=why_not, grow=1
            ),
        )

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _change(self, army: Army) -> None:
        self._draft, self._is_draft_unsent = army, True
        self.send_draft()

    def _buy(self, name: str) -> None:
        self._change(self.army.plus(name))

    def _remove(self, name: str) -> None:
        before = self.army
        self._change(before.without(before.items.index(name)))
        if also := Counter(before.items) - Counter([*self.army.items, name]):
            names = listed(item_name(before.side, item) for item in also)
            self.window.toast(say("ui.army.also_removed", items=names))

    def _ask_done(self) -> None:
        left = self.army.points_left
        if left < _POINTS_WORTH_A_WARNING:
            self._finish()
        else:
            title, text = say("ui.army.unspent_title"), say("ui.army.unspent", count=left)
            confirm(self.window, title, text, say("ui.army.go_anyway"), self._finish)

    def _finish(self) -> None:
        self.flow.match.play("done")
        if self.flow.match.needs_curtains:
            self.window.sounds.play("your_move")  # For the player who is looking away.
        self.flow.proceed()


def _count(name: str, count: int) -> Widget:
    figure = Label(str(count), theme.FIGURE, align="centre")
    caption = Label(say(f"ui.army.counts.{name}"), theme.NOTE, align="centre")
    return Column(figure, caption, gap=0, pad=(4, 6), look=theme.WELL, tip=say(f"ui.army.count_tips.{name}"), grow=1)
