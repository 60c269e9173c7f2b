"""Makes a save from a run, and restores the rules that a save was played under."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from prince.content.levels.houses import House
from prince.content.mods.identity import Mod
from prince.content.problems import content_error, quoted
from prince.sim.rules import Rules
from prince.sim.snapshot import copy_of
from prince.sim.story import people
from prince.sim.world import Run, World
from prince.store import checks
from prince.store.saves import Save, Setup
from prince.store.scores import TUNED
from prince.tuning import Tuning, differences, retuned

MOST_NAMED = 4
UNRECORDED = "was tuned or rewound, and its file does not say how"


class Launch(NamedTuple):
    """How the game was started: its mod, its ``--set`` values, and the tuning that resulted."""

    mod: Mod | None = None
    settings: Mapping[str, float] = {}
    tuning: Tuning = Tuning()


class Resumed(NamedTuple):
    """The rules to go on under, and what the player should be told of them.

    With ``in_doubt``, the save's tuning is not known, and nothing in force explains its flag.
    """

    rules: Rules
    notice: str = ""
    in_doubt: bool = False


def save_of(run: Run, rules: Rules, launch: Launch) -> Save:
    """A copy of a run as it stands, with what it is being played under."""
    level = rules.levels[run.world.level]
    setup = Setup(
        differences(Tuning(), rules.tuning) | differences(launch.tuning, rules.tuning),
        _dealt(rules.houses, run.world.texts),
        {name: storm for name, storm in rules.storms.items() if name == level.storm},
        launch.mod,
    )
    ahead = [later.name for later in rules.levels_from(level.name)[1:]] if run.onward else []
    return Save(copy_of(run), level, setup, tuple(ahead))


def resume(path: Path, save: Save, rules: Rules, launch: Launch) -> Resumed:
    """The current rules, overridden by the save's own map, pages, storm and tunables.

    Only ``--set`` wins over the save. If something that it needs is not in force, this raises.
    Figures that have no person are given today's, and the map leads on to today's next level.
    """
    mod = save.setup.mod if save.setup else None
    for cause in _missing(save, rules, launch):
        fix = f'start with --assets "{mod.path}"' if mod else "start with the --assets it had"
        raise content_error(path, f"{cause}, which is not in force", fix)
    to_play = (save.level.name, *save.levels_ahead)
    if save.setup and not mod and launch.mod and any(map(launch.mod.has_level, to_play)):
        cause = f"was played without the mod {quoted(launch.mod.name)}, which replaces its maps"
        raise content_error(path, cause, "start without --assets")
    setup = save.setup or Setup({}, _dealt(rules.houses, save.run.world.texts), {}, None)
    tuning = retuned(rules.tuning, setup.tuning | dict(launch.settings))
    today = rules.levels.get(save.level.name, save.level)
    level = structs.replace(save.level, next=today.next or save.level.next)
    own = structs.replace(
        rules,
        tuning=tuning,
        levels=rules.levels | {level.name: level},
        houses=rules.houses | setup.houses,
        storms=rules.storms | setup.storms,
    )
    for world in _worlds(save):
        if not any(figure.person for figure in world.figures):
            people.cast(world.figures, save.level, own.people, save.run.seed)
    if save.setup is None:
        explained = tuning != Tuning() or (launch.mod and any(map(launch.mod.has_level, to_play)))
        return Resumed(own, in_doubt=TUNED in save.score_flags and not explained)
    return Resumed(own, _tuning_notice(save.setup, rules.tuning, tuning))


def _worlds(save: Save) -> list[World]:
    runs = filter(None, (save.run, save.arrival))
    return [world for run in runs for world in (run.world, run.checkpoint)]


def _missing(save: Save, rules: Rules, launch: Launch) -> Iterator[str]:
    if save.setup and (mod := save.setup.mod) and not (launch.mod and mod.is_same(launch.mod)):
        yield f"was played with the mod {quoted(mod.name)}"
    for name in save.levels_ahead:
        if name not in rules.levels:
            yield f"goes on to the level {quoted(name)}"
    houses = rules.houses | (save.setup.houses if save.setup else {})
    for name in save.levels_ahead:
        yield from checks.door_faults(rules.levels[name], houses)
    if save.setup:
        return
    yield from checks.door_faults(save.level, houses)
    for run in filter(None, (save.run, save.arrival)):
        yield from checks.reading_faults(run, houses)
    for house, text_id in save.run.world.texts.items():
        if house not in houses or text_id not in (page.id for page in houses[house].pages):
            yield f"was dealt the page {quoted(text_id)} of the house {quoted(house)}"
    if save.run.world.weather and (storm := save.run.world.weather.storm) not in rules.storms:
        yield f"is in the storm {quoted(storm)}"


def _dealt(houses: Mapping[str, House], texts: Mapping[str, str]) -> dict[str, House]:
    """Each house with only its dealt page, so that later levels deal the same one."""
    return {
        name: structs.replace(house, pages=(house.page(texts[name]),))
        if name in texts and house.pages
        else house
        for name, house in houses.items()
    }


def _tuning_notice(setup: Setup, launched: Tuning, tuning: Tuning) -> str:
    def listed(changes: Mapping[str, float]) -> str:
        named = [f"{key}={value:g}" for key, value in changes.items()]
        return ", ".join(named[:MOST_NAMED]) + " and more" * (len(named) > MOST_NAMED)

    words = []
    if own := differences(launched, tuning):
        words.append(f"The night goes on under its own tuning: {listed(own)}.")
    if new := differences(retuned(Tuning(), setup.tuning), tuning):
        words.append(f"From here it is played with {listed(new)}, as the game was started.")
    return " ".join(words)
