"""A map, or a file that it draws on, as it is shared: without its maker's paths.

A path to another file that is shared is kept, and made relative. Any other is cut to its name.
"""

import json
import os
from collections.abc import Collection
from pathlib import Path
from xml.etree import ElementTree

from prince.content.decode import read_text
from prince.content.levels.tiled import PROJECT_SUFFIX
from prince.content.levels.tiled.documents import is_xml, read_xml
from prince.content.mods.assets import find
from prince.content.mods.local_paths import LOCAL_PATH, with_paths

PROJECT_KEYS = ("propertyTypes", "objectTypesFile", "compatibilityVersion")


def shared_map(path: Path, shared: Collection[Path]) -> bytes:
    """Its bytes, which are unchanged if it holds no such path."""

    def changed(text: str) -> str:
        found = find(path.parent, text)
        if found and Path(os.path.normpath(found)) in shared:
            return Path(os.path.relpath(found, path.parent)).as_posix()
        return text.replace("\\", "/").rpartition("/")[2]

    if is_xml(path):
        root = read_xml(path)
        before = ElementTree.tostring(root, "utf-8")
        for element in root.iter():
            local = {key: text for key, text in element.items() if LOCAL_PATH.fullmatch(text)}
            element.attrib |= {key: changed(text) for key, text in local.items()}
        after: bytes = ElementTree.tostring(root, "utf-8")
        return path.read_bytes() if after == before else after
    was = data = json.loads(read_text(path), strict=False)
    if path.suffix.lower() == PROJECT_SUFFIX:  # the rest is its maker's commands and folders
        data = {"folders": ["."]} | {key: was[key] for key in PROJECT_KEYS if key in was}
    data = with_paths(data, changed)
    return path.read_bytes() if data == was else json.dumps(data, indent=1).encode()
