"""What the window's worker process and the arena's have in common."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from game.console import redirect_in_utf8

SPAWN = multiprocessing.get_context("spawn")
"""On every platform, since a fork would share the window's graphics and the parent's threads."""


@contextmanager
def starting_workers() -> Iterator[None]:
    """Processes started in here ignore Ctrl+C from their first moment, and so leave it to their parent."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def serve_only_the_parent() -> None:
    """For a worker to call first. It then ends when its parent does, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand this down.
    redirect_in_utf8()  # A bot may print.

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
