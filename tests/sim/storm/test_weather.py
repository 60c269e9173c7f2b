"""Storms: the wind, its debris and its leaves."""

import math

import pytest
from msgspec import structs
from pytest import approx

from prince.content.levels.level import Spot
from prince.content.levels.storm import DebrisEvent, Storm
from prince.sim.events import Death, Debris, Knockdown, Wave
from prince.sim.intent import JUMP, ROLL, TORCH
from prince.sim.storm import weather, wind
from prince.sim.world import DrainedState, PrinceState
from prince.tuning import WindTuning
from tests.scenario import Scenario, slot

EVENTS = tuple(
    DebrisEvent(at_s, kind, lane="back")
    for at_s, kind in ((2, "crate"), (24, "tub"), (27, "bin"), (29, "handcart"), (31, "hat"))
)
GALE = Storm(((0, 6), (8, 19), (60, 21)), seed=5, gust_mps=3, debris=EVENTS)


def in_storm(storm, *slots, **parts):
    return Scenario(*slots, storm="gale", storms={"gale": storm}, **parts)


def steady(speed_mps, *events):
    return Storm(((0, speed_mps),), debris=events)


def test_the_wind_follows_its_curve_and_gusts_stay_within_their_size():
    calm = structs.replace(GALE, gust_mps=0)
    assert [wind.speed_mps(calm, 3, at_s) for at_s in (0, 4, 8, 99)] == [-6, -12.5, -19, -21]
    gusts = [wind.speed_mps(GALE, 0, 60 + tenth / 10) + 21 for tenth in range(600)]
    assert -3 <= min(gusts) < -2 < 2 < max(gusts) <= 3


def test_a_storm_run_twice_or_entered_at_thirty_seconds_is_identical():
    once, twice = (in_storm(GALE, seed=seed).wait(32).world.weather for seed in (1, 2))
    late = in_storm(GALE, storm_at_s=30.0).wait(2).world.weather
    assert once.pieces and once.leaves
    assert once == twice == late


def test_leaving_one_event_out_does_not_change_the_next_piece():
    without = structs.replace(GALE, debris=EVENTS[:3] + EVENTS[4:])
    full, short = (in_storm(storm).wait(32).world.weather for storm in (GALE, without))
    assert (full.pieces[-1], full.leaves) == (short.pieces[-1], short.leaves)
    assert len(full.pieces) == len(short.pieces) + 1


def test_a_piece_starts_upwind_above_the_ground_at_a_share_of_the_wind():
    stage = in_storm(steady(10, DebrisEvent(0, "hat")), marker=Spot("marker", 0, 2.0)).tick()
    (piece,) = stage.world.weather.pieces
    assert (piece.x, piece.vx, piece.radius_m, piece.mass_kg) == (20, -8, 0.35, 8)
    assert 0.2 <= piece.y <= 1.4
    assert stage.told(Debris) == [Debris("hat@0", "hat", 20, piece.y)]


def test_one_tick_of_air_is_drag_and_lift():
    stage = in_storm(steady(20, DebrisEvent(0, "crate", height_m=9))).tick()
    (piece,) = stage.world.weather.pieces
    stage.tick()
    drag_n = 0.5 * 1.2 * 1.05 * math.pi * 0.3**2 * 4 * 4
    lift_n = 0.5 * 4 * 4 * math.sin(piece.phase)
    assert (piece.vx, piece.vy) == approx((-16 - drag_n / 9 / 60, (lift_n / 9 - 9.81) / 60))
    assert piece.turned == approx(0.35 * 4 / 60)


def test_a_nine_kilogram_crate_keeps_travelling_in_a_wind_of_nineteen():
    stage = in_storm(steady(19, DebrisEvent(0, "crate", lane="back"))).tick()
    (piece,) = stage.world.weather.pieces
    stage.until(lambda: not stage.world.weather.pieces, most_s=15)
    assert (piece.mass_kg, piece.x < -26, piece.vx < -2) == (9, True, True)


def test_in_a_light_wind_it_stops_and_is_removed_after_three_seconds():
    stage = in_storm(steady(4, DebrisEvent(0, "handcart"))).tick()
    (piece,) = stage.world.weather.pieces
    stage.until(lambda: not stage.world.weather.pieces)
    assert (piece.still_ticks, piece.x > 10) == (180, True)


