"""When a known person's star and line show, and where."""

from itertools import groupby
from unittest.mock import Mock

import pytest

from prince.app.hud import thoughts
from prince.app.hud.story import StoryHud
from prince.app.input.bindings import STORY
from prince.app.input.button_labels import ButtonLabels
from prince.app.ui.painter import Painter
from prince.sim.intent import TORCH, Intent
from prince.sim.step import new_run, step
from prince.sim.story.people import book
from prince.sim.world import DrainedState
from prince.tuning import ticks
from tests.scenario import Scenario


class Glancer:
    """The prince in the village, 4 m from one figure, with a replay's HUD."""

    def __init__(self, rules):
        self.stage, self.rules = Scenario.shipped(rules, "village"), rules
        self.hud = StoryHud(Painter(ButtonLabels(STORY)), replay=True)
        self.stage.world.figures[2:] = []
        self.first, self.second = self.stage.world.figures
        self.first.x, self.second.x = 10.0, 40.0
        self.stage.stand(6)

    def play(self, seconds, **intent):
        """The lines that show meanwhile, each with its time in ticks."""
        lines = []
        for _ in range(ticks(seconds)):
            events = self.stage.driver.advance(Intent(**intent))
            self.hud.observe(self.stage.run, self.rules, events)
            lines.append(self.hud.thoughts.showing and self.hud.thoughts.showing.entry.line)
        return [(line, len(list(run))) for line, run in groupby(lines) if line]

    @property
    def lines(self):
        return [one.line for one in book(self.stage.run, self.rules)]


@pytest.fixture
def glancer(rules):
    return Glancer(rules)


def test_the_star_comes_at_the_chime_and_the_line_after_the_light_at_every_glance(glancer):
    for _ in range(2):
        glancer.play(0.33, held=TORCH)
        assert not glancer.hud.thoughts.lit
        assert glancer.play(0.02, held=TORCH) == []
        assert list(glancer.hud.thoughts.lit) == [glancer.first.id]
        ((line, shown_ticks),) = glancer.play(10)
        assert [line] == glancer.lines
        assert ticks(6) < shown_ticks < ticks(9)


def test_two_known_in_one_glance_are_read_in_turn(glancer):
    glancer.second.x = 10.4
    glancer.play(0.4, held=TORCH)
    shown = glancer.play(14)
    assert [line for line, _ in shown] == glancer.lines
    assert len(shown) == 2
    assert all(shown_ticks > ticks(2.5) for _, shown_ticks in shown)


def test_the_line_of_one_who_wakes_waits_until_the_danger_is_over(glancer):
    assert glancer.play(1.2, held=TORCH) == []
    glancer.stage.put(DrainedState.DOWNED, figure=glancer.first)
    assert [line for line, _ in glancer.play(0.5)] == glancer.lines


def test_a_line_that_danger_cuts_short_is_shown_again(glancer):
    glancer.play(0.4, held=TORCH)
    glancer.play(0.5)
    glancer.stage.put(DrainedState.RUSH, x=16, figure=glancer.second)
    glancer.play(0.5)
    assert glancer.play(0.5) == []
    glancer.stage.put(DrainedState.DOWNED, figure=glancer.second)
    assert [line for line, _ in glancer.play(0.5)] == glancer.lines


@pytest.mark.parametrize(
    ("wait_s", "prince_at", "corner"),
    [(8, (800, 880), "LEFT"), (8, (400, 300), "RIGHT"), (0, (800, 880), "RIGHT")],
)
def test_the_line_avoids_the_prince_and_the_title(glancer, monkeypatch, wait_s, prince_at, corner):
    glancer.play(wait_s)
    glancer.play(0.4, held=TORCH)
    glancer.play(0.5)
    monkeypatch.setattr(thoughts, "_draw_line", drawn := Mock())

    def to_screen(x, y):
        return prince_at[0] + 150 * (x - 6), prince_at[1] - 150 * (y - glancer.stage.prince.y)

    glancer.first.x = 30.0
    glancer.hud.draw_story(Mock(density=1.0), glancer.stage.run, glancer.rules, to_screen)
    assert drawn.call_args.args[3:5] == (getattr(thoughts, corner), 1)
    prince_at = getattr(thoughts, corner).midbottom
    glancer.hud.draw_story(Mock(density=1.0), glancer.stage.run, glancer.rules, to_screen)
    assert drawn.call_args.args[3] == getattr(thoughts, corner)
    assert drawn.call_args.args[4] < 0.5  # so that he shows through it


