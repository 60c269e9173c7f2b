"""The pictures of the two endings. Each is a pure function of the time since it began.

``overlook`` is the tower's top and ``ridge`` the people in the valley. ``sky`` lights what lies
behind both, and ``lone_prince`` draws the prince.
"""
