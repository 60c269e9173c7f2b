"""Starts the game from a checkout: the same as ``python -m prince`` and ``prince``."""

import sys

from prince.cli import main

if __name__ == "__main__":
    sys.exit(main())
