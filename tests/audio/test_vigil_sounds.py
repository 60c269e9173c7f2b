"""The vigil is heard, captioned and preloaded."""

import pytest

from prince.audio.catalogue import SHOTS, takes_of
from prince.audio.event_sounds import shots_of
from prince.audio.preload import preload_files
from prince.sim import events
from prince.sim.arena import relics
from prince.sim.intent import TORCH
from prince.sim.world import Offer
from tests.audio.test_director import Listening
from tests.scenario import Scenario


@pytest.fixture
def game(rules):
    stage = Scenario.shipped(rules, "vigil")
    stage.until(lambda: stage.world.figures)
    return Listening(stage)


@pytest.mark.parametrize(
    "event",
    [
        *(events.OilChange(why, 1, 20, 0) for why in ("lit", "out", "felled", "warden")),
        events.RelicsOffered(["bell"]),
        events.RelicTaken("bell", 20, 1),
        events.BellRings(20, 0, 2),
        events.Damage(events.PRINCE, "fire", 5),
    ],
    ids=repr,
)
def test_each_event_has_a_caption_and_a_preloaded_sound(game, event):
    name = shots_of(event, game.stage.ctx)[-1].name
    assert SHOTS[name].caption
    assert set(takes_of(name)) <= preload_files(game.stage.ctx.level, None)


def test_the_flame_gutters_only_when_low_and_dies_without_a_cry(game):
    arena = game.stage.world.arena
    arena.burning = True
    assert not game.wait(1).named("oil_low")
    arena.oil_s = 1.5
    game.wait(4)
    assert len(game.named("oil_low")) > 1
    assert (len(game.named("oil_out")), game.named("death")) == (1, [])


def test_a_relic_hums_louder_as_he_stares(game):
    stage = game.stage
    stage.world.arena.offers = [offer := Offer("bell", 0)]
    stage.stand(relics.place(stage.ctx, offer)[0] + 2.5, -1)
    early = game.wait(0.3, held=TORCH).gain("relic_hum")
    assert game.wait(0.5, held=TORCH).gain("relic_hum") > 2 * early > 0
    assert game.wait(0.2).gain("relic_hum") == 0
