"""Keyboard, mouse and gamepads, turned into actions and intents."""
