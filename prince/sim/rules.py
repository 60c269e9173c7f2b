"""Everything the rules read but never change. A live edit makes new ``Rules`` between two ticks."""

from collections.abc import Mapping
from functools import cached_property
from operator import attrgetter
from typing import Annotated

from msgspec import Meta, Struct

from prince.content.bounds import Finite
from prince.content.levels.houses import House
from prince.content.levels.kind import ORDINARY, Kind
from prince.content.levels.level import Level
from prince.content.levels.person import Person
from prince.content.levels.storm import Storm
from prince.content.load import Content
from prince.content.sprites.clip import Clip
from prince.sim.ground.jump_links import leaping_terrain
from prince.sim.ground.terrain import Terrain
from prince.sim.world import Figure
from prince.tuning import Tuning

Points = Annotated[tuple[Finite, ...], Meta(min_length=1)]


class KeptDrop(Struct, frozen=True):
    """Where a page can fall, in metres ahead of a downed body. Defaults serve a clip with none."""

    drained: Points = (-1.1, 1.1)
    gatekeeper: Points = (-1.1, 1.1)


class Assists(Struct, frozen=True):
    """The player's choices that change the rules. ``hard`` makes a death restart the level."""

    long_glance: bool = False
    no_death: bool = False
    hard: bool = False


class Rules(Struct, frozen=True, dict=True):
    """The tuning, levels, page texts and storms, and the one input from art: ``kept_drop``."""

    tuning: Tuning
    levels: dict[str, Level]
    houses: dict[str, House]
    kept_drop: KeptDrop = KeptDrop()
    storms: dict[str, Storm] = {}
    assists: Assists = Assists()
    people: dict[str, Person] = {}
    kinds: dict[str, Kind] = {}

    def kind_of(self, figure: Figure) -> Kind:
        """A figure's row of figures.toml."""
        return self.kinds.get(figure.kind, ORDINARY)

    def has_files_of(self, other: "Rules") -> bool:
        """Whether the two have the same maps, pages, storms, people and kinds."""
        files = attrgetter("levels", "houses", "storms", "people", "kinds")
        return bool(files(self) == files(other))

    def levels_from(self, name: str) -> list[Level]:
        """A level and those that follow it, each once. It is empty if there is no such level."""
        found: dict[str, Level] = {}
        while name in self.levels and name not in found:
            found[name] = self.levels[name]
            name = found[name].next or ""
        return list(found.values())

    @cached_property
    def terrains(self) -> dict[str, Terrain]:
        """Each level's floors as a graph."""
        return {name: Terrain(level) for name, level in self.levels.items()}

    @cached_property
    def leaping_terrains(self) -> dict[str, Terrain]:
        """The same graphs as the prince can use them, with the gaps that he can jump."""
        return {name: leaping_terrain(level, self.tuning) for name, level in self.levels.items()}


def rules_of(content: Content) -> Rules:
    """What the rules need of the content."""
    return Rules(
        content.tuning,
        content.levels,
        content.houses,
        kept_drop_of(content.clips),
        content.storms,
        people=content.people,
        kinds=content.kinds,
    )


def kept_drop_of(clips: Mapping[str, Clip]) -> KeptDrop:
    """Read the ``kept_drop`` points of the downed clips."""
    found = {}
    for who in KeptDrop.__struct_fields__:
        clip = clips.get(f"{who}_downed")
        if clip and (points := clip.points.get("kept_drop")):
            found[who] = tuple(clip.metres(clip.frames[0], point)[0] for point in points)
    return KeptDrop(**found)
