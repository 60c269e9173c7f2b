"""What is drawn over play in an arena. ``hud.py`` puts the parts together."""
