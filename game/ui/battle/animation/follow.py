"""The camera's excursions after the other side's units."""

from copy import copy

from game.ui.battle.board.camera import Camera, Viewport
from game.ui.battle.geometry import Point


class CameraFollower:
    """Takes the camera to what happens, and later back to where the player had it, unless they have moved it since."""

    def __init__(self) -> None:
        self._home: Camera | None = None
        self._left_at: list[Viewport] = []

    def follow(self, camera: Camera, point: Point, *, keep_floor: bool) -> None:
        if self._home is None or camera.viewports != self._left_at:
            self._home = copy(camera)
        camera.reveal(point, keep_floor=keep_floor)
        self._left_at = camera.viewports

    def go_back(self, camera: Camera) -> None:
        if self._home and camera.viewports == self._left_at:
            camera.copy_from(self._home)
        self._home = None
