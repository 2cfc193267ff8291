"""The optional rules, a module each. `content/data/options.toml` says what each needs."""
