"""Who in a crowd is drawn, and how one of them turns round."""

import pytest

from prince.sim.events import Hit
from prince.sim.intent import SWORD
from prince.sim.world import Breed, DrainedState
from prince.view import palette
from prince.view.actors.crowd import DEEPEST_PILE, PIP, buried
from prince.view.effects.particles import SPARKS_A_TICK
from tests.view.watched import Watched


def crowd_at(places):
    stage = Watched.empty_arena(view_width_m=24.0)
    for x in places:
        stage.hunter(x)
    return stage


def test_a_crowd_that_keeps_apart_is_drawn_whole():
    figures = crowd_at([2 + 0.1 * step for step in range(60)]).world.figures
    assert not buried(figures)


def test_only_the_first_few_of_a_pile_are_drawn_and_anyone_unlike_them():
    stage = crowd_at([5.0] * 40)
    stage.hunter(5.0, Breed.HEAVY)
    stage.hunter(5.0, state=DrainedState.STAGGER)
    figures = stage.world.figures
    assert buried(figures) == {figure.id for figure in figures[DEEPEST_PILE:-2]}


def test_a_cut_through_a_crowd_throws_no_more_sparks_than_a_cut_through_one(content):
    def sparks(count):
        stage = Watched.empty_arena(view_width_m=24.0).wait(1)
        for _ in range(count):
            stage.hunter(stage.prince.x + 1.2)
        stage.watch(content.clips).tick(pressed=SWORD)
        stage.until(lambda: any(isinstance(event, Hit) for event in stage.events))
        assert sum(isinstance(event, Hit) for event in stage.events) == count
        return sum(one.pose.clip.name == "ember" for one in stage.tick(2).everything_drawn())

    assert SPARKS_A_TICK <= sparks(1) < 2 * SPARKS_A_TICK
    assert SPARKS_A_TICK <= sparks(3) < 2 * SPARKS_A_TICK


def test_one_who_turns_round_is_one_narrow_body_and_never_two(content):
    stage = Watched.with_carrier(3.0).watch(content.clips)
    stage.put(DrainedState.RUSH, x=4.0)
    stage.tick(12).stand(9.0)
    facing = stage.figure.facing
    stage.until(lambda: stage.figure.facing != facing)
    widths = []
    for _ in range(6):
        drawn = stage.everything_drawn()
        (body,) = (one for one in drawn if "drained" in one.pose.clip.name)
        (eye,) = (one for one in drawn if one.pose.clip.name == "eye")
        assert eye.x_m == pytest.approx(body.point("eye", (0, 0))[0])
        assert body.facing == -facing
        widths.append(body.scale)
        stage.tick()
    assert widths == sorted(widths)
    assert (widths[0], widths[-1]) == (0.55, 1.0)


def test_a_pip_has_both_ink_and_moonlight_in_it_so_it_shows_on_either():
    pip = PIP.pixels()
    across = [pip.get_at((x, pip.height // 2)) for x in range(pip.width)]
    blues = [one.b for one in across if one.a > 250]
    assert (min(blues), max(blues)) == pytest.approx((palette.INK[2], palette.MOON[2]), abs=4)
