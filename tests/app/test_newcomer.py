"""What the game shows and says applies to this player, at this place."""

from pathlib import Path

from msgspec import structs

from prince.app.screens.dawn.summary import weavers_page
from prince.app.screens.settings_rows import PAGES
from prince.content.load import load_content
from prince.sim.intent import TORCH, USE
from prince.sim.rules import rules_of
from prince.sim.step import new_run
from prince.store.scores import Dawn, Scores
from tests.scenario import Scenario

RELEASED_MOD = Path(__file__).parents[1] / "store/samples/d7e57b9/mod.zip"


def test_a_first_start_offers_no_replays_seed_or_score(game, title, no_scenery):
    autosave = title()
    assert "Replays" not in [choice.words for choice in game.top.choices]
    game.pick("New night")
    game.wait(0.5)
    assert "A new night Begin More choices Back" in game.words()
    assert not any(words in game.words() for words in ("Seed", "TO BEAT", "pages read"))
    autosave.scores.keep(structs.replace(Scores(), dawns=(Dawn("road", 4, 6000),)))
    game.pick("Back", "New night")
    game.wait(0.5)
    assert "Seed" in game.words() and "THE DAWN TO BEAT" in game.words()


def test_a_settings_bar_is_empty_only_when_it_is_off():
    for option in (one for page in PAGES.values() for one in page if one.is_amount):
        assert [share == 0 for share in option.shares] == [
            words == "Off" for words in option.steps.values()
        ]


def test_death_at_the_first_stare_returns_him_beside_its_lesson(game, night, no_scenery):
    game.begin(night, "road")
    game.stand(1, 14.4)
    game.key("D")
    game.wait(0.5)
    game.key("D", down=False)
    game.key("K")
    game.wait(4)
    game.key("K", down=False)
    game.wait(3)
    assert game.run.account.count("death") == 1
    lesson = next(one for one in night.rules.levels["road"].lessons if "chime" in one.text)
    assert game.prince.floor == lesson.floor and abs(game.prince.x - lesson.x) < lesson.span_m
    assert "A stare wakes them" in game.words() and "Walk on" not in game.words()


def test_an_empty_house_teaches_neither_the_glance_nor_the_sword(game, no_scenery):
    game.stand_at("forge")
    game.key("W")
    game.tap("E")
    game.key("W", down=False)
    assert game.prince.inside
    for _ in range(5):
        game.wait(2)
        assert not any(words in game.words() for words in ("Sword", "glance", "chime", "stare"))


def test_a_lit_keepsake_at_swords_length_can_be_looked_at(game, no_scenery):
    stage = Scenario.shipped(game.play.driver.rules, "village", 1).go_in("forge")
    shelves = (stage.ctx.level.shelves[one.shelf] for one in stage.world.keepsakes)
    shelf = next(shelf for shelf in shelves if shelf.house == "forge")
    stage.stand(shelf.x - stage.ctx.tuning.sword.reach_m + 0.01, floor=shelf.floor)
    stage.wait(0.5, held=TORCH).tick(pressed=USE)
    assert [note.found_in for note in stage.run.account.notes] == ["forge"]


def test_only_a_story_that_passes_the_loom_ends_with_the_weavers_page():
    rules = rules_of(load_content(RELEASED_MOD, only_clips=()))
    assert weavers_page(new_run(rules, "reach", 1), rules, "reach") is None
    assert weavers_page(new_run(rules, "castle", 1), rules, "road").sort == "loom"
