"""Units, the catalogue and the cards: TOML data, and the frozen types that it is read into."""
