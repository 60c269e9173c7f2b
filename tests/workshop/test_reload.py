"""Files edited under a running game, in every way that an editor saves them."""

import gc
import json
import shutil
import weakref

import pygame
import pytest

from prince.app.screens.play import PlayScreen
from prince.audio import Sound
from prince.content.mods.assets import shipped_root
from prince.sim.world import DrainedState
from prince.view.clips.library import ClipLibrary
from prince.view.scene import Scene
from tests.workshop.designer import Designer

SHIPPED = shipped_root()
GREEN, BLUE = (0, 255, 0), (0, 0, 255)
SHRINE = '[shrine]\nsheet = "block.png"\npixels_per_metre = 4\n'


@pytest.fixture
def mod(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ClipLibrary, "preload", lambda *_: None)
    for folder in ("clips", "sprites", "levels", "sounds"):
        (tmp_path / "mod" / folder).mkdir(parents=True)
    return tmp_path / "mod"


@pytest.fixture
def start():
    started = []

    def starting(*words, **how):
        started.append(Designer(words, **how))
        return started[-1]

    yield starting
    for designer in started:
        designer.close()


@pytest.fixture
def undrawn(monkeypatch):
    monkeypatch.setattr(Scene, "draw", lambda *_: None)


def paint(path, colour):
    block = pygame.Surface((8, 8))
    block.fill(colour)
    pygame.image.save(block, path)


def shrine(designer):
    """Whether the block that stands in for the shrine is drawn green or blue."""
    designer.app.draw()
    x, y = designer.play.scene.to_screen(7.2, 3.2)
    colour = designer.app.window.canvas.screenshot().get_at((int(x / 3), int(y / 3 + 60)))
    return GREEN if colour.g > colour.b + 100 else BLUE if colour.b > colour.g + 100 else None


