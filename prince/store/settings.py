"""The player's settings, and the JSON file that stores them.

Every setting is validated separately, so one bad line costs only that line. Controls are stored by
name and only where they differ from the game's own; ``app.keymap`` gives the names their meaning.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import Meta, Struct, structs

from prince.store.disk import home
from prince.store.edits import Plain
from prince.store.json_file import JsonFile
from prince.store.migrations import SETTINGS

MOST_NAMED: Final = 3

Percent = Annotated[int, Meta(ge=0, le=100)]
Row = tuple[str, ...]
Remapped = dict[str, Row]


class Settings(Struct, frozen=True):
    """The field names are the file's keys."""

    toggle_torch: bool = False
    dead_zone_pct: Annotated[int, Meta(ge=5, le=80)] = 30
    rumble_pct: Percent = 100
    pad_glyphs: Literal["auto", "position", "xbox", "playstation", "nintendo"] = "auto"
    story_controls: Remapped = {}
    arena_controls: Remapped = {}

    volume_pct: Percent = 100
    music_pct: Percent = 100
    effects_pct: Percent = 100
    captions: bool = False

    fullscreen: bool = False
    brightness_pct: Annotated[int, Meta(ge=100, le=200)] = 100
    text_pct: Annotated[int, Meta(ge=100, le=130)] = 100
    flicker: bool = True
    shake: bool = True
    outlines: bool = False

    speed_pct: Annotated[int, Meta(ge=50, le=100)] = 100
    long_glance: bool = False
    timed_glance: bool = False
    no_death: bool = False
    page_hint: Literal["off", "gentle", "plain"] = "off"
    room_nudge: bool = False
    hard: bool = False


class SettingsFile(JsonFile[Settings]):
    """The settings on disk. A value that cannot be used is named in ``notice`` and ignored."""

    def __init__(self, path: Path | None = None) -> None:
        super().__init__(path or home() / "settings.json", Settings, SETTINGS)

    def _decoded(self, fields: Plain) -> tuple[Settings, str]:
        kinds = {field.name: field.type for field in structs.fields(Settings)}
        stored = dict(fields)
        faults = [f"`{name}` is not a setting" for name in stored if name not in (*kinds, "format")]
        for name, rows in stored.items():
            if kinds.get(name) == Remapped and isinstance(rows, dict):
                stored[name] = _valid(rows, dict.fromkeys(rows, Row), faults, within=f"{name}.")
        return Settings(**_valid(stored, kinds, faults)), passed_over(self.path, faults)


def _valid(
    stored: Mapping[str, Any], kinds: Mapping[str, Any], faults: list[str], within: str = ""
) -> dict[str, Any]:
    """The stored values that have the right types. Each of the others is added to ``faults``."""
    good = {}
    for name in filter(stored.__contains__, kinds):
        try:
            good[name] = msgspec.convert(stored[name], kinds[name], strict=False)
        except msgspec.ValidationError as error:
            faults.append(f"`{within}{name}` has a bad value ({error}), so its default is in use")
    return good


def passed_over(path: Path, faults: list[str]) -> str:
    """The notice for what could not be used of a settings file, if anything."""
    if not faults:
        return ""
    more = [f"and {len(faults) - MOST_NAMED} more"] * (len(faults) > MOST_NAMED)
    return f"{path}: {'; '.join(faults[:MOST_NAMED] + more)}. The other settings are kept."
