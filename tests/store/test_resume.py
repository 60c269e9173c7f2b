"""A save goes on under what it was played under, or is refused and left as it is."""

import shutil
from pathlib import Path

import pytest
from msgspec import structs

from prince.bots import BOTS
from prince.content.levels.houses import PageText
from prince.content.load import load_content
from prince.content.mods.identity import mod_at
from prince.content.problems import ContentError
from prince.sim.driver import Driver
from prince.sim.rules import rules_of
from prince.store.binary_file import pack
from prince.store.replays import read_replay
from prince.store.resume import Launch, resume, save_of
from prince.store.saves import read_save
from prince.tuning import retuned
from tests.cli.command import prince
from tests.stored import FAULTS, RELEASED

LOSES_NEXT, OTHER_PAGES = FAULTS / "save-loses-next", FAULTS / "save-other-pages"


def saved(path, level, assets=None, *settings):
    content = load_content(assets, None, settings, only_clips=())
    driver = Driver(rules_of(content), level, 5, onward=True)
    launch = Launch(mod_at(assets), {}, content.tuning)
    path.write_bytes(pack("save", save_of(driver.run, driver.rules, launch)))
    return path


def rules_used(tmp_path, save, *flags):
    replay = tmp_path / "used.replay"
    ran = prince("sim", "--save", save, "--seconds", 0.1, "--record", replay, *flags)
    assert ran.status == 0, ran.err
    return read_replay(replay).rules, ran.err


@pytest.mark.parametrize(
    ("folder", "words", "then"),
    [(LOSES_NEXT, "level `second`", "second"), (OTHER_PAGES, "page `my_loaves`", "undercroft")],
)
def test_a_format_1_save_is_refused_without_its_mod_and_goes_on_with_it(
    tmp_path, folder, words, then
):
    ran = prince("sim", "--save", folder / "night.save")
    assert (ran.status, words in ran.err, "--assets" in ran.err) == (1, True, True)
    flags = "--assets", folder / "mod", "--set", "drained.hits=9", "--bot", "reader"
    flags += "--seconds", 180, "--trace", (trace := tmp_path / "trace.jsonl")
    ran = prince("sim", "--save", folder / "night.save", *flags)
    assert (ran.status, ran.err) == (0, "")
    assert f'"level": "{then}"' in trace.read_text()


def test_a_format_1_save_whose_tuning_is_unknown_says_so():
    flags = "--assets", OTHER_PAGES / "mod", "--seconds", 0
    assert "was tuned or rewound" in prince("sim", "--save", OTHER_PAGES / "night.save", *flags).err


def test_a_save_brings_its_changed_tunables_and_only_set_wins_over_them(tmp_path):
    save = saved(tmp_path / "a.save", "village", None, "drained.hits=9")
    (file := tmp_path / "other.toml").write_text("drained.hits = 5")
    for flags, hits in [((), 9), (("--tuning", file), 9), (("--set", "drained.hits=3"), 3)]:
        used, told = rules_used(tmp_path, save, *flags)
        assert (used.tuning.drained.hits, f"drained.hits={hits}" in told) == (hits, True)


def test_a_tunable_that_was_put_back_to_its_default_stays_there(rules, tmp_path):
    filed = structs.replace(rules, tuning=retuned(rules.tuning, {"drained.hits": 5}))
    launch = Launch(None, {}, filed.tuning)
    save = save_of(Driver(rules, "village", 1).run, rules, launch)
    assert resume(tmp_path, save, filed, launch).rules.tuning == rules.tuning


@pytest.mark.parametrize("name", ["today.save", "gale.save"])
def test_the_dealt_pages_last_the_night_though_more_have_been_written(rules, tmp_path, name):
    path = saved(tmp_path / name, "road") if name == "today.save" else RELEASED / name
    save, more = read_save(path), tuple(PageText(f"new_{n}", "New.") for n in range(9))
    dealt = dict(save.run.world.texts)
    houses = {key: structs.replace(h, pages=more + h.pages) for key, h in rules.houses.items()}
    resumed = resume(path, save, structs.replace(rules, houses=houses), Launch())
    driver = Driver.resuming(resumed.rules, save.run)
    for _ in driver.play(BOTS["reader"](5), 30_000):
        if driver.run.world.level == "village":
            break
    assert (driver.run.world.level, driver.run.world.texts) == ("village", dealt)


@pytest.fixture
def mod(tmp_path):
    return shutil.copytree(LOSES_NEXT / "mod", tmp_path / "my mod")


def test_a_save_names_its_mod_and_the_flag_that_supplies_it(mod, tmp_path):
    save = saved(tmp_path / "a.save", "road", mod)
    before = save.read_bytes()
    assert Path(mod_at(mod).path).expanduser() == mod  # on Windows it is in the home folder
    for flags in [(), ("--assets", OTHER_PAGES / "mod")]:
        ran = prince("sim", "--save", save, *flags)
        assert (ran.status, f'--assets "{mod_at(mod).path}"' in ran.err) == (1, True)
    assert save.read_bytes() == before


def test_a_mod_is_known_after_it_is_edited_moved_or_packed(mod, tmp_path):
    save = saved(tmp_path / "a.save", "road", mod)
    packed = shutil.make_archive(tmp_path / "renamed", "zip", mod)
    with (mod / "levels" / "second.tmj").open("a") as file:
        file.write("\n")
    moved = shutil.copytree(mod, tmp_path / "elsewhere" / "my mod")
    renamed = shutil.copytree(mod, tmp_path / "v2")
    for assets in (packed, mod, moved):
        ran = prince("sim", "--save", save, "--assets", assets, "--bot", "reader")
        assert ran.json["outcome"] == "finished"
    (mod / "levels" / "second.tmj").unlink()
    assert "level `second`" in prince("sim", "--save", save, "--assets", mod).err
    shutil.rmtree(mod)
    assert prince("sim", "--save", save, "--assets", renamed, "--seconds", 0).status == 0


def test_a_plain_save_is_refused_under_other_maps_but_not_under_other_art(mod, tmp_path):
    save = saved(tmp_path / "a.save", "road")
    assert "start without --assets" in prince("sim", "--save", save, "--assets", mod).err
    shutil.rmtree(mod / "levels")
    (mod / "sprites").mkdir()
    assert prince("sim", "--save", save, "--assets", mod, "--seconds", 1).json["ticks"] == 60


def test_a_save_whose_next_level_has_been_renamed_is_refused(rules, tmp_path):
    levels = {name: level for name, level in rules.levels.items() if name != "undercroft"}
    save = read_save(RELEASED / "two-pages.save")
    with pytest.raises(ContentError, match="level `undercroft`"):
        resume(tmp_path, save, structs.replace(rules, levels=levels), Launch())


def test_a_script_and_the_time_limit_count_from_the_save(tmp_path):
    (script := tmp_path / "jump.txt").write_text("0.5 jump")
    flags = "--script", script, "--seconds", 1, "--trace", tmp_path / "t.jsonl"
    assert prince("sim", "--save", RELEASED / "undercroft.save", *flags).json["ticks"] == 10890
    assert '"jump"' in (tmp_path / "t.jsonl").read_text()


@pytest.mark.parametrize("words", [(), ("road", "--save", "x"), ("--save", "x", "--seed", 1)])
def test_a_save_takes_the_place_of_the_level_and_the_seed(words):
    assert prince("sim", *words).status == 2
