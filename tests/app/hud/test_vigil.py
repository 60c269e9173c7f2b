"""The vigil as it is played: its controls, its lessons, its HUD, its results and its scores."""

from unittest.mock import Mock

import pygame
import pytest
from msgspec import structs

from prince.app.hud.arena.popups import Popups
from prince.app.hud.sidestep import Sidestep
from prince.app.hud.toast import NOTICE_S
from prince.app.input.rumble import Rumble
from prince.app.input.torch_assist import tipped
from prince.app.screens.play import PlayScreen
from prince.app.screens.replay.viewer import ViewerScreen
from prince.app.ui import theme
from prince.app.ui.rich_text import phrase_width
from prince.app.ui.theme import LESSON
from prince.sim.arena import blast, relics
from prince.sim.context import TickContext
from prince.sim.driver import Driver
from prince.sim.events import Scored
from prince.sim.intent import GRENADE, TORCH, USE, Intent
from prince.sim.world import Breed, DrainedState
from prince.store.scores import ScoresFile
from prince.tuning import TICK_S, ticks
from prince.view.effects.throw_arc import is_guided, may_warn
from tests.app.hud.test_arena import until

pytestmark = pytest.mark.usefixtures("no_scenery")


def begin(game, night, **fields):
    game.app.stack.start(PlayScreen(game.app.stack, night._replace(level="vigil", **fields)))
    until(game, lambda: game.run.world.figures)
    return game.run.world.arena


def context(game):
    return TickContext(game.run, game.play.driver.rules)


def keep_only(game, count):
    """Leave a few of the wave, in a row before the prince."""
    del game.run.world.figures[count:]
    prince = game.prince
    for place, figure in enumerate(game.run.world.figures):
        figure.floor, figure.x, figure.y = prince.floor, prince.x + 3.5 + 0.5 * place, prince.y


def test_keys_and_mouse_hold_the_torch_aim_use_and_throw_at_once(game, night):
    begin(game, night)
    game.key("LSHIFT")
    game.key("A")
    game.key("E")
    game.point(900, 500)
    game.point(100, 100)
    game.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_RIGHT, pos=(33, 93))
    game.wait(ticks=1)
    assert (game.intent.held, game.intent.move) == (TORCH | USE | GRENADE, -1)
    assert game.intent.aim is not None


def test_the_torch_on_shift_leaves_the_prompts_and_the_aim_with_the_mouse(game, night):
    begin(game, night)
    game.click(100, 100)
    game.tap("LSHIFT")
    game.wait(2)
    assert game.intent.aim is not None
    assert "Hold Shift on it" in game.words()


def test_a_pad_does_the_same_with_the_thumb_on_the_stick(game, night, pad):
    begin(game, night)
    pad.set_axis(pygame.CONTROLLER_AXIS_RIGHTX, -1)
    pad.set_axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)
    pad.set_axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)
    pad.set_button(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, True)
    game.wait(ticks=2)
    assert game.intent.held == TORCH | USE | GRENADE
    assert game.intent.aim is not None


def test_a_brazier_names_its_price_and_the_lamp_shows_it_paid(game, night):
    arena = begin(game, night, wave=2)
    keep_only(game, 1)
    brazier, cost_s = context(game).level.braziers[0], context(game).tuning.vigil.brazier_cost_s
    game.stand(brazier.floor, brazier.x)
    game.wait(0.3)
    assert f"Light it, for {cost_s:g} s of oil" in game.words()
    game.tap("E")
    assert game.run.world.braziers[0].lit
    assert f"{arena.oil_s:.0f} OIL −{cost_s:g}" in game.words()


def test_the_first_wave_teaches_in_turn_and_nothing_is_said_of_the_yard(game, night):
    begin(game, night)
    game.wait(0.5)
    assert "Nobody moves until you look" in game.words()
    assert "on it until it wakes" in game.words()
    for figure in game.run.world.figures[:3]:
        figure.state = DrainedState.DOWNED
    game.wait(1)
    assert "the arc lands on them, and I throw" in game.words()
    begin(game, night, wave=3)
    game.wait(0.5)
    assert "stand waiting" in game.words()
    said = set()
    for _ in range(14):
        game.wait(1)
        said.add(game.play.hud.notice.words)
    assert any("oil burns" in line for line in said)
    assert not any("Call them" in line for line in said)


def test_the_lesson_of_a_sleeper_whom_he_passed_does_not_come_back(game, night):
    begin(game, night)
    for figure in game.run.world.figures[1:3]:
        figure.state = DrainedState.DOWNED
    game.wait(1)
    assert "the arc lands on them" in game.words()


