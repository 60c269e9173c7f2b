import pytest

from prince.cli import deals, room_proofs
from prince.content.mods.assets import shipped_root
from tests.cli.command import prince
from tests.content.files import aseprite, layer, play, png, point, tiled, write

VILLAGE, ARENA = (shipped_root() / f"levels/{name}.tmj" for name in ("village", "arena"))


@pytest.fixture
def crossed(monkeypatch):
    """The levels whose rooms are given to the bots, who here do not play them."""
    given = []
    monkeypatch.setattr(room_proofs, "failures", lambda _, levels, __: given.extend(levels) or [])
    return given


def test_the_shipped_game_passes():
    ran = prince("check")
    assert (ran.status, ran.err) == (0, "")


@pytest.mark.parametrize(
    ("name", "text", "levels"),
    [
        ("levels/moor.tmj", tiled(play()), {"moor"}),
        ("levels/stare.tmj", tiled(play()), {"stare"}),
        ("levels/storms.toml", "[squall]\nwind = [[0, 5]]", set()),
        ("levels/storms.toml", "[yard_gale]\nwind = [[0, 5]]", None),
        ("tuning.toml", "prince.run_mps = 3.5", None),
    ],
)
def test_a_mod_has_the_rooms_played_that_it_can_change(
    content, tmp_path, crossed, name, text, levels
):
    write(tmp_path / name, text)
    assert prince("check", "--assets", tmp_path).status == 0
    assert set(crossed) == (content.levels.keys() if levels is None else levels)


@pytest.mark.soak
def test_with_no_file_named_every_level_has_its_rooms_and_deals_played(content, crossed):
    ran = prince("check", "--deals", 1, "--bot", "fighter", "--set", "arena.sword_damage=1")
    assert (ran.status, ran.err, set(crossed)) == (0, "", content.levels.keys())
    assert "village: skipped" in ran.out  # fighter plays only the arena, where dying is no fault
    assert "arena: fighter reached wave" in ran.out


def test_reader_fights_once_for_each_page():
    ran = prince("check", VILLAGE, ARENA, "--deals", 1)
    assert (ran.status, ran.err) == (0, "")
    assert "village: reader finished 1 of 1 deals; fights 4," in ran.out
    assert "arena: skipped" in ran.out


def test_a_storms_file_is_checked_as_storms_whatever_its_name(tmp_path):
    ran = prince("check", write(tmp_path / "a.toml", "[squall]\nwind = [[0, 5]]\ngust_mp = 2"))
    assert ran.status == 1
    assert "did you mean `gust_mps`?" in ran.err


def test_a_level_must_name_a_storm_that_exists(tmp_path):
    named = [{"name": "storm", "type": "string", "value": "yard_gael"}]
    level = write(tmp_path / "moor.tmj", tiled(play()) | {"properties": named})
    ran = prince("check", level)
    assert ran.status == 1
    assert "level `moor` names the storm `yard_gael`" in ran.err
    assert "did you mean `yard_gale`?" in ran.err
    write(tmp_path / "storms.toml", "[yard_gael]\nwind = [[0, 5]]")
    assert prince("check", level).status == 0


def test_deals_come_back_in_order_from_several_processes(tmp_path):
    yard = write(tmp_path / "yard.tmj", tiled(play(point("exit", 300))))
    assert "yard: reader finished 8 of 8" in prince("check", yard, "--deals", 8).out


def test_a_bot_that_does_not_finish_fails_with_its_seed(monkeypatch):
    monkeypatch.setattr(deals, "TIME_LIMIT_S", 1)
    ran = prince("check", VILLAGE, "--deals", 1, "--bot", "dark", "--seed", 5)
    assert ran.status == 1
    assert "seed 5: dark did not finish" in ran.err


def test_only_reader_is_held_to_one_fight_a_page():
    brawl = deals.Played(seed=0, finished=True, ticks=1, pages=4, fights=5, deaths=0)
    assert brawl.fault("reader") == "reader had 5 fights for 4 pages"
    assert brawl.fault("brute") is None


