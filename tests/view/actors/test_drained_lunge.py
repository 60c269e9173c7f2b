"""What a hunter shows in a fight: its lunge, its defeat and its empty belt."""

import pytest
from msgspec import structs

from prince.sim.intent import SWORD
from prince.sim.world import Breed, DrainedState, PageState, PrinceState
from tests.scenario import slot
from tests.view.watched import Watched


def hunters_clips(content):
    """No scenery, so that a frame is quick to draw."""
    sorts = ("drained_", "frail_", "heavy_", "page_", "rag")
    return {name: clip for name, clip in content.clips.items() if name.startswith(sorts)}


def test_a_hunter_lunges_for_the_last_half_second_before_its_touch(content):
    stage = Watched(slot(3)).put(DrainedState.RUSH).watch(hunters_clips(content))
    stage.until(lambda: stage.figure.x < 1.75)
    assert "_rush" in stage.shown("drained_")
    assert "_lunge" in stage.tick(9).shown("drained_")
    stage.until(lambda: stage.figure.x < 0.4)
    assert stage.prince.act is not PrinceState.DEAD
    assert stage.drawn()[stage.shown("drained_")].pose.step == 14


@pytest.mark.parametrize("breed", list(Breed))
def test_every_breed_of_a_wave_lunges(content, breed):
    stage = Watched.empty_arena()
    hunter = stage.hunter(4, breed)
    stage.watch(hunters_clips(content)).until(lambda: hunter.x < 0.6)
    assert any("_lunge" in name for name in stage.drawn())


def test_a_mods_hunter_leans_into_its_own_rush_instead(content):
    clips = hunters_clips(content)
    clips["drained_rush"] = structs.replace(clips["drained_rush"], layer=1)
    stage = Watched(slot(3)).put(DrainedState.RUSH).watch(clips)
    stage.until(lambda: stage.figure.x < 0.5)
    assert stage.shown("drained_") == "drained_rush"
    assert stage.drawn()["drained_rush"].angle_deg == 28


@pytest.mark.parametrize(("hits", "act"), [(0, "_stagger"), (2, "_fall")])
def test_only_the_last_blow_starts_the_fall_at_once(content, hits, act):
    stage = Watched(slot(1.6)).put(DrainedState.RUSH).watch(hunters_clips(content))
    stage.figure.hits = hits
    stage.tick(pressed=SWORD).until(lambda: stage.figure.state is DrainedState.STAGGER)
    assert act in stage.tick().shown("drained_")
    if hits:
        stage.until(lambda: stage.figure.state is DrainedState.DOWNED)
        assert "_downed" in stage.tick().shown("drained_")


def test_a_robbed_writer_has_nothing_at_its_belt(content):
    stage = Watched.with_carrier(4.0).put(DrainedState.RUSH).watch(hunters_clips(content))
    assert {"page_corner", "page_lit"} & set(stage.tick().drawn())
    stage.page.place, stage.figure.robbed = PageState.HELD, True
    assert not {"page_corner", "page_lit", "rag"} & set(stage.tick().drawn())
