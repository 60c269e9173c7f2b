"""Knowing people: who is dealt, the glance that knows one, the torch's rest, and torn pages."""

from collections import Counter

import pytest

from prince.sim.events import Known
from prince.sim.intent import TORCH
from prince.sim.story import people
from prince.sim.story.deal import new_world
from prince.sim.world import DrainedState
from prince.tuning import ticks
from tests.scenario import Scenario, slot


@pytest.fixture
def glance(rules):
    scenario = Scenario.shipped(rules, "village")
    figure = min(scenario.world.figures, key=lambda figure: figure.x)
    return scenario.stand(figure.x - 4.1), figure


def test_a_glance_knows_a_person_once_at_the_moment_the_paper_shows(rules, glance):
    scenario, figure = glance
    assert scenario.tick(ticks(0.35) - 1, held=TORCH).told(Known) == []
    known = [Known(figure.id, rules.people[figure.person].name)]
    assert scenario.tick(held=TORCH).told(Known) == known
    scenario.wait(1).wait(0.5, held=TORCH)
    assert (scenario.told(Known), figure.state) == (known, DrainedState.WANDER)


def test_the_book_marks_one_who_was_known_and_then_woken(rules, glance):
    scenario, figure = glance
    (entry,) = people.book(scenario.wait(0.4, held=TORCH).run, rules)
    assert (entry.person, entry.woke) == (rules.people[figure.person], False)
    assert [entry.woke for entry in people.book(scenario.wait(1.2, held=TORCH).run, rules)] == [
        True
    ]


def test_a_lowered_torch_rests_so_blinking_does_not_make_a_stare_safe():
    scenario = Scenario(slot(3)).tick(20, held=TORCH).tick()
    assert scenario.until(lambda: scenario.prince.torch_up, held=TORCH) == ticks(0.3)


@pytest.mark.parametrize("level", ["road", "village", "undercroft", "castle"])
def test_everyone_in_the_story_is_somebody_of_that_level(rules, level):
    for seed in range(20):
        cast = Counter(figure.person for figure in new_world(rules, level, seed).figures)
        assert all(rules.people[key].level == level for key in cast)
        assert all(count == 1 or rules.people[key].crowd for key, count in cast.items())


def test_a_writer_is_always_the_same_person_and_the_rest_are_dealt(rules):
    worlds = [new_world(rules, "village", seed) for seed in range(30)]
    for figure in (figure for world in worlds for figure in world.figures):
        assert rules.people[figure.person].writes == (figure.carries or "")
    assert len({world.figures[0].person for world in worlds}) > 6


def test_a_map_with_no_people_of_its_own_has_strangers(rules):
    assert {figure.person for figure in new_world(rules, "stare", 0).figures} == {"stranger"}


def test_each_deal_has_two_torn_pages_each_with_a_keepsake_and_its_own_witness(rules):
    village, seen = rules.levels["village"], set()
    for seed in range(100):
        world = new_world(rules, "village", seed)
        dealt = {house: rules.houses[house].page(text) for house, text in world.texts.items()}
        torn = {house: page for house, page in dealt.items() if page.torn}
        assert len(torn) == 2
        found_in = {(k.house, k.sort): village.shelves[k.shelf].house for k in world.keepsakes}
        lines = [people.line_of(figure.person, rules, world.texts) for figure in world.figures]
        for house, page in torn.items():
            assert (found_in[house, "keepsake"], lines.count(page.witness_line)) == (house, 1)
            seen.add((house, page.id))
    assert Counter(house for house, _ in seen) == {"forge": 3, "bakehouse": 3, "well_house": 3}


def test_everyone_in_the_castle_has_a_name_and_a_line_of_their_own(rules):
    cast = [rules.people[figure.person] for figure in new_world(rules, "castle", 0).figures]
    assert len({one.name for one in cast}) == len({one.line for one in cast}) == len(cast)
