"""Starts the game from a checkout: the same as ``python -m prince`` and ``prince``."""

import multiprocessing
import sys

from prince.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a frozen build starts its workers through this file
    sys.exit(main())
