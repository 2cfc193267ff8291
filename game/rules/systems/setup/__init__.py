"""From a scenario to the first turn: recruiting, initiative and deployment."""
