"""A mod's sheets have a limit together, as well as one by one."""

from prince.content.load import load_content
from prince.content.mods.assets import asset_roots
from prince.content.sprites.pixel_limit import MAX_MOD_PIXELS
from prince.content.sprites.sheet import png_size
from prince.workshop.reload.clips import ClipReloader
from tests.cli.command import prince
from tests.content.files import complaint, png, write


def add_sheet(mod, name, size=(8192, 8192)):
    """A header with no pixels after it, so a refusal cannot have come from decoding."""
    write(mod / f"sprites/{name}.png", png(*size))
    clips = f'[{name}]\nsheet = "{name}.png"\n[{name}_again]\nsheet = "{name}.png"'
    return write(mod / f"clips/{name}.toml", clips)


def test_one_pixel_past_the_limit_is_refused_by_loading_check_and_hot_reload(tmp_path):
    for at in range(11):
        add_sheet(tmp_path, f"big{at}")
    reloader = ClipReloader(asset_roots(tmp_path), load_content(tmp_path))
    manifest = add_sheet(tmp_path, "dot", (1, 1))
    said = "its 12 sheets come to 705 megapixels; keep a mod within 704"
    assert said in complaint(load_content, tmp_path)
    assert said in prince("check", "--assets", tmp_path).err
    assert reloader.refresh([manifest]) == set()
    assert said in str(*reloader.problems)
    smaller = write(tmp_path / "sprites/big0.png", png(8, 8))
    assert {"dot", "big0"} <= reloader.refresh([smaller])
    assert reloader.problems == []


def test_the_shipped_art_would_fit_with_half_as_much_again(content):
    sizes = map(png_size, {clip.image for clip in content.clips.values()})
    assert 1.5 * sum(width * height for width, height in sizes) < MAX_MOD_PIXELS
