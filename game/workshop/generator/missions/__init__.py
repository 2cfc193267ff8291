"""Lays a mission on a site: measures the ground, finds a fair layout, and writes it into the map."""

from game.workshop.generator.missions.layouts import Mission, fair_layouts
from game.workshop.generator.missions.survey import Survey
from game.workshop.generator.missions.weather import Weather, add_weather, any_weather
from game.workshop.generator.missions.writer import write_mission

__all__ = ["Mission", "Survey", "Weather", "add_weather", "any_weather", "fair_layouts", "write_mission"]
