"""``prince rooms``: a level's rooms in playing order, with how each of their ways plays."""

import argparse
import json

from prince.cli import options, room_proofs
from prince.content.levels.level import Room
from prince.sim.driver import Driver
from prince.sim.things.rope_stances import safe_stretches


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    add = parser.add_argument
    add("level", metavar="LEVEL", help="a level's name, or a map file")
    add("--json", action="store_true", help="print only whether each room is a puzzle")
    add("--ropes", action="store_true", help="also list where each rope can be burnt safely")
    options.add_content_options(parser)
    parser.set_defaults(seed=None, wave=None, room=None)


def run(args: argparse.Namespace) -> int:
    """Print the rooms."""
    if args.json and args.ropes:
        raise options.UsageError("--ropes adds to the table; leave out --json")
    driver = options.driver_of(args, options.content_of(args, options.RULES_CLIPS))
    rooms = driver.rules.levels[driver.first_level].rooms
    if args.json:
        print(json.dumps({room.name: {"puzzle": room.puzzle} for room in rooms}))
        return 0
    if not rooms:
        print(f"{driver.first_level} has no rooms.")
    width = max((len(room.name) for room in rooms), default=0)
    for room in rooms:
        print(f"{room.name:{width}}  {_ways(driver, room) if room.puzzle else 'no puzzle'}")
        if args.ropes:
            _print_ropes(driver, room)
    return 0


def _ways(driver: Driver, room: Room) -> str:
    told = []
    for way in ("quick", "gentle"):
        one = room_proofs.cross(driver.rules, driver.first_level, room, quick=way == "quick")
        result = f"fails {one.failed_at}" if one.failed_at else f"{one.seconds:4.1f} s"
        told.append(f"{way} {result}, {one.woken:2} woken")
    return "; ".join(told)


def _print_ropes(driver: Driver, room: Room) -> None:
    level = driver.rules.levels[driver.first_level]
    for knot in (knot for knot in level.ropes if room.holds(knot.x, knot.y)):
        stretches = list(safe_stretches(knot, driver.run.world, driver.rules))
        print(f"  {knot.label}{':' if stretches else ': no floor gives the torch a safe aim'}")
        for one in stretches:
            floor = level.floors[one.floor].label
            print(
                f"    on {floor}, x {one.left_x:.1f} to {one.right_x:.1f} m,"
                f" facing {'right' if one.facing > 0 else 'left'}:"
                f" {one.low_deg} to {one.high_deg} degrees"
            )
