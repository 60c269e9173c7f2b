"""What every test may lean on: no screen or speakers, and the shipped game loaded once."""

import os
from functools import cache
from pathlib import Path

import pytest
from msgspec import structs

from prince.content.levels.level_file import load_level
from prince.content.load import load_content
from prince.content.mods.assets import shipped_root
from prince.content.sprites import sheet_lookup
from prince.sim.rules import rules_of

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture(scope="session")
def rules(content):
    return rules_of(content)


@pytest.fixture(scope="session")
def painted_rules(content, rules):
    """The rules with one more level, `painted`: the undercroft that released saves hold."""
    path = Path(__file__).parents[1] / "tools/baker/undercroft/painted.tmj"
    painted = load_level(path, content.houses, content.kinds)
    return structs.replace(rules, levels=rules.levels | {painted.name: painted})


@pytest.fixture(autouse=True)
def prince_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the player's own files."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PRINCE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def shipped_exports_read_once():
    """Hundreds of tests load the game, and most of that is reading its own unchanging sheets."""
    read, shipped = sheet_lookup.read_export, shipped_root()
    cached = cache(read)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            sheet_lookup,
            "read_export",
            lambda path: (cached if path.is_relative_to(shipped) else read)(path),
        )
        yield
