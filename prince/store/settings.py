"""What the player has chosen, and the file that keeps it.

Every setting is judged by itself, so one bad line costs only that line. Controls are stored by
name and only where they differ from the game's own; ``app.keymap`` gives the names their meaning.
"""

from pathlib import Path
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct, structs

from prince.store.disk import home
from prince.store.document import Document, read_fields

FORMAT: Final = 1
MOST_NAMED: Final = 3

Percent = Annotated[int, Meta(ge=0, le=100)]
Remapped = dict[str, tuple[str, ...]]


class Settings(Struct, frozen=True):
    """The field names are the file's keys, so none may ever be renamed."""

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
    no_death: bool = False
    page_hint: Literal["off", "gentle", "plain"] = "off"
    hard: bool = False


class SettingsFile(Document[Settings]):
    """The settings on disk. A value that cannot be used is named in ``notice`` and passed over."""

    def __init__(self, path: Path | None = None) -> None:
        super().__init__(path or home() / "settings.json", Settings, FORMAT)

    def _read(self) -> Settings:
        kinds = {field.name: field.type for field in structs.fields(Settings)}
        good, faults = {}, []
        for name, stored in read_fields(self.path, FORMAT).items():
            if name in kinds:
                try:
                    good[name] = msgspec.convert(stored, kinds[name], strict=False)
                except msgspec.ValidationError as error:
                    faults.append(f"`{name}` has a bad value ({error}), so its default is in use")
            elif name != "format":
                faults.append(f"`{name}` is not a setting")
        self.notice = passed_over(self.path, faults)
        return Settings(**good)


def passed_over(path: Path, faults: list[str]) -> str:
    """The notice for what could not be used of a settings file, if anything."""
    if not faults:
        return ""
    more = [f"and {len(faults) - MOST_NAMED} more"] * (len(faults) > MOST_NAMED)
    return f"{path}: {'; '.join(faults[:MOST_NAMED] + more)}. The other settings are kept."
