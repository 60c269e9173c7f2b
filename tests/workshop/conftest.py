"""A studio to sit at."""

import pytest

from tests.workshop.artist import Artist, furnish


@pytest.fixture
def sit(tmp_path, content):
    """Opens a studio on a folder that has a walker. It may be called again, for another."""
    sitting = []

    def sit_down(clip, manifest=None, folder=tmp_path):
        if not (folder / "clips").exists():
            furnish(folder)
        if manifest:
            (folder / "clips/mine.toml").write_text(manifest)
        sitting.append(Artist(folder, clip, content))
        return sitting[-1]

    yield sit_down
    for artist in sitting:
        artist.studio.close()
