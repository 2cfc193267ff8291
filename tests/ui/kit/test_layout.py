from game.ui.kit import Box, Column, FirstThatFits, GridLayout, Label, Row, Screen, Scroll, Span, Stack, theme
from game.ui.kit.typeset import typeset
from game.ui.kit.widget import WidgetContext


def laid_out(widget, width, height=400, text=1):
    widget.attach(theme.Metrics(1, text), WidgetContext())
    widget.place(Box(0, 0, width, height))
    return [child.box for child in widget.children]


def lines(text, width):
    spans = (Span(text, theme.BODY),) if isinstance(text, str) else text
    return ["".join(run.text for run in line.runs).rstrip() for line in typeset(spans, theme.Metrics(), width)]


def test_spare_room_is_shared_by_grow():
    boxes = laid_out(Row(Stack(width=100), Stack(grow=1), Stack(grow=3), gap=0), 500)
    assert [box.width for box in boxes] == [100, 100, 300]


def test_a_row_wraps_when_larger_text_no_longer_fits():
    def row():
        return Row(*(Label("Stalingrad") for _ in range(3)))

    assert len({box.y for box in laid_out(row(), 260)}) == 1
    assert len({box.y for box in laid_out(row(), 260, text=2)}) == 3


def test_only_what_scrolls_gives_way_in_a_short_column():
    boxes = laid_out(Column(Stack(height=100), Scroll(Stack(height=900)), Stack(height=50), gap=0), 200)
    assert [box.height for box in boxes] == [100, 250, 50]


def test_a_grid_has_as_many_columns_as_fit():
    boxes = laid_out(GridLayout(*(Stack(height=10) for _ in range(4)), cell=100, gap=0), 330)
    assert [(box.x, box.y) for box in boxes] == [(0, 0), (110, 0), (220, 0), (0, 10)]


def test_the_first_form_that_fits_is_shown():
    wide, narrow = Stack(min_width=300), Stack()
    for width, shown in ((300, wide), (299, narrow)):
        forms = FirstThatFits(wide, narrow)
        laid_out(forms, width)
        assert forms.children == [shown]


def test_text_breaks_at_spaces_and_newlines_but_not_where_the_style_changes():
    assert lines("one two three\n\nfour", 60) == ["one two", "three", "", "four"]
    assert lines((Span("one un", theme.BODY), Span("broken", theme.STRONG)), 75) == ["one", "unbroken"]


def test_a_word_too_long_for_a_line_is_split_without_loss():
    path = "/a/very/long/path/with/no/spaces/in/it"
    assert len(lines(path, 80)) > 2
    assert "".join(lines(path, 80)) == path


def test_the_driver_notices_clipped_text(ui):
    class Overfull(Screen):
        def build(self):
            return Column(*(Label(f"Line {number}") for number in range(20)))

    ui.show(Overfull(ui.window))
    assert not ui.clipped()
    ui.window.change_settings(text_size=200)
    assert "Line 19" in ui.clipped()[-1]
