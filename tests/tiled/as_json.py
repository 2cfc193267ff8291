"""A map, tileset or template in XML, as Tiled would save it in JSON."""

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects"} | dict.fromkeys(_LAYER_TYPES, "layers")
_TEXT = ("name", "type", "class", "version", "tiledversion", "source", "template")


def as_json(node):
    record = {key: _attribute(key, value) for key, value in node.items()}
    if node.tag in ("map", "template", *_LAYER_TYPES):
        record["type"] = _LAYER_TYPES.get(node.tag, node.tag)
    for child in node:
        if node.tag == "template":
            record[child.tag] = as_json(child)
        elif child.tag in _LISTS:
            record.setdefault(_LISTS[child.tag], []).append(as_json(child))
        else:
            record |= _part(child)
    return record


def _attribute(key, text):
    if key in ("visible", "locked", "infinite"):
        return text == "1"
    try:
        number = text if key in _TEXT else float(text)
    except ValueError:
        return text
    return int(number) if isinstance(number, float) and number.is_integer() else number


def _part(node):
    match node.tag:
        case "properties":
            return {"properties": [{**entry.attrib, "value": _value(entry)} for entry in node]}
        case "image":
            return {"image": node.get("source")} | {f"image{k}": int(node.get(k, 0)) for k in ("width", "height")}
        case "data" if node.find("chunk") is not None:
            return {**node.attrib, "chunks": [as_json(chunk) | {"data": _tiles(chunk, node)} for chunk in node]}
        case "data":
            return {**node.attrib, "data": _tiles(node, node)}
        case "polygon" | "polyline":
            points = (point.split(",") for point in node.get("points").split())
            return {node.tag: [{"x": float(x), "y": float(y)} for x, y in points]}
        case "tileoffset" | "grid" | "transformations":
            return {node.tag: as_json(node)}
        case "text":
            return {"text": {"text": node.text}}
    return {node.tag: True}


def _tiles(node, data):
    if data.get("encoding") == "base64":
        return node.text.strip()
    return [int(gid) for gid in (node.text.split(",") if node.text else (tile.get("gid", 0) for tile in node))]


def _value(entry):
    text = entry.get("value", entry.text)
    match entry.get("type"):
        case "class":
            return {member.get("name"): _value(member) for member in entry.findall("properties/property")}
        case "list":
            return [{**item.attrib, "value": _value(item)} for item in entry]
        case "int" | "float" | "object" if text[0].isdigit():
            return _attribute("value", text)
        case "bool":
            return text == "true"
    return text
