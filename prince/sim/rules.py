"""Everything the rules read but never change. A live edit makes new ``Rules`` between two ticks."""

from collections.abc import Mapping
from functools import cached_property
from itertools import zip_longest
from operator import attrgetter
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from prince.content.bounds import Finite
from prince.content.levels.houses import House
from prince.content.levels.kind import ORDINARY, Behaviour, Kind
from prince.content.levels.level import Level
from prince.content.levels.mode import PLAIN_MODE, STORY_MODE, Mode, Relic
from prince.content.levels.night_order import in_order
from prince.content.levels.person import Person
from prince.content.levels.storm import Storm
from prince.content.load import Content
from prince.content.sprites.clip import Clip
from prince.content.tuning_layer import layered
from prince.sim.ground.leaping import LeapingTerrain
from prince.sim.ground.switches import SwitchState, switch_state, switches_of
from prince.sim.ground.terrain import Terrain
from prince.sim.world import FOLLOWER, Figure, World
from prince.tuning import Tuning

MOST_TERRAINS = 32
"""Each cache of terrains or tunings keeps this many, and then drops its oldest."""

TerrainKey = tuple[str, SwitchState]
Key = TypeVar("Key")
T = TypeVar("T")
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
    modes: dict[str, Mode] = {}
    relics: dict[str, Relic] = {}

    def mode_of(self, world: World) -> Mode:
        """What harm, death, scoring, the HUD and waves mean in a world's level."""
        name = self.levels[world.level].waves
        return self.modes.get(name, PLAIN_MODE) if name else STORY_MODE

    def tuning_in(self, world: World) -> Tuning:
        """The tuning in force: the designer's, under those of the mode, the wave and the relics."""
        if (arena := world.arena) is None:
            return self.tuning
        key, cache = (world.level, arena.wave, *arena.relics), self._tuning_cache
        if key not in cache:
            mode = self.mode_of(world)
            parts = mode, mode.plan(arena.wave), *map(self.relics.get, arena.relics)
            _keep(cache, key, layered(self.tuning, (part.layer for part in parts if part)))
        return cache[key]

    def kind_of(self, figure: Figure) -> Kind:
        """A figure's row of figures.toml."""
        return self.kinds.get(figure.kind, ORDINARY)

    def behaviour_of(self, figure: Figure) -> Behaviour:
        """How a figure acts once woken. A follower only runs, whatever it was."""
        return "hunter" if figure.role is FOLLOWER else self.kind_of(figure).behaviour

    def has_files_of(self, other: "Rules") -> bool:
        """Whether the two have the same maps, pages, storms, people, kinds, modes and relics."""
        files = attrgetter("levels", "houses", "storms", "people", "kinds", "modes", "relics")
        return bool(files(self) == files(other))

    def levels_from(self, name: str) -> list[Level]:
        """A level and those that follow it, each once. It is empty if there is no such level."""
        found: dict[str, Level] = {}
        while name in self.levels and name not in found:
            found[name] = self.levels[name]
            name = found[name].next or ""
        return list(found.values())

    def terrain(self, world: World) -> Terrain:
        """The world's floors and walls as they stand. Walking, light and bodies all use it."""
        key = world.level, switch_state(world, self.levels[world.level], self.tuning)
        return self.terrain_cache.get(key) or self._built(key)

    def leaping_terrain(self, world: World, *, all_open: bool = False) -> LeapingTerrain:
        """The same as the prince can use it, with his jumps and climbs, or with nothing shut."""
        level, cache = self.levels[world.level], self._leaping_cache
        key = world.level, () if all_open else switch_state(world, level, self.tuning)
        if key not in cache:
            terrain = self.terrain_cache.get(key) or self._built(key)
            _keep(cache, key, LeapingTerrain(level, terrain, self.tuning, _most_like(cache, key)))
        return cache[key]

    @cached_property
    def terrain_cache(self) -> dict[TerrainKey, Terrain]:
        """The latest terrains. Rules with the same maps can share it."""
        return {}

    @cached_property
    def _leaping_cache(self) -> dict[TerrainKey, LeapingTerrain]:
        return {}

    @cached_property
    def _tuning_cache(self) -> dict[tuple[object, ...], Tuning]:
        return {}

    def _built(self, key: TerrainKey) -> Terrain:
        level, like = self.levels[key[0]], _most_like(self.terrain_cache, key)
        terrain = Terrain(level, switches_of(key[1], level), like.layout if like else None)
        _keep(self.terrain_cache, key, terrain)
        return terrain


def _most_like(cache: dict[TerrainKey, T], key: TerrainKey) -> T | None:
    """The entry of the same level in which the fewest switches differ."""

    def differences(other: TerrainKey) -> int:
        return sum(a != b for a, b in zip_longest(other[1], key[1], fillvalue=False))

    others = [other for other in cache if other[0] == key[0]]
    return cache[min(others, key=differences)] if others else None


def _keep(cache: dict[Key, T], key: Key, value: T) -> None:
    if len(cache) >= MOST_TERRAINS:
        del cache[next(iter(cache))]
    cache[key] = value


def rules_of(content: Content) -> Rules:
    """What the rules need of the content."""
    return Rules(
        content.tuning,
        in_order(content.levels),
        content.houses,
        kept_drop_of(content.clips),
        content.storms,
        people=content.people,
        kinds=content.kinds,
        modes=content.modes,
        relics=content.relics,
    )


def kept_drop_of(clips: Mapping[str, Clip]) -> KeptDrop:
    """Read the ``kept_drop`` points of the downed clips."""
    found = {}
    for who in KeptDrop.__struct_fields__:
        clip = clips.get(f"{who}_downed")
        if clip and (points := clip.points.get("kept_drop")):
            found[who] = tuple(clip.metres(clip.frames[0], point)[0] for point in points)
    return KeptDrop(**found)