def test_a_control_that_the_mode_lacks_is_left_in_its_braces(game):
    painter = game.app.stack.painter
    assert phrase_width(painter, "{grenade}", LESSON) == painter.lettering.width(
        "{grenade}", LESSON
    )


def test_those_who_hunt_him_are_counted_and_the_results_keep_the_best(game, night):
    arena = begin(game, night, wave=2)
    keep_only(game, 3)
    game.key("K")
    until(game, lambda: arena.multiplier == 3)
    game.key("K", down=False)
    assert game.play.hud.score.counted == {figure.id for figure in game.run.world.figures}
    assert "×3" in game.words()
    for figure in game.run.world.figures:
        figure.health = 1
    until(game, lambda: min(one.x for one in game.run.world.figures) - game.prince.x < 1.9)
    game.tap("J")
    until(game, lambda: arena.felled, 1)
    assert "at ×3" in game.words()
    arena.oil_s = TICK_S
    until(game, lambda: not game.playing)
    game.wait(1)
    assert "His oil ran out" in game.words()
    assert "×3 BEST MULTIPLIER" in game.words()
    game.tap("SPACE")
    assert (game.run.world.level, game.run.world.arena.score) == ("vigil", 0)


def test_the_last_seconds_are_told_counted_and_felt(game, night):
    arena = begin(game, night, wave=2)
    arena.burning, arena.oil_s, rumble, beats = True, 8.5, Rumble(), 0
    game.wait(1)
    assert "nearly gone" not in game.words()
    for _ in range(ticks(3)):
        game.wait(ticks=1)
        beats += rumble.after(game.run.world, context(game).tuning, [])[0] > 0.65
    assert beats == 3
    assert "nearly gone" in game.words()
    assert "5 OIL 5" in game.words()


def test_a_relic_is_described_before_it_is_taken_and_then_under_pause(game, night):
    game.begin(night._replace(wave=3), "vigil")
    arena, plinth = game.run.world.arena, context(game).level.plinths[0]
    game.stand(plinth.floor, plinth.x - 1.5)
    relics.offer(context(game), arena)
    game.wait(0.3)
    name = relics.faced(context(game)).relic
    relic = night.rules.relics[name]
    assert f"{relic.name} {relic.line}" in game.words()
    game.key("K")
    until(game, lambda: arena.relics, 2)
    game.key("K", down=False)
    game.wait(0.3)
    assert (arena.relics, relic.name in game.words()) == ([name], False)
    game.tap("ESCAPE")
    game.wait(0.3)
    assert f"{relic.name} {relic.line}" in game.words()


@pytest.mark.parametrize("assisted", [False, True])
@pytest.mark.parametrize("facing", [-1, 1])
def test_from_anywhere_a_plain_stare_lights_the_relic_that_was_described(night, facing, assisted):
    plinths, lit = night.rules.levels["vigil"].plinths, 0
    for step in range(-20, round(10 * (plinths[-1].x - plinths[0].x)) + 20, 2):
        driver = Driver(night.rules, "vigil", 1)
        ctx, world = TickContext(driver.run, driver.rules), driver.run.world
        world.prince.x, world.prince.facing = plinths[0].x + step / 10 + 0.03, facing
        relics.offer(ctx, world.arena)
        described = relics.faced(ctx)
        for _ in range(ticks(0.4)):
            stare = Intent(held=TORCH)
            driver.advance(tipped(stare, world, driver.rules) if assisted else stare)
        stared = [offer for offer in world.arena.offers if offer.light_ticks]
        assert stared == ([described] if described else []), world.prince.x
        lit += len(stared)
    assert lit > 25


def test_each_map_keeps_its_own_best_which_relics_do_not_mark_and_its_replay_plays(game, title):
    autosave = title()
    for name, score in (("The vigil", 7000), ("The yard", 500)):
        game.pick("The arena", name)
        game.wait(0.1)
        assert "BEST" not in game.words()
        game.run.world.arena.score = score
        relics.take(context(game), game.run.world.arena, "bellows")
        game.wait(0.1)
        game.play.playthrough.config.to_title()
    kept = ScoresFile(autosave.scores.path).value.arena
    assert [(go.level, go.score, go.marks) for go in kept] == [
        ("vigil", 7000, ()),
        ("arena", 500, ()),
    ]
    game.pick("The arena")
    game.wait(0.3)
    words = game.words()
    assert words.index("The yard") < words.index("BEST 500") < words.index("The vigil")
    assert "They wait until you look" in words and "BEST 7,000" in words
    game.pick("Back", "Replays")
    game.wait(0.3)
    game.tap("DOWN", "RETURN")
    game.wait(0.1)
    assert isinstance(game.top, ViewerScreen)
    assert "OIL" in game.words() and "Hold" not in game.words()


