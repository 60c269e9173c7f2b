from prince.app.hit_stop import held_ticks
from prince.app.input.rumble import Rumble
from prince.sim.events import Hit, Snatch
from prince.tuning import HitStopTuning, Tuning
from tests.scenario import Scenario


def test_a_last_blow_holds_longest_and_a_snatch_briefly():
    events = Hit(0), Snatch(0, "forge"), Hit(0, last=True)
    assert [held_ticks([event], HitStopTuning()) for event in events] == [2, 3, 8]


def test_a_last_blow_rumbles_harder():
    world = Scenario().world
    plain, last = (Rumble().after(world, Tuning(), [Hit(0, last)]) for last in (False, True))
    assert last[0] > plain[0] and last[1] > plain[1]
