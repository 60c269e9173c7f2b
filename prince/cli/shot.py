"""``prince shot``: the picture a player would see, as a still, a contact sheet or an animation."""

import argparse
import importlib.util
import io
import math
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Final

import pygame

from prince.app.homecoming.cutscene import LENGTH_S, Homecoming
from prince.app.homecoming.schedule import Due
from prince.app.input.bindings import STORY
from prince.app.input.button_labels import ButtonLabels
from prince.app.screens.play import hud_for
from prince.app.ui.painter import Painter
from prince.app.window import offscreen
from prince.bots.script import Script
from prince.cli import UsageError, options
from prince.cli.options import count, seconds, user_path
from prince.cli.outputs import check_output
from prince.cli.stopping import stops_on_sigterm
from prince.content.atomic_write import write_atomic
from prince.render.canvas import HEIGHT_PX, WIDTH_PX
from prince.render.text import Lettering
from prince.sim.driver import Driver
from prince.sim.replay.playback import Playback
from prince.store.replays import read_replay
from prince.tuning import TICK_S, ticks
from prince.view.scene import Scene
from prince.workshop.overlay.diagram import Diagram

STILL_SIZE: Final = (WIDTH_PX, HEIGHT_PX)
CELL_SIZE: Final = (640, 360)
EVERY_S: Final = 0.1
SUFFIXES: Final = (".png", ".jpg", ".jpeg", ".gif")
MOST_PIXELS: Final = 250_000_000  # a gigabyte of frames
SHORTEST_GIF_FRAME_MS: Final = 20  # viewers slow anything quicker down


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    add = parser.add_argument
    add("level", nargs="?", metavar="LEVEL", help="the level to picture, such as village")
    add("--replay", type=user_path, metavar="FILE", help="picture a replay, in place of LEVEL")
    add("--at", type=seconds, default=0.0, metavar="S", help="seconds into the run (default 0)")
    add(
        "-o", "--output", type=user_path, required=True, metavar="FILE", help="a .png, .jpg or .gif"
    )
    add(
        "--frames",
        type=count,
        default=1,
        metavar="N",
        help="make a contact sheet, or an animation if FILE is a .gif; --size is each frame's",
    )
    add(
        "--every",
        type=seconds,
        default=EVERY_S,
        metavar="S",
        help="seconds between them (default 0.1)",
    )
    add("--overlay", action="store_true", help="draw the rules over it, as F2 does in play")
    add(
        "--homecoming",
        metavar="HOUSE",
        help="picture this house's homecoming, such as forge; --at is then seconds into it",
    )
    options.add_player_options(parser)
    options.add_window_options(parser)
    options.add_content_options(parser)


@stops_on_sigterm()
def run(args: argparse.Namespace) -> int:
    """Play up to the moment, and write the picture."""
    size = args.size or (STILL_SIZE if args.frames == 1 else CELL_SIZE)
    _check(args, size)
    frames = list((_homecoming_frames if args.homecoming else _frames)(args, size))
    encoded = io.BytesIO()
    if args.output.suffix.lower() == ".gif":
        _save_animation(frames, args.every, encoded)
    else:
        pygame.image.save(_contact_sheet(frames), encoded, args.output.name.lower())
    write_atomic(args.output, encoded.getvalue())
    return 0


