"""The optional rules' names, and what each needs. What they do is in `rules.plugins.options`."""

from dataclasses import dataclass

from game.content.files import read_data


@dataclass(frozen=True)
class Option:
    needs_rules: tuple[str, ...] = ()
    needs_features: tuple[str, ...] = ()
    brings: tuple[str, ...] = ()


OPTIONS = {
    name: Option(**{key: tuple(names) for key, names in table.items()}) for name, table in read_data("options").items()
}