def test_each_sort_of_file_is_known_by_what_it_holds(tmp_path):
    door = point("door", 900, house="home", has_writer=False)
    scenery = layer("far", point("prop", 0, clip="hero"))
    files = {
        "yard.tmj": tiled(scenery, play(door, point("exit", 1900))),
        "a.toml": '[hero]\nsheet = "hero.json"',
        "b.toml": '[home]\ntitle = "Home"\ndescription = "Still."',
        "c.toml": "[drained]\nhits = 2",
        "d.json": {"drained.hits": 2},
        "hero.json": aseprite(1),
        "hero.png": png(10, 20),
        "walk.txt": "0 +right",
    }
    paths = [write(tmp_path / name, content) for name, content in files.items()]
    assert prince("check", *paths) == (0, "No problems in 8 files.\n", "")


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("far.toml", "[torch]\nreach_m = 12", "village.tmj, "),
        ("mine.toml", '[hero]\nsheet = "gone.png"', "no sheet `gone.png`"),
        ("hero.json", aseprite(1), "no picture `hero.png`"),
        ("a.tmj", tiled(play(), layer("b", point("prop", 0, clip="zq"))), "the clip `zq`"),
        ("notes.doc", "", "reads no such files"),
    ],
)
def test_what_the_game_would_only_warn_of_fails(tmp_path, name, content, said):
    ran = prince("check", write(tmp_path / name, content))
    assert (ran.status, ran.out) == (1, "")
    assert said in ran.err


def test_a_map_with_no_ground_passes_with_a_warning_whose_cure_works(tmp_path):
    ran = prince("check", moor := write(tmp_path / "moor.tmj", tiled(play())))
    assert ran.status == 0
    assert ran.err.startswith(f"warning: {moor}: it has no strips or props, so no ground is drawn;")
    road = layer("road", point("strip", 0, clip="road", follows_floor=True))
    assert prince("check", write(moor, tiled(road, play()))).err == ""


def test_a_new_house_needs_its_art(tmp_path):
    write(tmp_path / "pages.toml", '[mill]\ntitle = "Mill"\ndescription = "Still."')
    door = point("door", 900, house="mill", has_writer=False)
    ran = prince("check", write(tmp_path / "yard.tmj", tiled(play(door))))
    assert ran.status == 1
    assert "the clip `house_mill`" in ran.err


def test_a_missing_sheet_in_force_fails(tmp_path):
    write(tmp_path / "clips/mine.toml", '[hero]\nsheet = "gone.png"')
    ran = prince("check", "--assets", tmp_path)
    assert ran.status == 1
    assert "gone.png" in ran.err


def test_a_misspelt_clip_is_pointed_out_and_a_replacement_is_not(tmp_path):
    write(tmp_path / "sprites/run.png", png(10, 20))
    manifest = '[prince_rnu]\nsheet = "run.png"\n[drained_rush_hat]\nsheet = "run.png"'
    write(tmp_path / "clips/mine.toml", manifest)
    ran = prince("check", "--assets", tmp_path)
    (warning,) = (line for line in ran.err.splitlines() if "it takes" not in line)
    assert ran.status == 0
    assert warning.endswith("nothing draws the clip `prince_rnu`; did you mean `prince_run`?")


def test_a_needed_clip_with_no_sheet_is_one_fault_not_two(tmp_path):
    write(tmp_path / "clips/mine.toml", '[prince_idle]\nsheet = "gone.png"')
    (fault,) = prince("check", "--assets", tmp_path).err.splitlines()
    assert "gone.png" in fault


def test_a_corrupt_picture_hides_no_other_fault(tmp_path):
    write(tmp_path / "sprites/idle.png", b"not a picture")
    write(tmp_path / "sprites/rot.png", png(4, 4).replace(b"\x08\x06", b"\x08\x02"))
    write(tmp_path / "sounds/gate.wav", b"ID3")
    manifest = 'prince_idle.sheet = "idle.png"\nleaf.sheet = "rot.png"\nrag.sheet = "gone.png"'
    write(tmp_path / "clips/mine.toml", manifest)
    write(tmp_path / "levels/moor.tmj", tiled(play(point("exit", 1900)), next="vilage"))
    ran = prince("check", "--assets", tmp_path)
    said = ["is not a PNG", "is damaged", "not a WAV", "did you mean `village`?", "`gone.png`"]
    assert ran.status == 1
    faults = [line for line in ran.err.splitlines() if "no ground" not in line]
    for words, fault in zip(said, faults, strict=True):
        assert words in fault