def test_a_mods_arenas_are_offered_and_scroll(game, night, title, monkeypatch):
    vigil = night.rules.levels["vigil"]
    extra = {
        name: structs.replace(vigil, name=name, title=name.title()) for name in ("pit", "moat")
    }
    for name, level in extra.items():
        monkeypatch.setitem(night.rules.levels, name, level)
    title()
    game.pick("The arena")
    game.wait(0.3)
    assert "Pit" in game.words() and "Moat" not in game.words()
    game.tap("DOWN", "DOWN", "DOWN")
    assert "Moat" in game.words() and "The yard" not in game.words()
    game.tap("RETURN")
    assert game.run.world.level == "moat"


def fell(game, count):
    for figure in game.run.world.figures[:count]:
        figure.state = DrainedState.DOWNED


def test_a_lesson_leaves_when_its_fight_begins_and_the_pot_waits_for_its_own(game, night):
    begin(game, night)
    game.key("K")
    until(game, lambda: game.run.world.figures[0].state is not DrainedState.WANDER)
    game.wait(0.5)
    assert "until it wakes" not in game.words()
    assert may_warn(context(game)) and not is_guided(context(game))
    fell(game, 3)
    assert is_guided(context(game))


def test_the_pots_guide_waits_for_somebody_to_wake(game, night):
    begin(game, night, wave=2)
    assert not is_guided(context(game))
    game.run.world.figures[-1].state = DrainedState.RUSH
    assert is_guided(context(game))


def test_no_lesson_shows_over_his_death(game, night):
    arena = begin(game, night)
    game.wait(0.5)
    assert game.play.hud.hints.sign
    hud, arena.burning, arena.oil_s = game.play.hud, True, 0.0
    game.wait(0.8)
    assert hud.hints.sign is None


def test_the_lessons_brazier_is_the_only_one_offered_and_its_pot_is_foretold(game, night):
    begin(game, night)
    fell(game, 3)
    for x, offered in (27, False), (34.2, True):
        game.stand(0, x)
        game.wait(0.3)
        assert ("Light it" in game.words()) is offered
    game.tap("E")
    game.stand(0, 24)
    until(game, lambda: len(game.play.hud.score.gathered) == 3, 5)
    assert "×1 A pot: up to ×3" in game.words()
    ctx = context(game)
    blast.burst(ctx, 35, 1)
    game.play.hud.observe(game.run, ctx.rules, ctx.events)
    assert "+1,800 at ×3 with the fireside bonus" in game.words()


def test_he_is_told_once_that_neither_sword_nor_blast_harms_a_sleeper(game, night):
    begin(game, night, wave=2)
    keep_only(game, 1)
    sleeper, hud = game.run.world.figures[0], game.play.hud
    sleeper.x = game.prince.x + 1
    for told in True, False:
        hud.notice.say("")
        game.tap("J")
        game.wait(1)
        assert ("passes through a sleeper" in hud.notice.words) is told
    sleeper.x, ctx = game.prince.x + 9, context(game)
    blast.burst(ctx, sleeper.x, 1)
    hud.observe(game.run, ctx.rules, ctx.events)
    assert "only wakes a sleeper" in hud.notice.words
    assert sleeper.health == sleeper.full_health


def test_a_pot_that_fells_one_and_wakes_another_gets_no_scolding(game, night):
    begin(game, night, wave=2)
    keep_only(game, 2)
    ctx, (hunter, sleeper) = context(game), game.run.world.figures
    hunter.state, hunter.lane = DrainedState.RUSH, 0.0
    for figure in hunter, sleeper:
        figure.floor, figure.x, figure.y = game.prince.floor, game.prince.x + 9, game.prince.y
    blast.burst(ctx, hunter.x, 1)
    game.play.hud.observe(game.run, ctx.rules, ctx.events)
    assert sleeper.state is DrainedState.STEP_DOWN
    assert "only wakes a sleeper" not in game.play.hud.notice.words