def accidents(path):
    """Each way of leaving a file unusable, with what is then said of it."""
    whole = path.read_bytes()
    path.write_bytes(b"")
    yield "is empty"
    path.unlink()
    yield "gone"
    path.write_bytes(whole[: len(whole) // 2] + b"\n[")
    yield path.name


def test_a_tuning_file_keeps_its_values_through_every_accident(mod, start, undrawn):
    path = mod / "tuning.toml"
    path.write_text("[drained]\nhits = 4\n")
    designer = start("stare", "--assets", mod)
    for said in accidents(path):
        before = designer.problems
        designer.until(lambda: said in designer.problems != before)  # noqa: B023
        assert designer.value("drained.hits") == 4
        assert said in designer.words()
    draft = mod / "tuning.toml.tmp"
    draft.write_text("[drained]\nhits = 6\n")
    draft.replace(path)
    designer.until(lambda: designer.value("drained.hits") == 6)
    assert "Reloaded tuning.toml" in designer.words() and not designer.problems
    assert designer.run.tick > 3 and len(designer.play.driver.recording.changes) == 1
    path.write_text("# back to the defaults\n")
    designer.until(lambda: designer.value("drained.hits") == 3)


def test_set_and_unsaved_changes_survive_a_reload(mod, start, undrawn):
    path = mod.parent / "mine.toml"
    path.write_text("# mine\n")
    designer = start("stare", "--tuning", path, "--set", "drained.hits=9")
    designer.hit("F1")
    designer.enter("torch.reach_m", "3")
    path.write_text("# mine\n[drained]\nhits = 4\nstep_s = 1\n")
    designer.until(lambda: designer.value("drained.step_s") == 1)
    assert (designer.value("drained.hits"), designer.value("torch.reach_m")) == (9, 3)
    assert "drained.hits stays as --set has it" in designer.words()


def test_a_sheet_is_redrawn_and_half_of_one_never_is(mod, start):
    sheet = mod / "sprites" / "block.png"
    paint(sheet, GREEN)
    (mod / "clips" / "mine.toml").write_text(SHRINE)
    designer = start("stare", "--assets", mod)
    assert shrine(designer) == GREEN
    sheet.write_bytes(sheet.read_bytes()[:40])
    designer.until(lambda: "block.png: is cut short" in designer.problems)
    assert shrine(designer) == GREEN
    designer.restart()
    assert shrine(designer) == GREEN
    paint(sheet, BLUE)
    designer.until(lambda: not designer.problems)
    assert shrine(designer) == BLUE


@pytest.mark.soak
def test_a_manifest_keeps_its_clips_through_every_accident(mod, start, undrawn):
    designer = start("stare", "--assets", mod)
    clip, shipped = lambda: designer.play.scene.art.clip("shrine"), designer.night.clips["shrine"]
    manifest = mod / "clips" / "mine.toml"
    paint(mod / "sprites" / "block.png", GREEN)
    manifest.write_text(SHRINE)
    designer.until(lambda: clip().pixels_per_metre == 4)
    mine = clip()
    for said in accidents(manifest):
        before = designer.problems
        designer.until(lambda: said in designer.problems != before)  # noqa: B023
        assert clip() == mine
    manifest.write_text(SHRINE.replace("= 4", "= 8") + "fsp = 3\n")
    designer.until(lambda: "did you mean `fps`" in designer.problems)
    assert clip() == mine
    manifest.write_text("# nothing of my own\n")
    designer.until(lambda: clip() == shipped)
    assert not designer.problems


@pytest.mark.soak
def test_a_whole_folder_can_be_deleted_and_made_again(mod, start, undrawn):
    (mod / "sprites" / "village").mkdir()
    paint(mod / "sprites" / "block.png", GREEN)
    (mod / "clips" / "mine.toml").write_text(SHRINE)
    designer = start("stare", "--assets", mod)
    copy = shutil.copytree(mod, mod.parent / "copy")
    shutil.rmtree(mod)
    designer.until(lambda: "gone" in designer.problems)
    shutil.copytree(copy, mod)
    designer.until(lambda: not designer.problems)
    (mod / "clips" / "mine.toml").write_text(SHRINE.replace("= 4", "= 8"))
    designer.until(lambda: designer.play.scene.art.clip("shrine").pixels_per_metre == 8)


def test_a_map_given_by_its_path_changes_under_the_prince(mod, content, start, undrawn):
    path = shutil.copy(SHIPPED / "levels" / "stare.tmj", mod.parent / "yard.tmj")
    designer = start(path, content=content)
    designer.stand(0, 3.0)
    tiled = json.loads(path.read_text("utf-8"))
    things = next(layer for layer in tiled["layers"] if layer["name"] == "play")["objects"]
    slots = [thing for thing in things if thing["type"] == "slot"]
    slots[1]["x"] = 700
    path.write_text(json.dumps(tiled))
    designer.until(lambda: designer.run.world.figures[1].x == 7)
    path.write_text(json.dumps(tiled)[:500])
    designer.until(lambda: "yard.tmj" in designer.problems)
    things.remove(slots[0])
    path.write_text(json.dumps(tiled))
    designer.until(lambda: len(designer.run.world.figures) == 3)
    assert designer.prince.x == 3 and not designer.problems
    designer.restart()
    assert len(designer.run.world.figures) == 3


@pytest.mark.soak
def test_pages_and_storms_reload_but_a_page_cannot_be_taken_from_a_run(mod, start, undrawn):
    designer = start("village", "--assets", mod)
    pages, storms = (
        (SHIPPED / "levels" / name).read_text("utf-8") for name in ("pages.toml", "storms.toml")
    )
    (mod / "levels" / "pages.toml").write_text(pages.replace("The forge", "The smithy"), "utf-8")
    (mod / "levels" / "storms.toml").write_text(storms.replace("seed = 11", "seed = 12"), "utf-8")
    designer.until(lambda: designer.rules.houses["forge"].title == "The smithy")
    designer.until(lambda: designer.rules.storms["yard_gale"].seed == 12)
    (mod / "levels" / "pages.toml").write_text(pages.replace('"straw"', '"hay"'), "utf-8")
    designer.until(lambda: "the page `straw` is gone" in designer.problems)
    assert designer.rules.houses["forge"].title == "The smithy"


@pytest.mark.soak
def test_a_sound_that_cannot_be_played_is_named_until_it_is_mended(mod, start, undrawn):
    designer = start("stare", "--assets", mod)
    designer.app.stack.sound = Sound([SHIPPED, mod])
    path = mod / "sounds" / "air_village.wav"
    path.write_bytes(b"RIFF")
    designer.until(lambda: "air_village.wav" in designer.problems)
    shutil.copy(SHIPPED / "sounds" / "air_yard.wav", path)
    designer.until(lambda: not designer.problems)


def test_a_run_that_is_left_lets_go_of_its_art(mod, start):
    designer = start("village", "--assets", mod)
    designer.look()
    art = weakref.ref(designer.play.scene.art)
    designer.app.stack.start(PlayScreen(designer.app.stack, designer.night))
    gc.collect()
    assert art() is None


def test_a_replaced_rush_that_is_saved_during_a_rewind_shows_at_once(mod, start):
    paint(mod / "sprites/block.png", GREEN)
    rush = SHRINE.replace("shrine", "drained_rush")
    (mod / "clips/mine.toml").write_text(rush)
    designer = start("stare", "--assets", mod, "--set", "drained.rush_mps=0.5")

    def shown():
        designer.app.draw()
        shot = designer.app.window.canvas.screenshot()
        red, green, blue = pygame.surfarray.array3d(shot).astype(int).transpose(2, 0, 1)
        counts = ((green > 2 * (blue + red) + 8).sum(), (blue > 2 * (green + red) + 8).sum())
        return [colour for colour, count in zip((GREEN, BLUE), counts, strict=True) if count > 400]

    figures = designer.run.world.figures
    designer.key("K")
    designer.key("D")
    designer.until(lambda: any(figure.light_ticks for figure in figures))
    designer.key("D", down=False)
    designer.until(lambda: any(f.state is DrainedState.RUSH and f.ticks > 30 for f in figures))
    designer.hit("F3", "LEFT")
    assert shown() == [GREEN]
    paint(mod / "sprites/block.png", BLUE)
    designer.until(lambda: "Reloaded" in designer.words())
    assert shown() == [BLUE]
