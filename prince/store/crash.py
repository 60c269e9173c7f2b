"""Writes a crash report: a log, and a replay that leads up to the crash."""

import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from prince.content.problems import ContentError, without_home
from prince.sim.driver import Driver
from prince.store.disk import write_stored
from prince.store.replays import SUFFIX, write_replay


def report_crash(error: BaseException, driver: Driver | None, folder: Path, version: str) -> str:
    """Write the log and replay, falling back to the temporary folder. Returns the message."""
    heading = f"The Drained {version}, Python {platform.python_version()}, {platform.platform()}"
    log = without_home(f"{heading}\n\n{''.join(traceback.format_exception(error))}")
    apology = f"The Drained has crashed ({type(error).__name__}: {error})."
    for place in (folder, Path(tempfile.gettempdir())):
        path = place / f"crash_{datetime.now():%Y-%m-%d_%H-%M-%S-%f}.log"
        try:
            write_stored(path, log.encode(errors="backslashreplace"))
            if driver is None or not driver.recording.snapshots:
                return f"{apology}\nThe log is {path}"
            write_replay(path.with_suffix(SUFFIX), driver.sealed_at_crash())
        except ContentError:
            continue
        return f"{apology}\nThe log is {path}\nA replay of the run is {path.with_suffix(SUFFIX)}"
    return f"{apology}\nNo log could be written, so here it is:\n{log}"
