"""Puts the workshop together for ``prince play``, from the files that its flags name."""

import argparse

from prince.app.loop import App
from prince.cli.options import user_path
from prince.content.levels.map_lookup import is_map
from prince.content.load import Content
from prince.workshop.host import Workshop
from prince.workshop.overlay.tool import DebugOverlay
from prince.workshop.panel import TuningPanel, save_place
from prince.workshop.reload import Reloader
from prince.workshop.reload.live import Live
from prince.workshop.timeline.tool import Timeline


def workshop_of(args: argparse.Namespace, content: Content, app: App) -> Workshop:
    """The tools, and a watch on every file in force. Close it when the game ends."""
    level_file = user_path(args.level) if is_map(args.level or "") else None
    reloader = Reloader(content, args.assets, args.tuning, args.set, level_file)
    reloader.reload_sounds = lambda: app.stack.sound.reload()
    panel = TuningPanel(lambda: reloader.filed, save_place(args.assets, args.tuning))
    overlay = DebugOverlay(app.stack.painter.lettering)
    tools = [panel, overlay, Timeline(app.stack, panel)]
    return Workshop(app.stack, app.window, tools, Live(reloader))
