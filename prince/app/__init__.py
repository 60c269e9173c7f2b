"""The application: window, main loop, input devices, HUD and screens."""
