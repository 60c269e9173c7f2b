"""The tower's muster, and the two endings."""

import pytest

from prince.content.levels.level import Spot
from prince.sim.events import Death, Finish, NightEnds, Spawn
from prince.sim.intent import USE
from prince.sim.world import Deed, Role
from tests.sim.things.stage import staged

DOOR = Spot("muster", 0, 2.0)


def at_the_tower(rules, *deeds, **parts):
    stage = staged(rules, muster=DOOR, **parts)
    stage.run.account.deeds += [
        Deed(0, "earlier", what, number, person=f"person {number}", kind=kind)
        for what, number, kind in deeds
    ]
    return stage


def followers(stage):
    return [one for one in stage.world.figures if one.role is Role.FOLLOWER]


def test_with_nobody_woken_it_is_silent(rules):
    stage = at_the_tower(rules, ("known", 1, ""), ("glanced", 2, "")).wait(6, move=1)
    assert stage.told(Spawn) == []


def test_all_whom_he_woke_and_did_not_send_home_follow_once_he_passes(rules):
    woken = [("fight", 1, ""), ("fight", 2, ""), ("fight", 3, "porter"), ("fight", 4, "warden")]
    stage = at_the_tower(rules, *woken, ("sent_home", 2, ""), ("felled", 1, ""))
    assert followers(stage.wait(5)) == []
    came = followers(stage.wait(6, move=1))
    assert [(one.person, one.kind) for one in came] == [("person 1", ""), ("person 3", "porter")]
    stage.until(lambda: stage.told(Death), most_s=15)
    assert stage.run.account.count("fight") == len(woken)


@pytest.mark.parametrize("kind", ["mourner", "guard", "lamplighter"])
def test_a_follower_only_runs_and_never_faster_than_he_does(rules, kind):
    stage = at_the_tower(rules, ("fight", 1, kind), dark=True).wait(4, move=1)
    (one,) = followers(stage)
    gap_m = stage.prince.x - one.x
    assert (stage.wait(2, move=1).prince.x - one.x > gap_m, one.x > 4) == (True, True)


def test_after_a_death_they_come_again_and_no_more_of_them(rules):
    stage = at_the_tower(rules, ("fight", 1, "")).wait(1, move=1)
    stage.until(lambda: stage.told(Death))
    assert followers(stage.wait(2)) == []
    assert len(followers(stage.wait(6, move=1))) == 1


def test_a_death_beyond_a_later_checkpoint_leaves_them_behind(rules):
    stage = at_the_tower(rules, ("fight", 1, ""), checkpoints=(Spot("top", 0, 20.0),))
    stage.wait(6, move=1).until(lambda: stage.told(Death))
    assert followers(stage.wait(8)) == []


def on_the_roof(rules, x):
    return staged(rules, beacon=Spot("beacon", 0, 5.0), trough=Spot("trough", 0, 10.0)).stand(x)


@pytest.mark.parametrize(("x", "ending"), [(5, "beacon"), (10, "dark")])
def test_holding_use_for_two_seconds_ends_the_night(rules, x, ending):
    stage = on_the_roof(rules, x).wait(1.9, held=USE).tick().wait(1.9, held=USE)
    assert stage.run.ending is None
    stage.wait(0.2, held=USE)
    assert (stage.run.outcome, stage.run.ending) == ("finished", ending)
    assert stage.told((NightEnds, Finish)) == [NightEnds(ending), Finish()]


def test_away_from_both_nothing_ends(rules):
    assert on_the_roof(rules, 7.5).wait(3, held=USE).run.outcome is None
