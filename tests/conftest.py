"""What every test may lean on: no screen or speakers, and the shipped game loaded once."""

import gc
import os
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from msgspec import msgpack, structs

from prince.app.memory import keep_freed_memory
from prince.content import load
from prince.content.levels.level_file import load_level
from prince.content.load import load_content
from prince.content.mods.assets import shipped_root
from prince.content.problems import Report
from prince.content.sprites import sheet_lookup
from prince.sim.rules import rules_of

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def pytest_collection_finish():
    """Spare the collector from walking every imported module and test, thousands of times."""
    gc.freeze()
    gc.set_threshold(20_000)
    keep_freed_memory()  # as the game does: a page fault costs more than most tests' drawing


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


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def prince_home(homes, monkeypatch):
    """No test reads or writes the player's own files."""
    folder = Path(tempfile.mkdtemp(dir=homes))  # pytest's numbering lists the folder every time
    monkeypatch.setenv("PRINCE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=os.name == "nt")
def links_or_skip(monkeypatch):
    """Windows makes symbolic links only in Developer Mode, and Wine only pretends to."""
    symlink = os.symlink

    def link_or_skip(target, link, *more):
        with suppress(OSError):
            symlink(target, link, *more)
        pytests_own = Path(link).name.endswith("current")  # beside each temporary folder
        if not (pytests_own or Path(link).is_symlink()):
            pytest.skip("symbolic links cannot be made here")

    monkeypatch.setattr(os, "symlink", link_or_skip)


@pytest.fixture(autouse=True, scope="session")
def shipped_files_read_once():
    """Hundreds of tests load the game, and most of that is reading its own unchanging files."""
    shipped, read_export, read_clips = shipped_root(), sheet_lookup.read_export, load.read_clips
    cached_export, levels = cache(read_export), {}

    def export(path):
        return (cached_export if path.is_relative_to(shipped) else read_export)(path)

    def level(path, houses, kinds):
        if not path.is_relative_to(shipped):
            return load_level(path, houses, kinds)
        if (key := (path, msgpack.encode([houses, kinds]))) not in levels:
            levels[key] = load_level(path, houses, kinds)
        return levels[key]

    @cache
    def shipped_clips(only):
        return read_clips([shipped], report := Report(), only), report

    def clips(roots, report, only=None):
        if list(roots) != [shipped]:
            return read_clips(roots, report, only)
        found, problems = shipped_clips(None if only is None else frozenset(only))
        report.errors += problems.errors
        report.warnings += problems.warnings
        return dict(found)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sheet_lookup, "read_export", export)
        patch.setattr(load, "load_level", level)
        patch.setattr(load, "read_clips", clips)
        yield
