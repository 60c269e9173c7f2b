import pytest

from prince.content.problems import Report
from prince.content.sprites.manifest import read_clips
from tests.content.files import aseprite, complaint, frame, order, png, strictly, tag, write

GRID = '[a]\nsheet = "figures/hero.png"\n'
EXPORT = '[a]\nsheet = "figures/hero.json"\n'


@pytest.fixture
def game(tmp_path):
    root = tmp_path / "my game"
    tags = tag("Run", 0, 2, direction="pingpong"), tag("sit", 3, 3, repeat="1")
    write(root / "sprites/figures/hero.json", aseprite(4, *tags))
    write(root / "sprites/figures/hero.png", png(40, 40))
    return root


@pytest.fixture
def read(game):
    def clips(manifest, *over):
        write(game / "clips/hero.toml", manifest)
        return strictly(read_clips, [game, *over])

    return clips


def test_a_sheet_alone_is_one_frame_standing_on_its_foot(read):
    (only,) = read(GRID)["a"].frames
    assert (only.box, only.pivot) == ((0, 0, 40, 40), (20, 40))


def test_a_grid_reads_row_by_row_with_all_that_the_manifest_says(read):
    clip = read(
        GRID + 'cell = [10, 20]\ncount = 5\nFPS = "10"\nloop = false\npivot = [4, 18]\n'
        'facing = "Left"\npixels_per_metre = 20\nground_speed_mps = 2\nmask = true\nblend = "add"\n'
        'cues = { 0 = "step", 4 = ["step", "puff"] }\n'
        "points = { kept_drop = [[2, 18], [8, 18]], eye = [5, 3] }"
    )["a"]
    assert [one.box[:2] for one in clip.frames] == [(0, 0), (10, 0), (20, 0), (30, 0), (0, 20)]
    assert [one.cues for one in clip.frames] == [("step",), (), (), (), ("step", "puff")]
    assert (clip.total_ms, clip.loop, clip.mask, clip.blend) == (500, False, True, "add")
    assert (clip.ground_speed_mps, clip.points["eye"]) == (2, ((5, 3),))
    assert clip.metres(clip.frames[0], clip.points["kept_drop"][0]) == (0.1, 0)


def test_an_export_gives_timing_and_looping_unless_the_manifest_does(read):
    sit = read('[Sit]\nsheet = "Figures\\HERO.json"')["sit"]
    assert (order(sit.frames), sit.total_ms, sit.loop) == ([3], 100, False)
    once = read(EXPORT + 'tag = "run"\nloop = false\nfps = 20')["a"]
    assert (order(once.frames), once.total_ms) == ([0, 1, 2, 1, 0], 250)
    assert order(read(EXPORT + 'tag = "run"\nframes = [2, 0]')["a"].frames) == [2, 0]


def test_a_packers_only_animation_needs_no_tag(read, game):
    frames = [frame(0, "run2.png"), frame(1, "run1.png")]
    write(game / "sprites/figures/hero.json", {"frames": frames})
    assert order(read(EXPORT)["a"].frames) == [1, 0]


@pytest.mark.parametrize(
    ("manifest", "said"),
    [
        (GRID + "fsp = 3", "unknown key `fsp`; did you mean `fps`?"),
        (GRID + "fps = 0", "out of range"),
        (GRID + "pivot = [1, 2, 5]", "two numbers"),
        (GRID + "pivot = [1, nan]", "finite"),
        (GRID + "cell = [64, 64]", "holds 0 cells"),
        (GRID + "cell = [15, 40]", "not a grid"),
        (GRID + "count = 7", "not a row of 7"),
        (GRID + "frames = [1]", "no frame 1"),
        (GRID + 'cues = { 1 = "step" }', "use 0 to 0"),
        (GRID + 'tag = "run"', "has no tags"),
        (EXPORT + "cell = [8, 8]", "is an export"),
    ],
)
def test_a_faulty_clip_is_named_with_its_line(read, manifest, said):
    message = complaint(read, manifest)
    assert "hero.toml, line 3, [a]" in message
    assert said in message


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ('sheet = "figures/heor.png"', "did you mean `hero.png`?"),
        ('sheet = "figures/hero.json"\ntag = "rnu"', "did you mean `Run`?"),
        ('sheet = "figures/hero.json"', "add a `tag`"),
        ('sheet = "bare.json"', "no picture `hero.png`"),
    ],
)
def test_missing_art_is_a_warning_and_costs_only_its_clip(game, entry, said):
    write(game / "sprites/bare.json", aseprite(1))
    write(game / "clips/hero.toml", f"{GRID}[b]\n{entry}")
    report = Report()
    assert list(read_clips([game], report)) == ["a"]
    assert not report.errors
    assert [said in str(warning) for warning in report.warnings] == [True]


def test_two_manifests_of_a_folder_cannot_give_one_clip(read, game):
    write(game / "clips/copy.toml", GRID)
    assert "copy.toml gives this clip too" in complaint(read, GRID)


def test_a_mod_replaces_its_own_clips_even_with_a_sheet_of_the_same_name(read, game, tmp_path):
    mod = tmp_path / "mod"
    write(mod / "Sprites/figures/hero.png", png(8, 8))
    write(mod / "Clips/mine.TOML", GRID)
    clips = read(GRID + '[sit]\nsheet = "figures/hero.json"', mod)
    assert clips["a"].frames[0].size == (8, 8)
    assert (clips["sit"].layer, clips["sit"].image) == (0, game / "sprites/figures/hero.png")


def test_a_repainted_picture_needs_no_manifest(read, tmp_path):
    repainted = write(tmp_path / "mod/sprites/figures/hero.png", png(40, 40))
    clips = read(GRID + '[sit]\nsheet = "figures/hero.json"', tmp_path / "mod")
    assert {clip.image for clip in clips.values()} == {repainted}


def test_a_mod_can_retime_a_shipped_sheet(read, tmp_path):
    write(tmp_path / "mod/clips/slow.toml", GRID + "fps = 1")
    assert read(GRID, tmp_path / "mod")["a"].total_ms == 1000


def test_sheets_that_are_not_wanted_are_not_opened(game):
    write(game / "sprites/figures/hero.json", "half a file")
    write(game / "clips/hero.toml", GRID + '[b]\nsheet = "figures/hero.json"')
    report = Report()
    assert list(read_clips([game], report, only=["a"])) == ["a"]
    assert not report.errors


def test_a_clip_may_carry_an_air(read):
    air = read(GRID + 'air.light = "#102030"\nair.ambience = { wind = 0.5 }')["a"].air
    assert (air.light, air.ambience, air.footsteps) == ((16, 32, 48), (("wind", 0.5),), "stone")
    assert read(GRID)["a"].air is None


@pytest.mark.parametrize(
    ("line", "told"),
    [("air.ligth = 1", "light"), ("air.ambience = { wnd = 1 }", "wind"), ("air.fog = 2", "fog")],
)
def test_a_fault_in_an_air_is_named(read, line, told):
    assert told in complaint(read, GRID + line)
