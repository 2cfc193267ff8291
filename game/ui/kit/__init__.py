"""The widgets, screens and window that everything on show is made from.

A screen builds a tree of widgets from its own state, and builds it again when that changes:

    class Counter(Screen):
        count = 0

        def build(self) -> Widget:
            return Anchor(Panel(Label(str(self.count), theme.FIGURE), Button("More", self.add), title="Count"))

        def add(self) -> None:
            self.count += 1
"""

from game.ui.kit import theme
from game.ui.kit.area import Area, Pointer
from game.ui.kit.box import Box
from game.ui.kit.controls import Button, Callback, Clickable, RadioGroup, Slider, Toggle
from game.ui.kit.dialogs import Answer, Dialog, Modal, confirm
from game.ui.kit.display import CustomPaint, Die, Icon, ImageView, Label, Meter, Panel
from game.ui.kit.layout import Anchor, Column, Divider, GridLayout, Row, Spacer, Stack
from game.ui.kit.paint.canvas import WidgetCanvas
from game.ui.kit.scroll import Scroll
from game.ui.kit.table import FirstThatFits, Table
from game.ui.kit.text_field import TextField
from game.ui.kit.typeset import Span
from game.ui.kit.widget import Child, Widget
from game.ui.kit.window import Screen, Window

__all__ = [
    "Anchor",
    "Answer",
    "Area",
    "Box",
    "Button",
    "Callback",
    "Child",
    "Clickable",
    "Column",
    "CustomPaint",
    "Dialog",
    "Die",
    "Divider",
    "FirstThatFits",
    "GridLayout",
    "Icon",
    "ImageView",
    "Label",
    "Meter",
    "Modal",
    "Panel",
    "Pointer",
    "RadioGroup",
    "Row",
    "Screen",
    "Scroll",
    "Slider",
    "Spacer",
    "Span",
    "Stack",
    "Table",
    "TextField",
    "Toggle",
    "Widget",
    "WidgetCanvas",
    "Window",
    "confirm",
    "theme",
]  # fmt: skip
