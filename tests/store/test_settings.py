"""The settings file: what it keeps, and how little a fault in it costs."""

import json
from pathlib import Path

import msgspec
import pygame
import pytest

from prince.app.input import rebinding
from prince.app.input.bindings import STORY, Action, Control, Source
from prince.app.screens.settings_rows import PAGES
from prince.store.disk import TooNewError
from prince.store.settings import Settings, SettingsFile

SAMPLE = Path(__file__).parent / "samples" / "settings-1.json"


def opened(tmp_path, **fields):
    path = tmp_path / "settings.json"
    path.write_text(json.dumps({"format": 1, "music_pct": 30} | fields))
    return SettingsFile(path)


def test_the_first_format_still_opens_with_every_value_and_control(tmp_path):
    stored = json.loads(SAMPLE.read_text())
    file = opened(tmp_path, **stored)
    read = json.loads(msgspec.json.encode(file.value)) | {"format": 1}
    assert {name: read[name] for name in stored} == stored
    assert not file.notice
    assert not rebinding.faults(file.value)
    assert rebinding.table_of(file.value, arena=False)[Action.JUMP] == (
        Control(Source.KEY, pygame.KSCAN_LSHIFT),
        Control(Source.MOUSE, pygame.BUTTON_MIDDLE),
        Control(Source.BUTTON, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER),
    )
    assert rebinding.table_of(file.value, arena=True)[Action.TORCH] == (
        Control(Source.AXIS, pygame.CONTROLLER_AXIS_LEFTY, -1),
    )


def test_every_setting_is_on_a_page_and_every_step_survives_the_file(tmp_path):
    options = [option for page in PAGES.values() for option in page]
    offered = {option.field for option in options} | {"story_controls", "arena_controls"}
    assert offered == set(Settings.__struct_fields__)
    for option in options:
        assert getattr(Settings(), option.field) in option.steps
        for value in option.steps:
            file = opened(tmp_path, **{option.field: value})
            assert (getattr(file.value, option.field), file.notice) == (value, "")


@pytest.mark.parametrize(
    "fault",
    [
        {"speed_pct": 0},
        {"text_pct": 900},
        {"volume_pct": "loud"},
        {"shake": None},
        {"page_hint": "shout"},
        {"story_controls": []},
        {"colour": "blue"},
    ],
)
def test_a_bad_or_unknown_value_is_named_and_costs_nothing_else(tmp_path, fault):
    file = opened(tmp_path, **fault)
    assert file.value == Settings(music_pct=30)
    assert f"`{next(iter(fault))}`" in file.notice
    assert str(file.path) in file.notice


@pytest.mark.parametrize("row", ["key:j", [], ["key:nothing"], ["key:escape"], ["key:f11"], [3]])
def test_a_bad_row_of_controls_costs_only_that_row(tmp_path, row):
    file = opened(tmp_path, story_controls={"jump": row, "roll": ["key:r"]})
    assert "`story_controls.jump`" in file.notice + "".join(rebinding.faults(file.value))
    table = rebinding.table_of(file.value, arena=False)
    assert table[Action.JUMP] == STORY[Action.JUMP]
    assert table[Action.ROLL] == (Control(Source.KEY, pygame.KSCAN_R),)


def test_a_cut_file_is_set_aside_and_a_newer_one_is_never_overwritten(tmp_path):
    newer = opened(tmp_path, format=99)
    before = newer.path.read_text()
    newer.keep(Settings(shake=False))
    assert "newer version" in newer.notice
    assert newer.path.read_text() == before
    newer.path.write_text(before[:20])
    cut = SettingsFile(newer.path)
    assert cut.value == Settings()
    assert "settings.json.damaged-1" in cut.notice
    assert "export" not in cut.notice
    assert (tmp_path / "settings.json.damaged-1").read_text() == before[:20]


def test_a_write_loses_nothing_that_the_game_did_not_change(tmp_path):
    rows = {"jump": "key:j", "roll": ["key:r"]}
    file = opened(tmp_path, colour={"hue": 3}, speed_pct=45, text_pct=900, story_controls=rows)
    file.path.write_text(file.path.read_text().replace("30", "40"))  # by hand, while it runs
    file.keep(Settings(music_pct=30, text_pct=120, story_controls={"use": ("key:u",)}))
    stored = json.loads(file.path.read_text())
    assert (stored["colour"], stored["speed_pct"], stored["music_pct"]) == ({"hue": 3}, 45, 40)
    assert stored["text_pct"] == 120
    assert stored["story_controls"] == {"jump": "key:j", "use": ["key:u"]}


def test_a_file_that_is_cut_or_made_newer_while_the_game_runs_is_not_overwritten(tmp_path):
    file = opened(tmp_path)
    file.path.write_text('{"format": 99}')
    with pytest.raises(TooNewError):
        file.keep(Settings(music_pct=30, shake=False))
    file.path.write_text('{"format": 1, "mus')
    file.keep(file.value)
    assert (tmp_path / "settings.json.damaged-1").read_text() == '{"format": 1, "mus'
    assert SettingsFile(file.path).value == Settings(music_pct=30, shake=False)
