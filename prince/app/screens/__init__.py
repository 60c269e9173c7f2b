"""The screens: play itself, and the menus and reading screens that pause it."""
