"""The sound baker, and the files that it has baked."""

import numpy as np
import pytest
import soundfile

pytest.importorskip("scipy")

from prince.audio.catalogue import FILES, LOOPS
from prince.audio.own_sounds import is_played
from tools.sounds.__main__ import FOLDER, RECIPES, main
from tools.sounds.bodies import hz_of, lute
from tools.sounds.recipe import HIGHEST_PEAK, loudness_db, stamp_of
from tools.sounds.score import notes_of
from tools.sounds.synth import RATE_HZ


def test_the_baker_the_folder_and_the_game_agree():
    files = list(FOLDER.glob("*.wav"))
    assert {recipe.name for recipe in RECIPES} == {path.stem for path in files} >= set(FILES)
    assert all(is_played(path.stem) for path in files)
    assert {recipe.name for recipe in RECIPES if recipe.loop} == set(LOOPS)
    assert sum(path.stat().st_size for path in files) < 9_200_000


def test_every_file_is_fresh_level_and_clean_at_its_ends():
    for recipe in RECIPES:
        path = FOLDER / f"{recipe.name}.wav"
        assert path.read_bytes().endswith(stamp_of(recipe)), "run python -m tools.sounds"
        samples, _ = soundfile.read(path)
        assert np.abs(samples).max() <= HIGHEST_PEAK + 1e-4, path
        assert abs(samples.mean()) < 0.002, path
        assert abs(samples[0]) < 0.001, path
        assert loudness_db(samples, recipe.rate_hz) == pytest.approx(recipe.loudness_db, abs=2), (
            path
        )
        assert recipe.loop or abs(samples[-1]) < 0.001, path
        assert not recipe.name.startswith("blast") or len(samples) <= 4 * recipe.rate_hz


def test_baking_is_repeatable_and_skips_what_is_unchanged(tmp_path, capsys):
    assert main(["hit"], tmp_path) == 0
    first = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert len({data[:-24] for data in first.values()}) == 4
    main(["hit"], tmp_path)
    assert capsys.readouterr().out.count("up to date") == 4
    main(["hit", "--force"], tmp_path)
    assert first == {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["hiss"], tmp_path) == 2
    assert "no sound is called 'hiss'" in capsys.readouterr().err


@pytest.mark.parametrize(("note", "hz"), [("A2", 110), ("Bb3", 233.08), ("C#5", 554.37)])
def test_the_lute_is_in_tune(note, hz):
    spectrum = np.abs(np.fft.rfft(lute(np.random.default_rng(1), hz_of(note), 0), 10 * RATE_HZ))
    assert spectrum[: round(15 * hz)].argmax() / 10 == pytest.approx(hz, rel=0.002)


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="bar 2"):
        list(notes_of("D3:4 | A3 F4"))
