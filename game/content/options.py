"""The optional rules' names, and what each needs. What they do is in `rules.plugins.options`."""

from dataclasses import dataclass

from game.content.files import read_data


@dataclass(frozen=True)
class Option:
    source: str
    """The game that it follows."""
    needs_rules: tuple[str, ...] = ()
    needs_features: tuple[str, ...] = ()
    matters_with: tuple[str, ...] = ()
    brings: tuple[str, ...] = ()


OPTIONS = {
    name: Option(source, **{key: tuple(names) for key, names in table.items()})
    for source, options in read_data("options").items()
    for name, table in options.items()
}
