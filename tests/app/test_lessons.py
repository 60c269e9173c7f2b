"""Hints for someone who has come by the road."""

import pytest

from prince.app.lessons import LATER_LESSONS, UNTRIED_SWORD, Lessons
from prince.sim.world import State
from tests.stage import Stage, slot


@pytest.mark.parametrize(("has_fought", "shown"), [(False, True), (True, False)])
def test_the_sword_is_taught_at_his_first_fight_if_he_walked_past_the_roads(has_fought, shown):
    stage, lessons = Stage(slot(4)), Lessons(LATER_LESSONS)
    if has_fought:
        stage.put(State.DOWNED)
    lessons.observe(stage.put(State.RUSH).run)
    assert (lessons.alphas[LATER_LESSONS.index(UNTRIED_SWORD)] > 0) is shown
