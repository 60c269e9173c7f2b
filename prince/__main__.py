"""Lets ``python -m prince`` stand for the ``prince`` command."""

import sys

from prince.cli import main

if __name__ == "__main__":
    sys.exit(main())
