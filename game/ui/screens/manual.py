"""The player's manual, docs/rules.md and docs/optional-rules.md, as blocks that the window can show."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.resources import ASSETS

PAGES = tuple(ASSETS.parent / "docs" / name for name in ("rules.md", "optional-rules.md"))
_CODE = re.compile(r"[A-Z]\d+\b|[a-z_]+$")

Emphasis = Literal["plain", "strong", "em", "code"]
Text = tuple[tuple[str, Emphasis], ...]


class Paragraph(NamedTuple):
    """A paragraph, a list item or a subheading."""

    text: Text
    kind: Literal["plain", "heading"] = "plain"
    bullet: str = ""

    @property
    def code(self) -> str | None:
        """The code of the rule that it begins, if it opens with one, or an optional rule's name, in bold."""
        found = _CODE.match(self.text[0][0]) if self.text and self.text[0][1] == "strong" else None
        return found[0] if found else None


class TableBlock(NamedTuple):
    """A table of text."""

    rows: tuple[tuple[Text, ...], ...]
    """The first is the heading."""


Block = Paragraph | TableBlock


class ManualSection(NamedTuple):
    """All that stands under one heading."""

    title: str
    blocks: list[Block]


@cache
def sections() -> list[ManualSection]:
    return [section for page in PAGES for section in parse(page.read_text(encoding="utf-8"))]


def parse(markdown: str) -> list[ManualSection]:
    found: list[ManualSection] = []
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        if node.tag in ("h1", "h2"):
            found.append(ManualSection(plain(_text(node)), []))
        elif found:
            found[-1].blocks.extend(_blocks(node))
    return [section for section in found if section.blocks]


def plain(text: Text) -> str:
    return "".join(words for words, _ in text)


def _blocks(node: SyntaxTreeNode) -> Iterator[Block]:
    if node.type == "table":
        yield TableBlock(tuple(tuple(map(_text, row.children)) for part in node.children for row in part.children))
    elif node.type in ("bullet_list", "ordered_list"):
        for number, item in enumerate(node.children, 1):
            bullet = "•" if node.type == "bullet_list" else f"{number}."
            for block in _blocks(item):
                yield block._replace(bullet=block.bullet or bullet) if isinstance(block, Paragraph) else block
                bullet = " "
    elif node.type in ("fence", "code_block"):
        yield Paragraph(((node.content.rstrip(), "code"),))
    elif node.type in ("paragraph", "heading"):
        if text := _text(node):
            yield Paragraph(text, "heading" if node.type == "heading" else "plain")
    else:
        for child in node.children:
            yield from _blocks(child)


def _text(node: SyntaxTreeNode, emphasis: Emphasis = "plain") -> Text:
    match node.type:
        case "text":
            return ((node.content, emphasis),) if node.content else ()
        case "code_inline":
            return ((node.content, "code"),)
        case "softbreak" | "hardbreak":
            return ((" ", emphasis),)
        case "image":
            return ()
        case "strong":
            emphasis = "strong"
        case "em":
            emphasis = "em"
    return tuple(part for child in node.children for part in _text(child, emphasis))