def _check(args: argparse.Namespace, size: tuple[int, int]) -> None:
    """Refuse before playing, since playing to a late moment takes a while."""
    if bool(args.level) == bool(args.replay):
        raise UsageError("give either a LEVEL, such as village, or --replay FILE")
    if args.replay and (args.bot or args.script or args.wave or args.seed is not None):
        fix = "drop --seed, --bot, --script, --wave"
        raise UsageError(f"a replay has its own seed and player; {fix}")
    if args.homecoming and (args.replay or args.bot or args.script or args.overlay):
        fix = "drop --replay, --bot, --script, --overlay"
        raise UsageError(f"--homecoming needs only a LEVEL; {fix}")
    if args.homecoming and args.at + (args.frames - 1) * args.every > LENGTH_S:
        fix = "lower --at, --frames or --every"
        raise UsageError(f"a homecoming lasts {LENGTH_S:g} s; {fix}")
    if args.replay:
        flags = ("tuning", "set", "skill", "without", "room")
        options.warn_of_idle_flags(args, flags, "a replay carries its own rules and player")
    if args.homecoming:
        options.warn_of_idle_flags(args, ("skill", "without"), "nobody plays a homecoming")
    if args.frames == 1 and args.every != EVERY_S:
        options.warn_of_idle_flags(args, ("every",), "there is one frame; add --frames N")
    if not args.every:
        raise UsageError("--every 0: give the seconds between frames, such as 0.1")
    most = max(1, MOST_PIXELS // (size[0] * size[1]))
    if args.frames > most:
        raise UsageError(f"--frames {args.frames}: at this --size, give 1 to {most}")
    output: Path = args.output
    if output.suffix.lower() not in SUFFIXES:
        raise UsageError(f"-o {output}: give a file name that ends in .png, .jpg or .gif")
    check_output("-o", output, "shot", args)
    if output.suffix.lower() == ".gif" and not importlib.util.find_spec("PIL"):
        raise UsageError(f"-o {output}: a .gif needs Pillow; `pip install pillow`, or write a .png")


def _frames(args: argparse.Namespace, size: tuple[int, int]) -> Iterator[pygame.Surface]:
    content = options.content_of(args)
    driver: Driver | Playback
    if args.replay:
        driver = Playback(read_replay(args.replay))
        play_to = driver.play
    else:
        driver = options.driver_of(args, content)
        play_to = partial(driver.play, options.player_of(args) or Script({}))
    first_tick = driver.run.tick
    scene = Scene(content.clips, driver.run, driver.rules, preload=False)
    scene.prewarms = False
    window = offscreen(size, args.canvas)
    hud, diagram = hud_for(driver.run, driver.rules, scene.art), Diagram(Lettering())
    try:
        for frame in range(args.frames):
            tick = first_tick + ticks(args.at + frame * args.every)
            for events in play_to(tick):
                scene.observe(driver.run, driver.rules, events)
                hud.observe(driver.run, driver.rules, events)
                diagram.observe(driver.run, events)
            window.canvas.begin()
            scene.draw(window.canvas, driver.run, driver.rules, 1.0)
            hud.draw(window.canvas, driver.run, driver.rules, scene.to_screen)
            if args.overlay:
                diagram.draw(window.canvas, driver.run, driver.rules, scene.to_screen)
            yield window.canvas.screenshot()
            if driver.run.tick < tick:
                ended_s = (driver.run.tick - first_tick) * TICK_S
                print(f"the run ended at {ended_s:.2f} s; that is the last frame", file=sys.stderr)
                return
    finally:
        window.close()
        if isinstance(driver, Playback) and driver.strayed_at is not None:
            at_s = (driver.strayed_at - first_tick) * TICK_S
            warning = f"warning: under today's rules the replay strays at {at_s:.2f} s"
            print(warning, file=sys.stderr)


def _homecoming_frames(args: argparse.Namespace, size: tuple[int, int]) -> Iterator[pygame.Surface]:
    content = options.content_of(args)
    driver = options.driver_of(args, content)
    run, rules = driver.run, driver.rules
    writers = {figure.carries: figure for figure in run.world.figures if figure.carries}
    if args.homecoming not in writers:
        fix = f"give one of {', '.join(sorted(writers))}" if writers else "try the level village"
        raise UsageError(f"--homecoming {args.homecoming}: no writer lives there; {fix}")
    scene = Scene(content.clips, run, rules, preload=False)
    homecoming = Homecoming(scene, run, rules, Due(run.world, writers[args.homecoming]))
    window, painter = offscreen(size, args.canvas), Painter(ButtonLabels(STORY))
    try:
        for frame in range(args.frames):
            while ticks(homecoming.view.age_s(1.0)) < ticks(args.at + frame * args.every):
                homecoming.view.tick()
            window.canvas.begin()
            homecoming.draw(window.canvas, painter, 1.0)
            yield window.canvas.screenshot()
    finally:
        window.close()


def _contact_sheet(frames: Sequence[pygame.Surface]) -> pygame.Surface:
    """The frames in reading order, in a grid of about the same shape as one of them."""
    columns = math.ceil(math.sqrt(len(frames)))
    width, height = frames[0].size
    sheet = pygame.Surface((columns * width, math.ceil(len(frames) / columns) * height))
    for index, frame in enumerate(frames):
        sheet.blit(frame, (index % columns * width, index // columns * height))
    return sheet


def _save_animation(frames: Sequence[pygame.Surface], every_s: float, file: io.BytesIO) -> None:
    from PIL import Image

    def as_image(surface: pygame.Surface) -> Image.Image:
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    # One palette for them all, or the sky shimmers from frame to frame.
    sample = _contact_sheet([pygame.transform.scale(one, (320, 180)) for one in frames])
    palette = as_image(sample).quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (as_image(frame).quantize(palette=palette) for frame in frames)
    duration_ms = max(SHORTEST_GIF_FRAME_MS, round(every_s * 1000))
    first.save(file, "GIF", save_all=True, append_images=rest, duration=duration_ms, loop=0)
