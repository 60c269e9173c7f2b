"""Tiled's files, as the editor shows them. This package knows Tiled and nothing of the game.

``map_file`` is the way in. XML is first put into the shape of Tiled's JSON, so that one reader
checks both. pytmx and pytiled-parser are not used: neither reads a project's class defaults, and
their errors name no object.
"""

MAP_SUFFIXES = (".tmj", ".tmx")
"""In order of precedence, since a .tmj beside a .tmx is usually its export."""

PROJECT_SUFFIX = ".tiled-project"
PART_SUFFIXES = (".tx", ".tj", ".tsx", ".tsj", PROJECT_SUFFIX)
"""The files that a map draws on. They may also end in .json or .xml."""
