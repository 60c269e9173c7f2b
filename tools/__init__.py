"""Offline tools. The game never imports them."""
