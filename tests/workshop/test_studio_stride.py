"""The speed measured from a gait's pixels is the speed that it was drawn for."""

import pygame
import pytest

from prince.content.sprites.manifest import read_loose_clip
from prince.view.clips.sheets import Sheets
from prince.workshop.studio.stride import planted_speed_mps


@pytest.mark.soak
def test_every_shipped_gait_measures_within_three_percent(content):
    sheets = Sheets()
    true = {name: one.ground_speed_mps for name, one in content.clips.items()}
    true = {name: speed_mps for name, speed_mps in true.items() if speed_mps}
    measured = {name: planted_speed_mps(sheets, content.clips[name]) for name in true}
    for name in ("mourner_walk", "mourner_rush"):  # she glides, and plants no foot
        assert measured.pop(name) is None
        del true[name]
    assert len(true) >= 18
    assert measured == pytest.approx(true, rel=0.031)


@pytest.mark.parametrize("name", ["prince_idle", "gatekeeper_post", "warden_ready", "torch"])
def test_one_who_stands_has_no_speed(content, name):
    assert planted_speed_mps(Sheets(), content.clips[name]) is None


@pytest.mark.parametrize("facing", ["right", "left"])
def test_eight_frames_of_pixel_art(tmp_path, facing):
    """Each foot is down for four frames, and goes back 5 px in each: 2.5 m/s."""
    sheet = pygame.Surface((8 * 48, 48), pygame.SRCALPHA)
    for step in range(8):
        for beat in (step, (step + 4) % 8):
            x, y = (32 - 5 * beat, 45) if beat < 4 else (5 * beat - 8, 40)
            sheet.fill("red", (48 * step + (x if facing == "right" else 43 - x), y, 5, 3))
    pygame.image.save(sheet, tmp_path / "run.png")
    keys = {"count": 8, "fps": 12, "pixels_per_metre": 24, "facing": facing}
    clip = read_loose_clip("run", keys, tmp_path / "run.png")
    assert planted_speed_mps(Sheets(), clip) == pytest.approx(2.5, rel=0.03)