def test_a_feather_light_piece_stays_finite():
    stage = in_storm(steady(60, DebrisEvent(0, "bin", mass_kg=0.5, distance_m=25))).tick()
    (piece,) = stage.world.weather.pieces
    stage.wait(2)
    assert abs(piece.vx) <= 60


def crate_at_him(**event):
    event = {"height_m": 0.6, "distance_m": 2.0, **event}
    return in_storm(steady(19, DebrisEvent(1, "crate", **event)))


def test_a_piece_knocks_him_down_once_lowers_the_torch_and_never_kills():
    stage = crate_at_him()
    stage.until(lambda: stage.told(Knockdown), held=TORCH)
    (piece,) = stage.world.weather.pieces
    assert (stage.prince.torch_up, piece.vx) == (False, approx(-15.2 * 0.4, abs=0.1))
    stage.wait(4)
    assert (len(stage.told(Knockdown)), stage.told(Death), stage.prince.act) == (
        1,
        [],
        PrinceState.FREE,
    )


@pytest.mark.parametrize("event", [{"lane": "back"}, {"mass_kg": 1.0}, {"height_m": 2.5}])
def test_a_piece_that_is_behind_light_or_high_passes(event):
    assert not crate_at_him(**event).wait(3).told(Knockdown)


@pytest.mark.parametrize(("answer", "at_s"), [(JUMP, 0.7), (ROLL, 0.95)])
def test_he_can_jump_a_piece_or_roll_through_it(answer, at_s):
    assert not crate_at_him().wait(at_s).tick(pressed=answer).wait(2).told(Knockdown)


@pytest.mark.parametrize("distance_m", [4.0, 18.0])
def test_the_screens_edge_warns_about_a_second_ahead(distance_m):
    stage = crate_at_him(distance_m=distance_m, height_m=0.3)
    stage.until(lambda: weather.warning(stage.ctx) == 1)
    sky = stage.world.weather
    assert 50 <= stage.until(lambda: any(piece.x < 0.3 for piece in sky.pieces)) <= 90


def test_debris_staggers_a_hunter_and_never_moves_a_wanderer():
    storm = steady(19, DebrisEvent(0, "crate", height_m=0.9, distance_m=8.0))
    stage = in_storm(storm, slot(7), slot(6)).put(DrainedState.RUSH).wait(0.3)
    hunter, wanderer = stage.world.figures
    assert (hunter.state, hunter.hits, wanderer.x) == (DrainedState.STAGGER, 0, 6)


def test_leaves_are_the_warning():
    counts = [weather.leaf_count(mps, WindTuning()) for mps in (8.29, 8.3, 9.79, 9.81, 17.4, 40)]
    assert counts == [0, 1, 1, 2, 7, 7]
    stage = in_storm(steady(20)).wait(2.5)
    assert stage.world.weather.smoothed_mps == approx(-20 * (1 - 1 / math.e), abs=0.05)
    leaves = stage.wait(10).world.weather.leaves
    before = [leaf.offset_m for leaf in leaves]
    stage.tick()
    assert all(0.35 <= leaf.height_m <= 1.85 and abs(leaf.offset_m) <= 13 for leaf in leaves)
    moved = [(was - leaf.offset_m) % 26 for was, leaf in zip(before, leaves, strict=True)]
    assert moved == approx([20 * 0.85 / 60] * 7)


def test_clearing_a_storm_rewinds_all_of_it():
    stage = in_storm(GALE).wait(25)
    assert stage.stand(40).tick().world.weather is None
    assert stage.stand(0).wait(3).world.weather == in_storm(GALE).wait(3).world.weather


@pytest.mark.parametrize(("wave", "blows"), [(4, False), (5, True), (6, False), (8, True)])
def test_from_wave_five_some_waves_bring_a_gale(wave, blows):
    stage = in_storm(GALE, waves=True, wave=wave)
    stage.until(lambda: stage.told(Wave))
    assert (stage.tick().world.weather is not None) is blows


def test_the_dead_are_warned_of_nothing():
    crate = DebrisEvent(1.0, "crate", height_m=0.9, distance_m=3.0)
    stage = Scenario(storm="gale", storms={"gale": Storm(((0.0, 18.0),), debris=(crate,))})
    stage.until(lambda: weather.warning(stage.ctx))
    stage.prince.act = PrinceState.DEAD
    assert weather.warning(stage.ctx) == 0
