"""The window, the loop, the devices and the screens: everything between a player and the rules."""
