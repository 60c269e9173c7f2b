"""Reads any of Tiled's files, XML or JSON, into the shape of its JSON.

An XML attribute stays text, which ``Table`` reads as it does a quoted number.
"""

from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from prince.content.decode import MAX_NESTING, read_json, read_text, unreadable
from prince.content.problems import content_error

MAX_XML_TAGS = 200_000
MAX_XML_POINTS = 200_000
LAYERS = {"layer": "tilelayer", **{tag: tag for tag in ("objectgroup", "imagelayer", "group")}}
MARKS = ("point", "ellipse", "capsule", "text", "animation")
BEFORE_TEXT = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"  # spaces and byte-order marks, in any UTF
AGAIN = "mend it there, or save it again from Tiled"

Document = dict[str, Any]


def is_xml(path: Path) -> bool:
    """Tiled goes by a file's contents too, so the ending does not decide."""
    try:
        with path.open("rb") as file:
            return file.read(1024).lstrip(BEFORE_TEXT).startswith(b"<")
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None


def read_document(path: Path) -> Document:
    """A map, template, tileset, project or list of object types."""
    return _converted(path, read_xml(path), 0) if is_xml(path) else read_json(path)


def read_xml(path: Path) -> Element:
    """The root element."""
    text = read_text(path).lstrip()
    if "<!ENTITY" in text:
        raise content_error(path, "declares XML entities, which Tiled never writes", AGAIN)
    if text.count("<") - text.count("</") > MAX_XML_TAGS:
        raise content_error(path, f"has more than {MAX_XML_TAGS:,} XML tags", "split it up")
    try:
        root = ElementTree.fromstring(text)
    except (ElementTree.ParseError, UnicodeError) as error:
        cause, _, place = str(error).partition(": ")
        raise content_error(path, f"is not valid XML ({cause})", AGAIN, place) from None
    if sum(one.get("points", "").count(",") for one in root.iter()) > MAX_XML_POINTS:
        raise content_error(path, f"has more than {MAX_XML_POINTS:,} points", "split it up")
    return root


def _converted(path: Path, element: Element, depth: int) -> Document:
    if depth > 2 * MAX_NESTING:
        raise content_error(path, "is nested too deeply", f"keep it within {MAX_NESTING} levels")
    data: Document = dict(element.attrib)
    if element.tag in ("map", "group"):
        data["layers"] = []
    lists: dict[str, list[Document]] = {}
    for child in element:
        tag = child.tag
        if tag in MARKS:
            data[tag] = True
        elif tag in ("polyline", "polygon"):
            pairs = (pair.partition(",") for pair in child.get("points", "").split())
            data[tag] = [{"x": x, "y": y} for x, _, y in pairs]
        elif tag == "image":
            data |= {f"image{side}": child.get(side) for side in ("width", "height")}
        elif tag == "data":
            data |= {"encoding": child.get("encoding"), "data": _cells(child)}
        elif tag == "properties":
            data[tag] = [_property(entry) for entry in child]
        elif tag == "property":  # of an object type
            lists.setdefault("properties", []).append(_property(child))
        elif tag in LAYERS and element.tag != "tile":
            layer = _converted(path, child, depth + 1) | {"type": LAYERS[tag]}
            lists.setdefault("layers", []).append(layer)
        elif element.tag == "template" or tag in ("tileoffset", "objectgroup"):
            data[tag] = _converted(path, child, depth + 1)
        else:
            lists.setdefault(f"{tag}s", []).append(_converted(path, child, depth + 1))
    return data | lists


def _cells(data: Element) -> str:
    """A tile layer's cells, as text in which only an empty layer has nothing but zeros."""
    return ",".join([*data.itertext(), *(tile.get("gid", "0") for tile in data.iter("tile"))])


def _property(entry: Element) -> Document:
    """Text of several lines is the element's content. A class or a list is no value of ours."""
    value: object = entry.get("value", entry.get("default", entry.text or ""))
    if entry.get("type") in ("class", "list"):
        value = {} if entry.get("type") == "class" else []
    return {**entry.attrib, "value": value}
