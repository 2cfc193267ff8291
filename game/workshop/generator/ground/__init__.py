"""Draws a district's ground, with no battle on it: streets, storeys, sewers and hatches."""

from game.workshop.generator.ground.brush import FailedAttempt
from game.workshop.generator.ground.districts import District
from game.workshop.generator.ground.site import Landmark, Site, draw_site

__all__ = ["District", "FailedAttempt", "Landmark", "Site", "draw_site"]
