"""A join's in-betweens close the gap between two clips, and the game reads them as drawn."""

import tomllib

import numpy as np
import pytest

pytest.importorskip("skia")

from prince.view.clips import transitions as played
from tests.tools.test_figures import ROOT, baked, joints
from tools.baker.figures.join_sheets import SHEETS
from tools.baker.figures.joins import bridge
from tools.baker.figures.skeleton import solve

TABLES = tomllib.loads((ROOT / "clips/joins.toml").read_text("utf-8"))


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_baked_joins_have_the_exits_that_the_game_counts_on(sheet):
    _, joins, clips = SHEETS[sheet]
    tags, who = baked(sheet), sheet.partition("_")[0]
    listed = {t["tag"] for t in TABLES.values() if t["sheet"] == f"figures/{sheet}.json"}
    assert listed == set(tags) == {one.name for one in (*joins, *clips)}
    for join in joins:
        exits = played.CYCLE_EXITS if f"{who}_{join.before.name}" in played.CYCLES else 1
        assert len(tags[join.name]) == exits * join.frames


def test_no_step_of_a_halt_is_half_as_long_as_the_jump_it_hides():
    figure, joins, _ = SHEETS["prince_joins"]
    halt = next(join for join in joins if join.name == "run_into_idle")
    skulls = np.array([joints(moment.bones)[2] for moment in bridge(figure, halt)])
    standing = solve(halt.after.motion(halt.seconds), figure.body).skull
    for way_out, between in enumerate(skulls.reshape(halt.exits, -1)):
        left_s = halt.before.seconds * way_out / halt.exits
        running = solve(halt.before.motion(left_s), figure.body).skull
        assert abs(np.diff([running, *between, standing])).max() < 0.5 * abs(running - standing)


@pytest.mark.parametrize("sheet", ["prince_joins", "prince_stride_joins"])
@pytest.mark.soak
def test_no_join_stretches_his_cloak(sheet):
    figure, joins, _ = SHEETS[sheet]
    for join in joins:
        for moment in bridge(figure, join):
            lengths = abs(np.diff(moment.cloth["cape"])).sum(axis=1)
            assert lengths.max() < 1.15 * 236, join.name
