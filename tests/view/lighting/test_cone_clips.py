import shutil

import pytest
from msgspec import structs

from prince.sim.intent import TORCH
from tests.view.watched import Watched


def cones_drawn(clips, **parts):
    drawn = Watched(**parts).watch(clips).wait(0.3, held=TORCH).drawn()
    return {name.partition("_")[0] for name in drawn} & {"beam", "cone"}


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize(
    ("replaced", "shown"),
    [
        ((), "beam"),
        (("cone_haze",), "cone"),
        (("cone_drift",), "cone"),
        (("cone_haze", "beam_gain"), "beam"),
    ],
)
def test_a_mod_sees_the_cone_that_it_replaced(content, replaced, shown, dark):
    mod = {name: structs.replace(content.clips[name], layer=1) for name in replaced}
    assert cones_drawn({**content.clips, **mod}, dark=dark) == {shown}


def test_a_mod_sees_the_cone_whose_sheet_it_repainted(content, tmp_path):
    clip, image = content.clips["cone_gain"], tmp_path / "cone_gain.png"
    shutil.copy(clip.image, image)
    assert cones_drawn({**content.clips, clip.name: structs.replace(clip, image=image)}) == {"cone"}
