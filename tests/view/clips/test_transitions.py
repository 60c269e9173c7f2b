"""One clip hands over to the next through the in-betweens that were drawn for the two."""

from itertools import groupby

import pytest
from msgspec import structs

from prince.sim.intent import JUMP, ROLL, SWORD, TORCH
from prince.sim.world import DrainedState, PrinceState
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.view.clips.required import BUILD_SUFFIXES, DYES, optional_clips
from prince.view.clips.transitions import CYCLE_EXITS, CYCLES, Transitions
from tests.scenario import slot
from tests.view.watched import Watched


def played(joiner, clip, steps):
    return [joiner.follow(Pose(clip, step)) for step in steps]


def names(poses):
    return [name for name, _ in groupby(pose.clip.name for pose in poses)]


def test_a_run_halts_through_the_exit_nearest_its_stride(content):
    run, idle = content.clips["prince_run"], content.clips["prince_idle"]
    joiner = Transitions(ClipLibrary(content.clips))
    played(joiner, run, [len(run.frames) // 2])
    poses = played(joiner, idle, range(20, 30))
    assert names(poses) == ["prince_run_into_idle", "prince_idle"]
    assert poses[0].step == len(poses[0].clip.frames) // 2
    assert poses[-1].step == 9


def test_a_walk_takes_over_the_stride_of_a_run_through_the_nearest_exit(content):
    run, walk = content.clips["prince_run"], content.clips["prince_walk"]
    joiner, join = Transitions(ClipLibrary(content.clips)), content.clips["prince_run_into_walk"]
    played(joiner, run, [len(run.frames) // 2 + 1])
    assert played(joiner, walk, range(47, 54)) == [
        *[Pose(join, 6)] * 3,
        *[Pose(join, 7)] * 3,
        Pose(walk, len(walk.frames) // 2 + 6),
    ]


def test_with_no_join_a_walk_takes_over_the_very_stride_of_a_run(content):
    run, walk = content.clips["prince_run"], content.clips["prince_walk"]
    joiner = Transitions(ClipLibrary({"prince_run": run, "prince_walk": walk}))
    played(joiner, run, [len(run.frames) // 4])
    assert played(joiner, walk, [47]) == [Pose(walk, len(walk.frames) // 4)]


@pytest.mark.parametrize(
    ("held", "then", "clips"),
    [
        (TORCH, {}, ["walk_into_run", "run"]),
        (0, {"held": TORCH}, ["run_into_walk", "walk"]),
        (0, {"pressed": SWORD}, ["run_into_miss", "miss"]),
        (0, {"pressed": JUMP}, ["run_into_jump", "jump"]),
        (0, {"pressed": ROLL}, ["run_into_roll", "roll"]),
        (0, {"move": 0}, ["run", "run_into_idle"]),
    ],
)
def test_he_leaves_a_stride_through_a_join_and_is_never_drawn_twice(content, held, then, clips):
    stage = Watched().watch(content.clips).wait(0.7, move=1, held=held)
    shown = [stage.tick(**{"move": 1, **then}).shown("prince_") for _ in range(8)]
    assert [name.removeprefix("prince_") for name, _ in groupby(shown)] == clips


def test_a_roll_comes_to_rest_through_joins(content):
    stage = Watched().watch(content.clips).tick(pressed=ROLL)
    shown = [stage.tick().shown("prince_") for _ in range(36)]
    clips = [name.removeprefix("prince_") for name, _ in groupby(shown)]
    assert clips == ["roll", "roll_into_run", "run_into_idle"]


def test_he_is_never_drawn_twice_as_he_lands(content):
    stage = Watched().watch(content.clips).tick(pressed=JUMP, held=JUMP)
    while not stage.world.prince.grounded:
        stage.tick(held=JUMP)
    assert [stage.tick().shown("prince_") for _ in range(3)] == ["prince_land"] * 3


def test_a_throw_on_the_run_keeps_his_legs_running(content):
    run, joiner = content.clips["prince_run"], Transitions(ClipLibrary(content.clips))
    played(joiner, run, [5])
    assert joiner.overlay(content.clips["prince_throw"])
    assert names(played(joiner, run, range(6, 30))) == ["prince_throw_into_run", "prince_run"]


def test_a_join_is_dropped_when_an_artist_replaces_one_of_its_clips(content):
    theirs = structs.replace(content.clips["prince_run"], layer=1)
    joiner = Transitions(ClipLibrary({**content.clips, "prince_run": theirs}))
    played(joiner, theirs, [3])
    assert names(played(joiner, content.clips["prince_idle"], range(3))) == ["prince_idle"]


def test_every_shipped_join_is_preloaded_and_a_cycles_has_whole_exits(content):
    declared = [name for level in content.levels.values() for name in optional_clips(level)]
    joins = {name: clip for name, clip in content.clips.items() if "_into_" in name}
    joins = {name: clip for name, clip in joins.items() if not name.startswith(DYES)}
    assert set(joins) <= {name + suffix for name in declared for suffix in BUILD_SUFFIXES}
    cycles = [clip for name, clip in joins.items() if name.partition("_into_")[0] in CYCLES]
    cycles.remove(joins["prince_run_into_sprint"])  # which has one exit
    assert {len(clip.frames) % CYCLE_EXITS for clip in cycles} == {0}


def test_a_struck_hunter_gathers_itself_before_it_rushes_again(content):
    stage = Watched(slot(1.6)).put(DrainedState.RUSH).watch(content.clips).tick(pressed=SWORD)
    stage.until(lambda: stage.figure.state is DrainedState.STAGGER)
    stage.until(lambda: stage.figure.state is DrainedState.RUSH)
    assert stage.tick(6).shown("drained_").startswith("drained_stagger_into_rush")


def test_the_hunter_that_kills_him_takes_hold_of_him(content):
    stage = Watched(slot(1.5)).put(DrainedState.RUSH).watch(content.clips)
    stage.until(lambda: stage.prince.act is PrinceState.DEAD)
    assert stage.wait(0.5).shown("drained_").startswith("drained_grab")
