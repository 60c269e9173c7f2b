"""The sounds of knowing, the lunge, the chain, ledges, the sprint and gusts."""

from itertools import groupby

import pytest

from prince.audio import director, onsets
from prince.audio.catalogue import KNOWING
from prince.audio.event_sounds import shots_of
from prince.sim import events
from prince.sim.intent import TORCH
from prince.sim.world import DrainedState, Role, Swing
from tests.audio.test_director import Listening
from tests.scenario import Scenario, slot


def names(event, stage):
    return [shot.name for shot in shots_of(event, stage.ctx)]


def test_a_glance_breathes_once_and_each_person_known_is_the_tunes_next_note(rules):
    stage = Scenario.shipped(rules, "village")
    game, sleepers = Listening(stage), [f for f in stage.world.figures if f.role is Role.WORKER]
    for count, figure in enumerate(sleepers[:2], 1):
        stage.world.figures = [figure]
        stage.stand(figure.x - 3)
        game.wait(0.5).wait(0.45, held=TORCH)
        assert len(game.named("colour")) == count
    chimes = [shot for shot in game.shots if shot.name in KNOWING]
    assert [(shot.name, shot.gain) for shot in chimes] == [("known_a", 1), ("known_d", 1)]
    assert ("A chime: he knows them", 1) in [caption[:2] for caption in game.director.captions]


def test_a_hunter_snarls_once_before_its_touch():
    stage = Scenario(slot(3))
    stage.put(DrainedState.RUSH)
    game = Listening(stage).wait(3)
    heard = [shot.name for shot in game.shots if shot.name in ("lunge", "death")]
    assert heard == ["lunge", "death"]


def test_the_chain_adds_to_the_swing_and_the_hit_that_a_mod_may_replace():
    stage = Scenario(slot(3))
    assert names(events.Move("swing"), stage) == ["swing"]
    stage.prince.swing = Swing(link=1, step_m=1.2)
    assert names(events.Move("swing"), stage) == ["swing", "chain_swing", "chain_step"]
    assert names(events.Hit(0), stage) == ["hit"]
    assert names(events.Hit(0, last=True), stage) == ["hit", "last_blow"]


@pytest.mark.parametrize("move", ["catch", "climb", "drop"])
def test_each_move_at_a_lip_has_its_sound(move):
    assert names(events.Move(move), Scenario()) == [f"ledge_{move}"]


def test_the_sprint_is_heard_once_it_builds(rules):
    game = Listening(Scenario.shipped(rules, "village")).wait(0.2, move=1)
    assert game.gain("sprint") == 0
    assert game.wait(4, move=1).gain("sprint") == 1


@pytest.mark.parametrize("sheltered", [False, True])
def test_a_gust_is_heard_a_second_ahead_and_a_shelter_muffles_it(monkeypatch, sheltered):
    def gust_mps(ctx, ahead_s=0.0):
        return -3.0 * (2 <= ctx.run.tick / 60 + ahead_s < 4)

    for module, name in ((onsets, "gust_mps"), (director, "gust_mps"), (director, "drift_mps")):
        monkeypatch.setattr(module, name, gust_mps)
    monkeypatch.setattr(director, "is_sheltered", lambda _: sheltered)
    game = Listening(Scenario()).wait(0.95)
    assert not game.named("gust_warning")
    assert game.wait(0.1).named("gust_warning")[0].pan > 0
    assert game.gain("gust") == game.gain("gust_sheltered") == 0
    assert (game.wait(1).gain("gust"), game.gain("gust_sheltered")) == (not sheltered, sheltered)
    assert len(game.wait(3).named("gust_warning")) == 1


def test_a_homecoming_hushes_all_but_the_air_until_play_goes_on():
    game = Listening(Scenario()).wait(0.1)
    game.director.hushed = True
    assert list(game.director.beds(paused=False)) == ["air_forest"]
    assert game.wait(0.1).gain("score_lute") == 1


def test_only_the_latest_word_on_the_wind_is_captioned(rules):
    game = Listening(Scenario.shipped(rules, "road"))
    game.stage.stand(game.stage.ctx.level.shelters[0].left + 1, floor=game.stage.floor("heath"))
    said = [tuple(c.text for c in game.wait(0.1).director.captions) for _ in range(60)]
    assert [texts for texts, _ in groupby(said) if texts][-3:] == [
        ("A gust roars past the shelter",),
        ("The wind drops",),
        ("The wind rises: a gust is coming",),
    ]


@pytest.mark.parametrize(("lit_s", "stirs"), [(0.2, False), (0.55, False), (0.65, True)])
def test_a_stare_is_captioned_while_it_lasts_and_a_glance_never(lit_s, stirs):
    game = Listening(Scenario(slot(3))).wait(lit_s, held=TORCH)
    assert (director.STIRS in [c.text for c in game.director.captions]) is stirs
    assert director.STIRS not in [c.text for c in game.wait(0.2).director.captions]
