"""Reads the attributes that say how a layer's pictures are drawn."""

import re
from xml.etree.ElementTree import Element

from game.scenario.scenery import WHITE, BlendMode, Colour
from game.tiled.drawing import LayerStyle
from game.tiled.faults import FaultLog, Location
from game.tiled.normalise.attributes import number


def parse_colour(text: str) -> tuple[Colour, float] | None:
    """Return the colour and the opacity in `#RRGGBB` or `#AARRGGBB`, or None if it is neither."""
    if not (found := re.fullmatch(r"#((?:[0-9a-f]{2}){3,4})", text.strip(), re.IGNORECASE)):
        return None
    alpha, red, green, blue = bytes.fromhex(found[1].rjust(8, "f"))
    return (red, green, blue), alpha / 255


def flag(node: Element, name: str, *, default: bool = False) -> bool:
    text = node.get(name, "").strip().lower()
    return text not in ("0", "false") if text else default


def opacity_of(node: Element) -> float:
    return min(max(number(node, "opacity", 1), 0), 1)


def nested_style(node: Element, parent: LayerStyle) -> LayerStyle:
    """Return the style of a layer or a group, with the opacity, tint and visibility of the group that it is in."""
    tint, alpha = parse_colour(node.get("tintcolor", "")) or (WHITE, 1)
    red, green, blue = (round(own * inherited / 255) for own, inherited in zip(tint, parent.tint, strict=True))
    return LayerStyle(
        opacity=parent.opacity * opacity_of(node) * alpha,
        tint=(red, green, blue),
        blend=_blend_mode(node) or BlendMode.NORMAL,
        hidden=parent.hidden or not flag(node, "visible", default=True),
        repeat_x=node.tag == "imagelayer" and flag(node, "repeatx"),
        repeat_y=node.tag == "imagelayer" and flag(node, "repeaty"),
        top_down=node.get("draworder") != "index",
    )


def report_ignored_style(node: Element, where: Location, log: FaultLog) -> None:
    """Warn of each attribute of a layer or a group that changes Tiled's picture, and not the game's."""
    ignored = [name for name in ("parallaxx", "parallaxy") if number(node, name, 1) != 1]
    if node.get("tintcolor") and parse_colour(node.get("tintcolor", "")) is None:
        ignored.append("tintcolor")
    if _blend_mode(node) is None:
        ignored.append("mode")
    for name in ignored:
        log.warn("style_ignored", where, layer=node.get("name", ""), name=name, value=node.get(name))


def _blend_mode(node: Element) -> BlendMode | None:
    """Return None for a mode that the game cannot draw. A group can only be normal."""
    drawable = [BlendMode.NORMAL] if node.tag == "group" else list(BlendMode)
    return next((mode for mode in drawable if mode == (node.get("mode") or BlendMode.NORMAL)), None)
