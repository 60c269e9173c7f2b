"""The overlay: its outlines agree with the rules, and its keys hold time."""

import math
from unittest.mock import Mock

import pytest

from prince.content.levels.level import Area, Floor, Lip, NamedSpot, PlateSpot, Wall
from prince.sim.intent import JUMP, USE
from prince.sim.torch import Cone
from prince.store.scores import TUNED
from prince.workshop.overlay import captions, ground, things
from prince.workshop.overlay.meter import STRAIN_STEPS, Meter
from prince.workshop.overlay.reach import cone_outline
from tests.scenario import Scenario, slot
from tests.workshop.designer import Designer


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    game = Designer(["stare"])
    game.until(lambda: game.run.tick > 0)
    yield game
    game.close()


def test_the_outline_lies_just_where_the_cone_stops_covering():
    cone, walls = Cone(0, 1.5, -8, 20, 5, -0.3), (Wall(-9, 0, 9, 0), Wall(3, 1.2, 3, 4))
    edge = cone_outline(cone, walls)[2:-2]
    assert any(math.isclose(x, 3) for x, _ in edge) and any(abs(y) < 1e-9 for _, y in edge)
    for x, y in edge:
        assert cone.covers(x * 0.99, 1.5 + (y - 1.5) * 0.99, walls)
        assert not cone.covers(x * 1.01, 1.5 + (y - 1.5) * 1.01, walls)


def test_it_names_lips_shelters_the_sprint_and_the_climb():
    stage = Scenario(
        floors=(Floor("low", (-9.0, 14.0), (0.0, 0.0)), Floor("top", (14.0, 30.0), (1.6, 1.6))),
        walls=(Wall(14.0, 0.0, 14.0, 1.6),),
        lips=(Lip("lip", 1, 14.0, 1),),
        shelters=(Area(name="lee", left=1.0, right=3.0, bottom=0.0, top=2.0),),
    )
    pen = Mock()
    ground.draw_built(pen, stage.ctx)
    assert {call.args[2] for call in pen.tag.call_args_list} == {"lip", "shelter"}
    assert captions.of_prince(stage.wait(2.5, move=1).ctx).lines[0] == "sprint 100%"
    stage.wait(1.5, move=1).tick(pressed=JUMP, move=1).tick(12, move=1)
    assert captions.of_prince(stage.ctx).lines[0].startswith("climb 0.")


def test_it_pauses_steps_and_slows(game):
    game.hit("F2", "F5")
    tick = game.run.tick
    game.wait(0.5)
    game.tap("F6")
    game.wait(0.5)
    assert game.run.tick == tick + 1 and "F5 paused" in game.words()
    game.tap("F7", "F5")
    tick = game.run.tick
    game.wait(1)
    assert game.run.tick == tick + 30


def test_only_a_second_of_slow_steps_is_a_strain():
    meter = Meter()
    for _ in range(STRAIN_STEPS - 1):
        meter.note_step(0.004)
    assert not meter.strained
    meter.note_step(0.004)
    assert meter.strained
    for _ in range(STRAIN_STEPS):
        meter.note_step(0.001)
    assert not meter.strained


def test_a_strain_thins_the_particles_with_the_overlay_closed(game):
    game.workshop.tools[1].meter.steps_ms.extend([9.0] * STRAIN_STEPS)
    game.wait(ticks=1)
    assert game.play.scene.thinned
    game.tap("F2")
    assert "particles are thinned" in game.words()


@pytest.mark.parametrize(
    ("keys", "marks"),
    [
        ((), set()),
        (("F1", "F1"), set()),
        (("F2", "F2"), set()),
        (("F2", "F7", "F2"), {TUNED}),
        (("F2", "F5", "F5", "F2"), {TUNED}),
        (("F2", "F6", "F2"), {TUNED}),
        (("F3", "F3"), {TUNED}),
    ],
)
def test_holding_or_slowing_the_clock_marks_the_score(game, keys, marks):
    game.tap(*keys)
    game.wait(0.1)
    assert game.play.playthrough.attempt.flags == marks


def test_a_run_begun_in_slow_motion_is_marked_too(game):
    game.tap("F2", "F7")
    game.play.navigation.restart(1)
    game.wait(ticks=1)
    assert game.play.playthrough.attempt.flags == {TUNED}


def test_it_gives_each_thing_its_state_and_a_hunter_its_fire():
    stage = Scenario(
        slot(2.5),
        braziers=(NamedSpot("brazier", 0, 0.5, "hearth"),),
        plates=(PlateSpot("plate", 0, -0.5, "step", opens="bars", needs=2),),
    )
    stage.tick(pressed=USE).wait(1)
    assert [caption[1:4] for caption in things.captions_of(stage.ctx)] == [
        ("brazier", "hearth", "lit"),
        ("plate", "step", "1 of 2, opens bars"),
    ]
    assert "for brazier 0" in captions.of_figure(stage.ctx, stage.figure).lines[1]
