import json

import pygame
import pytest

from prince.bots import BOTS
from prince.content.levels.level import Floor, Wall
from prince.content.levels.storm import DebrisEvent, Storm
from prince.content.load import load_content
from prince.sim.arena import corpses
from prince.sim.driver import Driver
from prince.sim.events import Blast, Spawn
from prince.sim.intent import GRENADE, TORCH
from prince.sim.storm import weather
from prince.sim.world import Attack, AttackPhase, Breed, PrinceState
from prince.view.clips.required import BUILD_SUFFIXES, needed_clips, optional_clips
from prince.view.effects.explosions import fireball
from prince.view.effects.throw_arc import plan_of
from tests.scenario import ROAD
from tests.view.watched import Watched, warm


@pytest.fixture(scope="module")
def clips(content):
    return {n: clip for n, clip in content.clips.items() if not n.endswith(BUILD_SUFFIXES[1:])}


def yard(**parts):
    return Watched.empty_arena(view_width_m=24.0, **parts)


def blasted(clips):
    stage = yard().watch(clips).wait(1).tick(pressed=GRENADE)
    stage.until(lambda: stage.told(Blast))
    return stage, stage.told(Blast)[0]


def redness(picture):
    return picture[..., 0] - picture[..., 2]


def small_atlas(folder, described_by):
    """The shipped clips under a 340 x 204 fireball of 64 px frames, each in a 2 px gutter."""
    sheet = pygame.Surface((340, 204))
    corners = [(at % 5 * 68 + 2, at // 5 * 68 + 2) for at in range(15)]
    for at, corner in enumerate(corners):
        sheet.fill((250, 10 * at, 0), (*corner, 64, 64))
    frames = [
        {"filename": f"fire_{at}.png", "frame": {"x": x, "y": y, "w": 64, "h": 64}}
        for at, (x, y) in enumerate(corners)
    ]
    for name in ("sprites", "clips"):
        (folder / name).mkdir()
    pygame.image.save(sheet, folder / "sprites/fire.png")
    export = {"frames": frames, "meta": {"image": "fire.png"}}
    (folder / "sprites/fire.json").write_text(json.dumps(export))
    (folder / "clips/fire.toml").write_text(f"[fireball]\nfps = 15\n{described_by}\n")
    return load_content(folder, only_clips=["fireball"]).clips["fireball"]


def test_the_fireball_plays_fifteen_frames_in_one_second_once(clips):
    stage, _ = blasted(clips)
    steps = []
    for _ in range(66):
        fire = stage.drawn().get("fireball")
        steps.append(fire and fire.pose.step)
        stage.tick()
    assert steps[:59] == [tick // 4 for tick in range(1, 60)]
    assert steps[59:] == [None] * 7


def test_a_blast_throws_eighteen_embers(clips):
    stage, blast = blasted(clips)
    stage.wait(0.6)
    put = stage.everything_drawn()
    assert sum(p.pose.clip.name == "ember" and p.x_m > blast.x - 6 for p in put) == 18


def test_the_flash_is_over_in_three_tenths_of_a_second(clips):
    stage, _ = blasted(clips)
    assert "blast_glow" in stage.tick(15).drawn()
    assert "blast_glow" not in stage.tick(3).drawn()


@pytest.mark.parametrize(
    "described_by", ['sheet = "fire.json"\ntag = "fire"', 'sheet = "fire.png"\ncell = [68, 68]']
)
def test_a_small_atlas_plays_at_the_same_size_place_and_pace(clips, tmp_path, described_by):
    clip = small_atlas(tmp_path, described_by)
    assert [fireball(clip, 0, 0, (at + 0.5) / 15).pose.step for at in range(15)] == list(range(15))
    stage, blast = blasted({"fireball": clip})
    picture = stage.tick(58).picture()
    for across_m, up_m in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        inside, outside = (
            stage.pixel(picture, blast.x + across_m * out_m, blast.y + 0.8 + up_m * out_m)
            for out_m in (1.4, 1.7)
        )
        assert inside[0] > 240 > outside[0]


def test_the_arc_ends_where_the_pot_bursts_and_goes_with_the_pot(clips):
    stage = yard().watch(clips).wait(1)
    plan = plan_of(stage.ctx)
    assert not plan.hurts and min(y_m for (_, y_m), _ in plan.dashes) >= 0
    assert warm(stage.pixel(stage.picture(), *plan.dots[8]))
    stage.tick(pressed=GRENADE).wait(4)
    assert (stage.told(Blast)[0].x, stage.told(Blast)[0].y) == plan.burst
    assert not warm(stage.pixel(stage.picture(), *plan.dots[8]))


def test_the_ring_turns_red_when_he_is_inside_it(clips):
    stage = yard().watch(clips).wait(0.5, aim=800)
    plan = plan_of(stage.ctx)
    assert plan.hurts
    (thorn,) = (at for at, deg in plan.dashes if deg == 45)
    red, green, _ = stage.pixel(stage.picture(), *thorn)
    assert red > 2 * green


def test_the_camera_leads_his_aim_and_keeps_the_ground_in_view_from_a_ledge(clips):
    stage = yard(floors=(ROAD, Floor("ledge", (-5.0, 5.0), (5.2, 5.2)))).watch(clips)
    level_px = stage.wait(6, aim=512).scene.to_screen(0, 0)
    assert level_px[0] == pytest.approx(960 + 2.4 * 80, abs=1)
    assert level_px[1] + 40 < stage.stand(0, floor=1).wait(2).scene.to_screen(0, 0)[1] < 1060
    assert "pool" not in stage.drawn()


@pytest.mark.parametrize("breed", Breed)
def test_each_breed_has_its_own_clips(clips, breed):
    stage = yard().watch(clips)
    stage.hunter(8, breed)
    prefix = "drained" if breed is Breed.PLAIN else breed
    assert f"{prefix}_rush" in stage.wait(0.3).drawn()


def test_a_figure_comes_out_of_the_fog_walking(clips):
    stage = Watched(waves=True, in_view_m=100.0, view_width_m=24.0).watch(clips)
    stage.until(lambda: stage.told(Spawn))
    assert "drained_walk" not in stage.drawn()
    assert "drained_walk" in stage.wait(0.5).drawn()


def test_each_attack_has_its_own_tell_and_reddens_the_ground_it_will_cover(clips):
    stage = Watched(waves=True, in_view_m=100.0, view_width_m=24.0, wave=10).watch(clips)
    assert "flare" in stage.wait(2.5).drawn()
    stage.until(lambda: stage.world.figures and stage.figure.spear is AttackPhase.WINDUP)
    boss, reds = stage.wait(0.7).stand(stage.prince.x - 6).tick().figure, {}
    for attack in Attack:
        boss.attack, boss.facing = attack, 1
        assert f"warden_{attack}_windup" in stage.tick().drawn()
        picture = stage.picture()
        reds[attack] = [warm(stage.pixel(picture, boss.x + x_m, 0.1)) for x_m in (-2, 2, 5)]
    assert reds == {
        Attack.THRUST: [False, True, False],
        Attack.SWEEP: [True, True, False],
        Attack.CHARGE: [False, True, True],
    }


def charging_from_zero(clips, **parts):
    stage = Watched(waves=True, in_view_m=100.0, view_width_m=24.0, wave=10, **parts)
    stage.until(lambda: stage.world.figures)
    boss = stage.stand(-2).watch(clips).figure
    boss.x, boss.facing, boss.attack = 0.0, 1, Attack.CHARGE
    boss.spear, boss.spear_ticks = AttackPhase.WINDUP, 0
    stage.prince.grenade_ticks = 1000
    return stage.wait(0.75)


def test_the_red_of_a_charge_reaches_as_far_as_it_can_hurt(clips):
    stage = charging_from_zero(clips)
    assert warm(stage.pixel(stage.picture(), 8.5, 0.1))
    assert stage.stand(8.5).wait(1.3).prince.health < 100


def test_the_red_of_an_attack_ends_at_a_wall(clips):
    stage = charging_from_zero(clips, walls=(Wall(4, 0, 4, 2, "wood"),))
    picture = stage.picture()
    assert [warm(stage.pixel(picture, x_m, 0.1)) for x_m in (3, 5)] == [True, False]


def test_a_corpse_is_thrown_and_then_stays_without_being_drawn_again(clips):
    stage = yard(tune={"drained.rush_mps": 0.2}).watch(clips)
    stage.hunter(8)
    stage.tick(pressed=GRENADE).until(lambda: stage.told(Blast))
    assert "drained_blown" in stage.tick(3).drawn()
    stage.until(lambda: stage.world.corpses)
    ((x_m, _, _),) = corpses.settled(stage.world.corpses)
    assert "drained_downed" not in stage.stand(x_m - 7).wait(3).drawn()
    picture = stage.picture()
    lying, clear = (
        sum(stage.pixel(picture, x_m + aside_m + step / 10, 0.1)[2] for step in range(-5, 6))
        for aside_m in (0, -2)
    )
    assert lying < 0.8 * clear


def test_five_thousand_corpses_take_hardly_more_drawing_than_fifty(clips):
    def blits(count):
        stage = yard()
        stage.world.corpses = b"".join(
            corpses.record(at * 0.618 % 1 * 24 - 10, 0, at % 24) for at in range(count)
        )
        stage.watch(clips).tick()
        calls = []
        stage.canvas.image = stage.canvas.columns = lambda *args, **_: calls.append(args)
        stage.picture()
        return len(calls)

    assert blits(0) < blits(50) <= blits(5000) <= blits(0) + 24


def test_the_sides_turn_red_at_low_health(clips):
    stage = yard().watch(clips).wait(1)
    assert redness(stage.picture()[:5]).mean() < 0
    stage.prince.health = 15.0
    assert redness(stage.wait(1).picture()[:5]).mean() > 20


def in_a_gale(clips, *debris):
    """A story level, since any level can name a storm."""
    storms = {"gale": Storm(((0.0, 18.0),), debris=debris)}
    return Watched(storm="gale", storms=storms).watch(clips)


def test_he_leans_into_a_gale_and_only_tilts_with_it_behind_him(clips):
    stage = in_a_gale(clips).wait(5)
    assert stage.shown("prince_") == "prince_lean"
    assert {"leaf", "wind_streak"} <= set(stage.drawn())
    assert stage.drawn()["flame"].angle_deg > 45
    assert stage.wait(0.5, move=1, held=TORCH).shown("prince_") == "prince_lean_walk"
    assert stage.tick(move=-1).wait(1).drawn()["prince_idle"].angle_deg == -4


def test_debris_is_warned_of_on_its_own_side_and_floors_him(clips):
    stage = in_a_gale(clips, DebrisEvent(1.0, "anvil", height_m=0.9, distance_m=3.0))
    stage.until(lambda: weather.warning(stage.ctx))
    picture = redness(stage.wait(0.2).picture())
    assert picture[-35:].max() > 60 > picture[:35].max()
    stage.until(lambda: stage.prince.act is PrinceState.KNOCKED)
    assert {"debris_box", "prince_knocked"} <= set(stage.tick(5).drawn())


@pytest.mark.parametrize(("wave", "art"), [(8, "shipped"), (10, "shipped"), (8, "none")])
def test_a_wave_draws_only_declared_clips_and_changes_nothing(content, rules, wave, art, caplog):
    stage, unwatched = Watched(), Watched()
    stage.driver, unwatched.driver = (Driver(rules, "arena", 0, wave) for _ in range(2))
    stage.watch(content.clips if art == "shipped" else {})
    used = set()
    for events in stage.driver.play(BOTS["fighter"](0), 60 * 25):
        stage.scene.observe(stage.run, stage.driver.rules, events)
        if stage.run.tick % 40 == 0:
            used |= set(stage.drawn(0.5))
    assert stage.run == unwatched.play(BOTS["fighter"](0), 25).run
    plain = {name for name in used if not name.endswith(BUILD_SUFFIXES[1:])}
    assert ("warden_walk" if wave == 10 else "frail_rush") in plain
    arena = content.levels["arena"]
    assert plain <= {*needed_clips(arena), *optional_clips(arena)}
    assert bool(caplog.messages) == (art == "none")
    assert set(needed_clips(content.levels["arena"])) <= set(content.clips)
