"""One end of a network game in the window, and the other as a bare match, over loopback."""

import time

import pyglet

LOOPBACK = "127.0.0.1"
DUEL = """
    level surface ......... ......... .........
    objective primary :e2
    unit s1 rifle :a1
    unit s2 rifle :a3
    unit g1 rifle :i1
    unit g2 rifle :i3
    map turns=3
"""


def until(ui, condition, *others):
    """Run the window as its event loop would, and poll the other ends. Only a wake-up makes the window poll."""
    deadline = time.monotonic() + 30
    while True:
        pyglet.app.platform_event_loop.dispatch_posted_events()
        for other in others:
            other.poll()
        if not ui.window.advance(0.1) and condition():
            return
        assert time.monotonic() < deadline, ui.texts()
        time.sleep(0.002)


def host_from_the_window(ui, app, source, port):
    """Host a map as the Soviets, and leave the invitation on show."""
    ui.click("host")
    app.set_up(str(source))
    ui.click(f"address.{LOOPBACK}")
    ui.click("port")
    ui.type(str(port))
    ui.click("onward")


def join_from_the_window(ui, invitation):
    ui.window.clipboard = invitation
    ui.click("join")
    ui.click("paste")
    ui.click("onward")