def test_the_line_would_rather_graze_the_prince_than_hide_a_raised_bridge(glancer, monkeypatch):
    glancer.play(8)
    glancer.play(0.4, held=TORCH)
    glancer.play(0.5)
    monkeypatch.setattr(thoughts, "_draw_line", drawn := Mock())
    monkeypatch.setattr(thoughts, "raised_bridges", lambda *_: [thoughts.RIGHT.inflate(-700, 0)])

    def to_screen(x, y):
        return 900 + 150 * (x - 6), 640 - 150 * (y - glancer.stage.prince.y)

    glancer.first.x = 30.0
    glancer.hud.draw_story(Mock(density=1.0), glancer.stage.run, glancer.rules, to_screen)
    assert drawn.call_args.args[3] == thoughts.LEFT


def test_a_ring_fills_to_the_chime_and_its_star_reddens_until_the_waking(glancer):
    seen = []
    while glancer.first.state is DrainedState.WANDER:
        glancer.play(1 / 60, held=TORCH)
        if mark := glancer.hud.thoughts.glances.marks.get(glancer.first.id):
            seen.append((mark.filled, mark.alarm))
            assert (mark.filled == 1) == bool(glancer.lines)
    assert seen == sorted(set(seen))
    assert seen[0][0] < 0.1 < 0.9 < seen[-1][1]
    assert all(filled == 1 for filled, alarm in seen if alarm)
    assert not glancer.hud.thoughts.glances.marks


def test_one_who_is_known_has_a_star_at_once_which_outlasts_the_light(glancer):
    glancer.play(0.4, held=TORCH)
    glancer.play(0.3)
    assert glancer.hud.thoughts.glances.marks
    glancer.play(1)
    assert not glancer.hud.thoughts.glances.marks
    glancer.play(0.1, held=TORCH)
    assert glancer.hud.thoughts.glances.marks[glancer.first.id].filled == 1


def test_a_line_is_not_repeated_for_a_glance_while_it_shows_or_for_a_stare(glancer):
    for _ in range(3):
        glancer.play(0.4, held=TORCH)
        glancer.play(1.5)
    glancer.play(4)
    assert glancer.play(2) == []
    glancer.play(1, held=TORCH)
    glancer.stage.put(DrainedState.DOWNED, figure=glancer.first)
    assert glancer.play(1) == []


def test_a_line_waits_while_he_is_indoors(glancer):
    glancer.play(0.4, held=TORCH)
    glancer.play(0.1)
    glancer.stage.prince.inside = "forge"
    for _ in range(ticks(1)):
        glancer.hud.thoughts.observe(glancer.stage.run, glancer.rules, [])
    assert not glancer.hud.thoughts.showing
    glancer.stage.prince.inside = None
    assert [line for line, _ in glancer.play(0.5)] == glancer.lines


def test_the_lines_of_a_whole_court_do_not_pile_up(rules):
    run, shown = new_run(rules, "castle", 0, room="hall"), thoughts.Thoughts()
    run.world.prince.x, longest = 191.0, 0
    for tick in range(ticks(5)):
        events = step(run, Intent(move=1, held=TORCH * (tick % 50 < 25)), rules)
        shown.observe(run, rules, events)
        longest = max(longest, len(shown.waiting))
    assert len(book(run, rules)) >= 8
    assert longest == thoughts.MOST_WAITING


def test_a_line_waits_for_a_writer_who_is_walking_home_beside_him(glancer):
    glancer.play(0.4, held=TORCH)
    glancer.second.x, glancer.second.state = 8.0, DrainedState.HOMING
    glancer.hud.observe(glancer.stage.run, glancer.rules, [])
    glancer.first.light_ticks = 0
    glancer.hud.observe(glancer.stage.run, glancer.rules, [])
    assert (glancer.hud.thoughts.showing, len(glancer.hud.thoughts.waiting)) == (None, 1)
    glancer.second.x = 40.0
    glancer.hud.observe(glancer.stage.run, glancer.rules, [])
    assert glancer.hud.thoughts.showing


def test_the_line_would_rather_lie_over_the_prince_than_over_a_bystander(glancer, monkeypatch):
    glancer.play(8)
    glancer.play(0.4, held=TORCH)
    glancer.play(0.5)
    monkeypatch.setattr(thoughts, "_draw_line", drawn := Mock())

    def to_screen(x, y):
        return 700 + 150 * (x - 6), 480 - 150 * (y - glancer.stage.prince.y)

    glancer.first.x, glancer.second.x = 30.0, 11.0
    glancer.second.y = glancer.stage.prince.y - 0.3
    glancer.hud.draw_story(Mock(density=1.0), glancer.stage.run, glancer.rules, to_screen)
    assert drawn.call_args.args[3] == thoughts.LEFT
