"""The torch's embers stay on its side of walls and floors."""

import pytest

from prince.content.levels.level import Wall
from prince.sim.intent import TORCH
from prince.view.effects.particles import Particle
from tests.view.watched import Watched

RISING = Particle("spark", born_s=0, life_s=2, start=1j, velocity=1j, drift=1j)


@pytest.mark.parametrize(("ceiling_m", "life_s"), [(0.9, 0), (1.7, 0.7), (3.5, 2)])
def test_an_ember_lives_until_it_would_meet_a_ceiling(ceiling_m, life_s):
    walls = [Wall(1, ceiling_m, -1, ceiling_m)]
    assert RISING.within(walls, source=0.8j).life_s == pytest.approx(life_s)


def test_no_ember_leaves_the_room_under_the_forges_loft(content, rules):
    stage = Watched.shipped(rules, "village").go_in("forge").watch(content.clips)
    room = stage.ctx.level.floors[stage.prince.floor]
    stage.wait(1.5, move=-1)
    drawn = [one for _ in range(12) for one in stage.wait(0.3, held=TORCH).everything_drawn()]
    embers = [placed for placed in drawn if placed.pose.clip.name == "ember"]
    assert len(embers) > 12
    assert min(ember.x_m for ember in embers) > room.xs[0] - 0.06
    assert max(ember.y_m for ember in embers) < room.ys[0] + 2.42
