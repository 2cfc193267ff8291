"""The window fits the screen at any scaling, and opens as it was left."""

import pytest

from game.ui.kit.placement import SMALLEST, Desktop, load_size, place, save_size

LAPTOP = Desktop(0, 0, 1920, 1080, 1.5)
TITLE_BAR, TASK_BAR = 31, 48  # As on Windows 11.


@pytest.mark.parametrize("remembered", [None, (1, 1), (1100, 650), (5000, 700), (5000, 3000)])
@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 1.75, 2])
@pytest.mark.parametrize("screen", [(1280, 720), (1366, 768), (1920, 1080), (3840, 2160)])
def test_the_window_and_its_title_bar_lie_within_the_work_area(screen, scale, remembered):
    size, (x, y), minimum, _ = place(Desktop(-500, 100, *screen, scale), remembered)
    width, height = (side * scale for side in size)
    assert -500 <= x <= -500 + screen[0] - width
    assert 100 + TITLE_BAR * scale <= y <= 100 + screen[1] - TASK_BAR * scale - height
    assert minimum[0] <= width + 1
    assert minimum[1] <= height + 1


def test_it_is_maximised_at_first_and_if_it_was_left_so():
    assert place(LAPTOP, None).maximised
    assert place(LAPTOP, (1280, 649)).maximised


def test_a_smaller_window_comes_back_at_its_size():
    placement = place(LAPTOP, (1000, 600))
    assert (placement.size, placement.maximised, placement.minimum_size) == ((1000, 600), False, SMALLEST)


def test_the_size_is_kept_but_not_the_full_screens(ui, monkeypatch):
    ui.resize(1100, 700)
    with monkeypatch.context() as patch:
        patch.setattr(ui.window, "_fullscreen", True)
        ui.send("on_resize", 1920, 1080)
    ui.window._save_size()
    assert load_size(ui.window._size_file) == (1100, 700)


@pytest.mark.parametrize("content", [b"", b"\xff\x00", b"[1, 2]", b'{"width": "wide", "height": 700}'])
def test_a_damaged_size_file_is_ignored_and_replaced(tmp_path, content):
    path = tmp_path / "window.json"
    path.write_bytes(content)
    assert load_size(path) is None
    save_size(path, (1100, 700))
    assert load_size(path) == (1100, 700)


@pytest.mark.parametrize("size", [(1264, 630), (1081, 527), (944, 450)], ids=["150%", "175%", "200%"])
def test_the_interface_shrinks_to_what_is_left_of_a_scaled_screen(ui, app, monkeypatch, size):
    monkeypatch.setattr(ui.window, "get_size", lambda: size)
    monkeypatch.setattr(ui.window, "get_framebuffer_size", lambda: (1900, 1900 * size[1] // size[0]))
    app.show_menu()
    assert all(side >= least for side, least in zip(ui.screen.room, SMALLEST, strict=True))
    assert ui.clipped() == []
