"""When the pot's aim warns, and how loudly."""

from unittest.mock import Mock

import pytest

from prince.render import shapes
from prince.sim.arena.blast import reach
from prince.sim.intent import GRENADE
from prince.view import palette
from prince.view.effects.throw_arc import (
    RING,
    SAFE,
    SCORCH_S,
    SKULL,
    Aim,
    _bursting,
    at_close_quarters,
)
from tests.cloister import Cloister
from tests.scenario import Scenario

AT_HIS_FEET = 800


class Aiming(Scenario):
    aim = None

    def tick(self, count=1, **intent):
        self.aim = self.aim or Aim()
        for _ in range(count):
            super().tick(**intent)
            self.aim.observe(self.ctx)
        return self

    def marks(self):
        brush = Mock(blink=lambda hz: 1.0)
        self.aim.draw(brush, self.ctx, (self.prince.x, self.prince.y))
        drawn = {(id(call.args[0]), call.args[2]) for call in brush.shape.call_args_list}
        for call in brush.stamp.call_args_list:
            drawn |= {(id(stamp[0]), stamp[7]) for stamp in call.args[0]}
        known = {
            "gold ring": (id(shapes.DASH), SAFE),
            "red ring": (id(shapes.THORN), palette.DANGER),
            "skull": (id(SKULL), (255, 255, 255)),
        }
        return {name for name, mark in known.items() if mark in drawn}


def test_the_ring_is_broken_just_where_the_rules_give_cover(rules):
    ctx, lengths = Aiming.shipped(rules, "arena").ctx, set()
    for x in range(-2, 48, 2):
        for y in (0.1, 2.9):
            kept = {deg for _, deg in _bursting(ctx, [], (x, y)).dashes}
            reach_m = 0.999 * ctx.tuning.grenade.blast_m
            assert kept == {
                deg for dx, dy, deg in RING if reach(ctx, x, y, x + reach_m * dx, y + reach_m * dy)
            }
            lengths.add(len(kept))
    assert len(lengths) > 5


def test_with_nobody_near_the_ring_is_gold_or_red():
    stage = Aiming.empty_arena().wait(1)
    assert stage.marks() == {"gold ring"}
    assert stage.tick(aim=AT_HIS_FEET).marks() == {"red ring", "skull"}


@pytest.mark.parametrize(
    ("away_m", "marks"), [(1, {"skull"}), (2.8, {"skull"}), (-1, {"gold ring"})]
)
def test_a_melee_has_no_red_ring_and_no_gold_one_that_skims_a_head(away_m, marks):
    stage = Aiming.empty_arena().wait(1)
    stage.hunter(stage.prince.x + away_m)
    assert stage.tick().marks() == marks


def test_those_at_a_fire_or_asleep_are_no_melee(rules):
    stage = Cloister.bare(rules)
    stage.add(stage.prince.x + 4, kind="guard")
    assert not at_close_quarters(stage.world)
    hunter = stage.rushing(stage.prince.x + 3)
    assert at_close_quarters(stage.world)
    hunter.fire = "brazier"
    assert not at_close_quarters(stage.world)


@pytest.mark.parametrize("away_m", [0.5, 1.2])
def test_a_blast_that_catches_him_leaves_its_red_ring_for_a_moment(away_m):
    stage = Aiming.empty_arena().wait(1)
    stage.hunter(stage.prince.x + away_m)
    assert stage.tick(pressed=GRENADE).wait(0.5).marks() == {"red ring"}
    assert stage.wait(SCORCH_S).marks() == set()


def test_a_blast_that_misses_him_leaves_none():
    stage = Aiming.empty_arena().wait(1).tick(pressed=GRENADE)
    stage.until(lambda: not stage.world.pots)
    assert stage.tick().marks() == set()
