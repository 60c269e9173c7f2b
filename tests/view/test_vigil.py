"""What the vigil shows: the oil in the flame, the plinths, fire, and who is asleep."""

import pytest

from prince.sim.arena import relics
from prince.sim.driver import Driver
from prince.sim.events import OilChange
from prince.sim.intent import TORCH
from prince.sim.world import Offer, Pitch, PrinceState
from prince.view.actors.interpolation import slide_m
from prince.view.clips.required import BUILD_SUFFIXES, needed_clips, optional_clips
from prince.view.effects.offscreen_markers import ARENA_Y_PX, FROM_EDGE_PX
from prince.view.lighting.torch_flame import TorchFlame
from prince.view.room_framing import RoomFraming
from tests.cloister import Cloister
from tests.view.watched import SHRINK, Watched


@pytest.fixture
def vigil(rules, content):
    def begin(wave=1):
        stage = Watched()
        stage.driver = Driver(rules, "vigil", 1, wave)
        stage.until(lambda: stage.world.figures)
        return stage.wait(1.2).watch(content.clips)

    return begin


def test_the_flame_shrinks_reddens_and_gutters_with_the_oil_and_flares_when_fed(vigil):
    stage = vigil()

    def burns(share, events=()):
        stage.world.arena.oil_s = share * stage.ctx.tuning.vigil.oil_s
        flame = TorchFlame(stage.ctx)
        flame.observe(stage.ctx, events)
        return [flame.burn(tick / 60) for tick in range(60)]

    full, half, low = (burns(share) for share in (1, 0.5, 0.1))
    assert full[0].size > 1.2 * half[0].size > 1.5 * low[0].size
    assert low[0].tint[1] < full[0].tint[1] / 2
    assert len(set(half)) == 1 < len(set(low))
    assert burns(0.1, [OilChange("felled", 4, 0, 0)])[0].size > half[0].size


def test_out_of_oil_he_stands_still_with_no_flame(vigil):
    stage = vigil()
    stage.world.arena.oil_s, stage.world.arena.burning = 0.05, True
    stage.until(lambda: stage.prince.act is PrinceState.DEAD)
    drawn = stage.wait(0.7).drawn()
    assert "flame" not in drawn
    assert stage.wait(0.2).drawn()["prince_idle"].pose == drawn["prince_idle"].pose


def test_every_shipped_relic_has_a_picture_of_its_own(rules, content):
    names = ("relic", *(f"relic_{relic}" for relic in rules.relics))
    assert len({content.clips[name].frames[0].box for name in names}) == len(names)


def test_relics_are_shuttered_while_the_oil_burns_and_a_casket_stands_in(vigil, content):
    stage = vigil()
    stage.world.arena.offers = [Offer("bell", 0), Offer("crown", 1)]
    stage.watch({name: clip for name, clip in content.clips.items() if name != "relic_crown"})
    shown = {"relic_bell", "relic", "plinth_shutter"}
    assert shown - set(stage.drawn()) == {"plinth_shutter"}
    stage.world.arena.burning = True
    assert shown <= set(stage.drawn())


def test_a_taken_relic_rises_from_its_plinth(vigil):
    stage = vigil()
    stage.world.arena.offers = [offer := Offer("bell", 0)]
    x_m, y_m = relics.place(stage.ctx, offer)
    stage.stand(x_m + 2.5, -1).until(lambda: stage.world.arena.relics, held=TORCH)
    assert stage.wait(0.5).drawn()["relic_bell"].y_m > y_m + 0.5
    assert "relic_bell" not in stage.wait(1).drawn()


def test_the_flames_of_pitch_span_the_ground_that_it_harms(vigil):
    stage = vigil()
    relics.take(stage.ctx, stage.world.arena, "pitch")
    x_m, reach_m = stage.prince.x - 3, stage.ctx.tuning.relic.pitch_m
    stage.world.arena.pitch.append(Pitch(1, stage.prince.floor, x_m, 0.0))
    places_m = [put.x_m for put in stage.tick().everything_drawn() if put.pose.clip.name == "blaze"]
    assert (min(places_m), max(places_m)) == pytest.approx((x_m - reach_m, x_m + reach_m), abs=0.2)


def test_a_shut_eye_marks_the_side_on_which_sleepers_are_out_of_sight(vigil):
    stage = vigil()
    assert min(figure.x for figure in stage.world.figures) > stage.prince.x
    row = stage.picture()[:, ARENA_Y_PX // SHRINK, 2]
    width = 2 * FROM_EDGE_PX // SHRINK
    assert row[-width:].max() > 2 * row[:width].max()


def test_the_blind_warden_sleeps_until_lit_and_the_vigil_draws_only_declared_clips(vigil, content):
    stage = vigil(10)
    used = set(stage.stand(stage.figure.x - 3.5).watch(content.clips).tick().drawn())
    assert "warden_still" in used
    stage.until(lambda: stage.figure.spear == "windup", held=TORCH)
    used |= set(stage.wait(0.3).drawn())
    assert "warden_charge_windup" in used
    level, kinds = content.levels["vigil"], stage.ctx.rules.kinds
    plain = {name for name in used if not name.endswith(BUILD_SUFFIXES[1:])}
    assert plain <= {*needed_clips(level, kinds=kinds), *optional_clips(level, kinds)}


@pytest.mark.parametrize("end", ["left", "right"])
def test_the_camera_shows_the_wall_that_corners_him(rules, end):
    stage = Cloister.bare(rules)
    wall_m = getattr(stage.ctx.level.rooms[0], end)
    stage.prince.x = wall_m
    framing = RoomFraming(stage.ctx.level, stage.prince)
    assert abs(framing.x_m(wall_m, stage.prince) - wall_m) < framing.now.width_m / 2 - 1


def test_a_corpse_lies_neither_in_a_wall_nor_over_an_edge(rules):
    stage = Cloister.bare(rules)
    gallery, walk = stage.floor("west gallery"), stage.floor("walk")
    places = (2.7, gallery), (12.4, gallery), (0.3, walk), (39.7, walk), (20.0, walk)
    bodies = [stage.add(x_m, floor=floor) for x_m, floor in places]
    lying_m = [body.x + slide_m(body, stage.ctx)[0] for body in bodies]
    assert lying_m == pytest.approx([3.7, 12.4, 1.2, 38.8, 20.0])


@pytest.mark.parametrize(("x_m", "way"), [(23.8, 1), (25.6, 0), (27.4, -1)])
def test_a_corpse_slides_in_from_either_end_of_the_stairs(rules, x_m, way):
    stage = Cloister.bare(rules)
    body = stage.add(x_m, floor=stage.floor("east stairs"))
    across_m, up_m = slide_m(body, stage.ctx)
    assert round(across_m / 0.7) == way
    assert body.y + up_m == pytest.approx(stage.ctx.terrain.height(body.floor, x_m + across_m))


@pytest.mark.parametrize("has_pot", [True, False])
def test_the_camera_keeps_a_gathering_well_in_view_of_a_level_throw(vigil, has_pot):
    stage = vigil()
    gathered = stage.world.figures = stage.world.figures[-3:]
    stage.world.braziers[3].lit = True
    stage.world.prince.grenade_ticks = 0 if has_pot else 600
    stage.stand(24.0, facing=1).wait(4)
    assert all(figure.fire for figure in gathered)
    margin_m = stage.scene.to_world(1920, 0)[0] - min(figure.x for figure in gathered)
    assert (margin_m > 2.5) is has_pot
