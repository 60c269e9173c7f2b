"""Walking, routes, light, blades and blasts all see the same gate, as it stands."""

import pytest
from pytest import approx

from prince.content.levels.level import Barrier, Floor, Spot
from prince.sim.arena import blast
from prince.sim.events import Death, Hit
from prince.sim.intent import SWORD, TORCH
from prince.sim.world import DrainedState
from tests.sim.things.stage import figure, flat, gated, staged

KINDS = ["gate", "portcullis", "door"]


def barred(rules, kind, *slots, opened=False, **parts):
    """Something shut at x = 1."""
    parts |= {
        "gate": {"gate": Spot("gate", 0, 1.0), "windlass": Spot("windlass", 0, -9.0)},
        "portcullis": gated(-9, 1),
        "door": {"barred_doors": (Barrier("door", 0, 1.0),)},
    }[kind]
    if opened and kind == "portcullis":
        slots += (figure(-9),)
    stage = staged(rules, *slots, **parts)
    if opened and kind == "gate":
        stage.world.windlass.angle, stage.world.windlass.locked = 12.5, True
    elif opened and kind == "door":
        stage.world.barred_doors[0].broken = True
    return stage.wait(1)


@pytest.mark.parametrize("opened", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_it_stops_him_a_hunter_and_his_sword_only_while_shut(rules, kind, opened):
    assert (barred(rules, kind, opened=opened).wait(1, move=1).prince.x > 1) is opened
    stage = barred(rules, kind, figure(3), opened=opened).stand(0.75).put(DrainedState.RUSH)
    assert bool(stage.wait(1.5).told(Death)) is opened
    stage = barred(rules, kind, figure(1.4), opened=opened).put(DrainedState.RISING)
    assert bool(stage.tick(pressed=SWORD).wait(0.4).told(Hit)) is opened


@pytest.mark.parametrize("opened", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_light_and_blasts_pass_only_an_open_one_or_bars(rules, kind, opened):
    stage, passes = barred(rules, kind, figure(3), opened=opened), opened or kind == "portcullis"
    assert bool(blast.reach(stage.ctx, 0.5, 1, 1.5, 1)) is passes
    assert bool(stage.wait(1, held=TORCH).states()) is passes


@pytest.mark.parametrize("kind", KINDS)
def test_a_hunter_takes_the_stairs_round_a_shut_one(rules, kind):
    over = Floor("stairs", (-4.0, -1.0, 3.0, 6.0), (0.0, 7.0, 7.0, 0.0), stairs=True)
    stage = barred(rules, kind, figure(3), floors=(flat(-20, 20), over)).put(DrainedState.RUSH)
    stage.until(lambda: stage.figure.y == approx(7), most_s=5)
    stage.until(lambda: stage.told(Death), most_s=10)
    assert stage.figure.x < 0
