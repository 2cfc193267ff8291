"""Widgets that describe a view: a unit, a square, the odds of an action, the log. They know no screen."""
