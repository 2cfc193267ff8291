"""Reads the rules' source, to find every refusal and modifier that they can make, however rare."""

import ast
from functools import cache
from pathlib import Path

import game


@cache
def nodes():
    package = Path(game.__file__).parent
    files = [*package.glob("rules/**/*.py"), *package.glob("features/**/rules.py"), package / "api.py"]
    return [node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]


def calls_to(*names):
    return [node for node in nodes() if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names]


def spelt_out(argument):
    """The strings that an argument may be, as far as the source spells them out."""
    if isinstance(argument, ast.IfExp):
        return spelt_out(argument.body) + spelt_out(argument.orelse)
    return [argument.value] if isinstance(argument, ast.Constant) else []


def strings():
    return {node.value for node in nodes() if isinstance(node, ast.Constant) and isinstance(node.value, str)}
