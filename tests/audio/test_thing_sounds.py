"""What things sound like."""

from prince.audio.catalogue import SHOTS
from prince.audio.thing_sounds import CHANGES, RINGING
from prince.content.levels.level import HungWeight, Knot, NamedSpot
from prince.sim.intent import TORCH, USE
from prince.tuning import TICK_S
from tests.audio.test_director import Listening
from tests.scenario import Scenario


def test_every_change_names_a_sound():
    names = {name for changes in CHANGES.values() for name in changes.values()}
    assert names | set(RINGING.values()) <= SHOTS.keys()


def test_a_brazier_catches_and_crackles_less_from_further_off():
    game = Listening(Scenario(braziers=(NamedSpot("brazier", 0, 0.5),))).wait(0.1)
    assert not game.gain("crackle")
    near = game.wait(TICK_S, pressed=USE).gain("crackle")
    assert game.named("kindle") and game.director.captions[-1].text == "A fire catches"
    assert 0 < game.wait(1.5, move=1).gain("crackle") < near / 2 + 0.2


def test_a_cart_is_heard_only_while_it_rolls():
    game = Listening(Scenario(carts=(NamedSpot("cart", 0, 1.2),)))
    assert not game.wait(TICK_S, pressed=USE, held=USE).wait(0.4, held=USE).gain("cart_roll")
    assert game.wait(0.2, held=USE, move=1).gain("cart_roll")
    assert "cart_roll" not in game.director.beds(paused=True)


def test_a_knot_fizzes_louder_until_it_snaps_and_its_bell_rings():
    bell = HungWeight("bell", 6.0, 2.0, "bell", clip="bell")
    game = Listening(Scenario(ropes=(Knot("rope", 2.5, 1.3, lets_fall="bell"),), weights=(bell,)))
    early = game.wait(0.2, held=TORCH).gain("smoulder")
    assert 0 < early < game.wait(0.6, held=TORCH).gain("smoulder")
    assert not game.wait(1.2, held=TORCH).gain("smoulder")
    assert game.named("rope_snap") and game.named("weight_land") and game.named("bell_land")
