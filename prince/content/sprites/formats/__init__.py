"""A reader for each sheet format. ``readers.py`` chooses among them.

Reading decodes no pixels. The modules that do need numpy, and are imported only once a sheet is
painted, so that a command that draws nothing never waits for it.
"""
