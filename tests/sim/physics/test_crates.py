"""Debris let loose by hand, metal, and the rows of the contact table that play reaches."""

from prince.content.levels.level import CrateSpot, Wall
from prince.content.levels.storm import Storm
from prince.sim.events import Debris
from prince.sim.intent import LET_LOOSE
from prince.sim.physics import bodies
from prince.sim.physics.materials import CONTACTS, contact
from prince.sim.physics.objects import Corpse, Grenade
from prince.sim.storm.crates import MOST_LOOSE
from tests.scenario import Scenario


def test_crates_let_loose_are_wood_and_metal_in_turn_and_stay_on_his_side_of_a_wall():
    stage = Scenario(walls=(Wall(1.5, 0, 1.5, 9),))
    for _ in range(2):
        stage.tick(pressed=LET_LOOSE).wait(3)
    assert [crate.material for crate in stage.world.bodies] == ["wood", "metal"]
    assert all(crate.asleep and crate.x < 1.21 for crate in stage.world.bodies)


def test_no_more_than_the_limit_are_let_loose():
    stage = Scenario(crates=tuple(CrateSpot("", 0, -9.0) for _ in range(MOST_LOOSE - 1)))
    assert len(stage.tick(3, pressed=LET_LOOSE).world.bodies) == MOST_LOOSE


def test_in_a_storm_the_wind_brings_it():
    stage = Scenario(storm="gale", storms={"gale": Storm(((0, 20), (60, 20)))})
    stage.tick().tick(pressed=LET_LOOSE).wait(0.5)
    (told,), (piece,) = stage.told(Debris), stage.world.weather.pieces
    assert piece.x < told.x - 1 and not stage.world.bodies


def test_he_pushes_a_metal_crate_ahead_of_him_and_passes_a_wooden_one():
    stage = Scenario(crates=(CrateSpot("", 0, 2.0), CrateSpot("", 0, 3.0, "metal")))
    wood, metal = stage.wait(2, move=1).world.bodies
    assert wood.x == 2 and 4 < stage.prince.x < metal.x


def test_play_reaches_every_row_of_the_contact_table(monkeypatch):
    met = set()
    monkeypatch.setattr(bodies, "contact", lambda *pair: met.add(id(row := contact(*pair))) or row)
    crates = [CrateSpot("", 0, x, "metal") for x in (1.0, 2.0, -5.0, -10.0)]
    stage = Scenario(crates=(*crates, CrateSpot("", 0, -15.0)), walls=(Wall(-20, 0, -20, 9),))
    size = {"id": 0, "y": 1.5, "radius_m": 0.3, "mass_kg": 9}
    stage.world.bodies += [
        Corpse(x=-5.1, material="leather", look=0, **size),
        Corpse(x=-7.5, material="leather", look=0, **size),
        Grenade(x=-10.1, material="clay", **size),
    ]
    bodies.kick(stage.world.bodies[4], 0, 3, 0)
    stage.world.bodies[3].x = -19.0
    bodies.kick(stage.world.bodies[3], -9, 1, 0)
    stage.wait(2, move=1)
    assert [pair for pair, row in CONTACTS.items() if id(row) not in met] == []
