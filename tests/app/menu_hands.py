"""Working a menu, for the tests of the settings."""

import pygame

PAD_BUTTONS = {
    "UP": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "DOWN": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "LEFT": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "RIGHT": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "RETURN": pygame.CONTROLLER_BUTTON_A,
    "ESCAPE": pygame.CONTROLLER_BUTTON_B,
}


def push(game, pad, *buttons):
    for button in buttons:
        for down in (True, False):
            pad.set_button(PAD_BUTTONS.get(button, button), down)
            game.wait(ticks=1)


def show(game, screen):
    game.app.stack.open(screen(game.app.stack))
    game.wait(0.3)
