"""Things, kinds and people, edited and inspected while the example mod is played."""

import json
import shutil

import pytest

from prince.content.levels.level_file import load_level
from prince.sim.context import TickContext
from prince.sim.ground.lane import ROAD
from prince.sim.things.table import THINGS
from prince.sim.world import Breed, DrainedState
from prince.view.clips.library import ClipLibrary
from prince.workshop.overlay import captions
from prince.workshop.overlay.things import captions_of
from tests.cli.test_example_mod import MILL, edit_map, edit_text
from tests.workshop.designer import Designer

LINE = [{"x": 0, "y": 0}, {"x": 200, "y": 0}]
MORE_THINGS = [
    {"type": "bridge", "name": "span", "y": 740, "polyline": LINE},
    {"type": "rope", "y": 600, "polyline": LINE, "properties": {"lets_fall": "span"}},
    {"type": "planks", "y": 500, "polyline": LINE},
    {"type": "curio", "properties": {"title": "A tally", "text": "Three."}},
    *({"type": kind} for kind in ("barred_door", "muster", "beacon", "trough", "brazier", "cart")),
]


@pytest.fixture(scope="module")
def sitting(tmp_path_factory):
    mod = shutil.copytree(MILL, tmp_path_factory.mktemp("mods") / "mill")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRINCE_HOME", str(mod.parent / "home"))
        patch.setattr(ClipLibrary, "preload", lambda *_: None)
        designer = Designer(("mill", "--assets", mod))
        designer.hit("F2")
        yield designer, mod
        designer.close()


@pytest.fixture
def mill(sitting):
    """The game and the mod's folder, whose files are as shipped."""
    designer, mod = sitting
    shutil.copytree(MILL / "levels", mod / "levels", dirs_exist_ok=True, copy_function=shutil.copy)
    take_in(designer)
    return sitting


def take_in(designer):
    designer.workshop.live.reloader._watcher._compare()
    designer.look()
    assert designer.problems == ""
    return TickContext(designer.run, designer.rules)


def test_every_thing_can_be_added_moved_and_removed_and_has_a_caption(mill):
    designer, mod = mill
    path = mod / "levels" / "mill.tmj"
    tiled = json.loads(path.read_text())
    play = tiled["layers"][-1]["objects"]
    for at, thing in enumerate(MORE_THINGS):
        given = [{"name": key, "value": one} for key, one in thing.get("properties", {}).items()]
        play.append({"id": 100 + at, "x": 300 + at * 50, "y": 1000, **thing, "properties": given})

    def saved():
        path.write_text(json.dumps(tiled))
        return sorted(
            (one.kind.replace(" ", "_"), one.at[0]) for one in captions_of(take_in(designer))
        )

    added = saved()
    assert {kind for kind, _ in added} == THINGS.keys() - {"windlass", "gate", "exit"}
    for thing in play:
        thing["x"] += 25 * (thing["type"] in THINGS)
    assert saved() == [(kind, pytest.approx(x + 0.25)) for kind, x in added]
    del play[-len(MORE_THINGS) :]
    assert len(saved()) == len(added) - len(MORE_THINGS)
    assert designer.rules.levels["mill"].ropes == load_level(path).ropes


def test_moving_a_lit_brazier_keeps_it_lit(mill):
    designer, mod = mill
    designer.run.world.braziers[0].lit = True
    edit_map(mod, "brazier", x=1200)
    stove = next(one for one in captions_of(take_in(designer)) if one.name == "stove")
    designer.run.world.braziers[0].lit = False
    assert (stove.at[0], stove.state) == (12.0, "lit")


def test_an_edited_kind_and_person_change_the_figure_where_it_stands(mill):
    designer, mod = mill
    edit_text(mod, "figures.toml", '"porter"', '"guard"')
    edit_text(mod, "people.toml", '"plain"', '"hood"')
    girl, miller = take_in(designer).world.figures
    assert (miller.breed, miller.lane, girl.build) == (Breed.PLAIN, ROAD, 3)


def test_a_key_taken_out_of_a_kind_goes_back_to_the_shipped_one(mill):
    designer, mod = mill
    edit_text(mod, "figures.toml", "[miller]", '[porter]\nlike = "porter"\nweight = 9\n[miller]')
    assert take_in(designer).rules.kinds["miller"].weight == 9
    edit_text(mod, "figures.toml", "weight = 9", "")
    assert take_in(designer).rules.kinds["miller"].weight == 3


@pytest.mark.parametrize(
    ("kind", "state"),
    [("guard", "ready"), ("warden", "charge: ready"), ("mourner", "rush"), ("lamplighter", "rush")],
)
def test_a_slot_can_become_any_kind_and_its_tag_says_so(mill, kind, state):
    designer, mod = mill
    edit_map(mod, "slot", "girl", kind=kind, loop="", x=800)
    figure = take_in(designer).world.figures[0]
    figure.state = DrainedState.RUSH
    doing, about = captions.of_figure(take_in(designer), figure).lines
    assert (doing.startswith(f"#0 {state}"), about) == (True, f"slot girl · {kind}")
