"""The part of ``prince check`` that plays both ways of every room."""

import argparse
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import structs

from prince.bots.reader import Brute, Reader
from prince.bots.ways import RoomWalker
from prince.cli.options import play_command
from prince.content.levels.level import Room
from prince.content.levels.ways import written
from prince.content.load import Content, load_content
from prince.content.problems import Problem, quoted, shown
from prince.sim.events import Death, Lost, Respawn
from prince.sim.rules import Rules, rules_of
from prince.sim.step import new_run, step
from prince.tuning import TICKS_PER_S, Tuning, differences, ticks

LONGEST_S = 300
LONGEST_LEVEL_S = 600
MOST_VALUES_NAMED = 8


class Crossing(NamedTuple):
    """One try at a room. If it failed, ``failed_at`` is the goal that the bot was on."""

    seconds: float
    woken: int
    failed_at: str | None


def cross(rules: Rules, level: str, room: Room, *, quick: bool) -> Crossing:
    """Play one way, once."""
    run, bot = new_run(rules, level, 0, room=room.name), Brute() if quick else Reader()
    run.only_room = room.name
    while run.outcome is None and run.tick < ticks(LONGEST_S):
        events = step(run, bot.intent(run, rules), rules)
        if any(isinstance(event, Death | Lost | Respawn) for event in events):
            break
    failed_at = None if run.outcome else _goal_of(bot.rooms)
    return Crossing(run.tick / TICKS_PER_S, run.account.count("fight"), failed_at)


def failures(
    content: Content, levels: Iterable[str], args: argparse.Namespace
) -> Iterator[Problem]:
    """Each way that does not get through, or that wakes whom it should not."""
    rules = rules_of(content)
    for name in levels:
        path = shown(content.level_files[name])
        for room in rules.levels[name].rooms:
            for way, bot in (("gentle", "reader"), ("quick", "brute")):
                if getattr(room, way) and (cause := _fault(rules, name, room, way)):
                    file, flags = content.level_files[name], ("--room", room.name, "--bot", bot)
                    fix = f"watch it with `{play_command(file, args, *flags)}`"
                    yield Problem(path, room.label, f"its {way} way {cause}{_under(rules)}", fix)


def spoilt_by_tuning(
    content: Content, levels: Iterable[str], args: argparse.Namespace
) -> Iterator[Problem]:
    """Each level with no ways that the reader finishes, but not under this tuning.

    A person may do better than the bot, so it fails no check.
    """
    rules = rules_of(content)
    plain = structs.replace(rules, tuning=Tuning())
    for name in levels if rules.tuning != plain.tuning else ():
        level, file = rules.levels[name], content.level_files[name]
        unproved = level.way_out and not level.waves and not any(one.gentle for one in level.rooms)
        if unproved and not _is_finished(rules, name) and _is_finished(plain, name):
            fix = f"watch it with `{play_command(file, args, '--bot', 'reader', '--seed', '0')}`"
            cause = f"the reader cannot finish it{_under(rules)}"
            yield Problem(shown(file), "", cause, fix, harmless=True)


def _is_finished(rules: Rules, level: str) -> bool:
    run, bot = new_run(rules, level, 0), Reader()
    while run.outcome is None and run.tick < ticks(LONGEST_LEVEL_S):
        step(run, bot.intent(run, rules), rules)
    return run.outcome == "finished"


def _under(rules: Rules) -> str:
    """The values that differ from the defaults, as the end of a message."""
    changed = [f"{key} = {value:g}" for key, value in differences(Tuning(), rules.tuning).items()]
    more = ", ..." * (len(changed) > MOST_VALUES_NAMED)
    return f", with {', '.join(changed[:MOST_VALUES_NAMED])}{more}" if changed else ""


def changed_from_shipped(content: Content, levels: Iterable[str]) -> list[str]:
    """The levels that a mod may make play otherwise: its own, or all if it changes their rules."""
    shipped = load_content(only_clips=())
    rules_are_kept = (
        content.tuning == shipped.tuning
        and content.kinds.items() >= shipped.kinds.items()
        and content.storms.items() >= shipped.storms.items()
        and content.people.items() >= shipped.people.items()
    )
    kept = shipped.levels if rules_are_kept else {}
    return [name for name in levels if content.levels[name] != kept.get(name)]


def _fault(rules: Rules, level: str, room: Room, way: str) -> str | None:
    crossing = cross(rules, level, room, quick=way == "quick")
    if crossing.failed_at:
        return f"fails {crossing.failed_at}"
    if way == "gentle" and crossing.woken:
        return f"wakes {crossing.woken}, and should wake nobody"
    return "wakes nobody" if way == "quick" and not crossing.woken else None


def _goal_of(walker: RoomWalker) -> str:
    return f"at {quoted(written(walker.goal))}" if walker.goal else "after its last goal"