def test_the_skull_is_explained_once_the_swords_lesson_has_had_its_time(game, night):
    begin(game, night, wave=2)
    keep_only(game, 1)
    hunter, hud = game.run.world.figures[0], game.play.hud
    hunter.state, hunter.lane = DrainedState.RUSH, 0.0

    def says(words):
        hunter.x = game.prince.x + 2
        return words in hud.notice.words

    until(game, lambda: says("Let them come"), 8)
    until(game, lambda: says("") and hud.notice.age_s > NOTICE_S - 0.1, NOTICE_S)
    assert says("Let them come")
    until(game, lambda: says("The skull"), 3)


def test_a_prompt_steps_aside_for_the_skull(game, night, monkeypatch):
    begin(game, night, wave=2)
    keep_only(game, 1)
    brazier, figure = context(game).level.braziers[0], game.run.world.figures[0]
    game.stand(brazier.floor, brazier.x)
    game.wait(0.3)
    placed, x_px = [], Sidestep.x_px

    def noted(sidestep, words, at, width, *more):
        x = x_px(sidestep, words, at, width, *more)
        if words.startswith("Light it"):
            placed.append(abs(x - at[0]) / width)
        return x

    monkeypatch.setattr(Sidestep, "x_px", noted)
    game.words()
    assert placed[-1] == 0
    figure.state, figure.lane, figure.x = DrainedState.RUSH, 0.0, game.prince.x + 6
    game.wait(0.3)
    game.words()
    assert placed[-1] > 0.5


def test_points_won_high_up_queue_under_the_hud():
    popups, painter = Popups(), Mock(**{"lettering.width.return_value": 100})
    for why in ("felled", "called", "chain"):
        popups.add(Scored(why=why, points=100, x=0.0, y=9.0))
    popups.draw(Mock(), painter, lambda x, y: (900, 1000 - 100 * y))
    words = [call.args for call in painter.centred.call_args_list if call.args[4] != theme.INK]
    assert [at[1] for _, _, at, *_ in words] == [200, 250, 300]


def test_a_gathering_gets_the_pots_guide_before_its_lesson(game, night):
    begin(game, night)
    figure = game.run.world.figures[0]
    figure.state = DrainedState.RUSH
    assert not is_guided(context(game))
    figure.fire = "brazier:0"
    assert is_guided(context(game))


def test_the_pots_lesson_waits_for_a_pot(game, night):
    begin(game, night)
    fell(game, 3)
    game.prince.grenade_ticks = ticks(8)
    until(game, lambda: "His next pot is not ready" in game.words(), 7)
    until(game, lambda: "until the arc lands" in game.words(), 9)
    assert game.prince.grenade_ticks == 0


@pytest.mark.parametrize(("ahead_m", "told"), [(0.2, True), (2.0, False)])
def test_he_is_told_when_a_sleeper_is_too_near_to_light(game, night, ahead_m, told):
    begin(game, night, wave=2)
    keep_only(game, 2)
    game.run.world.figures[0].x = game.prince.x + ahead_m
    game.key("K")
    game.wait(0.2)
    assert ("Too near" in game.play.hud.notice.words) is told


def test_the_stairs_are_not_taught_to_one_who_has_taken_them(game, night):
    begin(game, night, wave=2)
    hints = game.play.hud.hints
    (line,) = [one for one in hints._lines if "take the stairs" in one.words]
    assert line.due(hints._now)
    floors = context(game).level.floors
    stairs = next(index for index, floor in enumerate(floors) if floor.stairs)
    game.stand(stairs, sum(floors[stairs].xs) / len(floors[stairs].xs))
    game.wait(ticks=1)
    assert not line.due(hints._now)


@pytest.mark.parametrize(
    ("breed", "asides_m", "told"),
    [
        (Breed.HEAVY, (0.3,), "No blow stops a heavy one"),
        (Breed.PLAIN, (0.3, -0.1), "Drained reached him"),
        (Breed.PLAIN, (0.3, -0.6), "from both sides"),
    ],
)
def test_the_results_name_what_killed_him_and_not_the_oil(game, night, breed, asides_m, told):
    begin(game, night, wave=2)
    keep_only(game, len(asides_m))
    game.prince.health = 1
    for figure, aside_m in zip(game.run.world.figures, asides_m, strict=True):
        figure.state, figure.lane, figure.breed = DrainedState.RUSH, 0.0, breed
        figure.x, figure.afoot_ticks = game.prince.x + aside_m, ticks(1)
    until(game, lambda: "One more go" in game.words(), 8)
    assert told in game.words()
    assert "The prince has fallen" in game.words()
