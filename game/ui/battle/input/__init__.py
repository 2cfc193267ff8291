"""Turns clicks into actions. It asks the view what is legal, and draws nothing."""
