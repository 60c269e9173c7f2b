"""Where captions stand."""

from unittest.mock import Mock

from prince.app.hud.captions import MOST, draw_captions
from prince.render import shapes
from prince.render.canvas import WIDTH_PX
from prince.view.effects import offscreen_markers


def test_captions_hide_no_mark_at_the_edge(game):
    painter = Mock(lettering=game.app.stack.painter.lettering)
    draw_captions(None, painter, [Mock(text="The gate grinds open", age=0.0, side=1)] * MOST)
    assert painter.panel.call_count == MOST
    for call in painter.panel.call_args_list:
        left, _, width, _ = call.args[1]
        assert left + width < WIDTH_PX - offscreen_markers.FROM_EDGE_PX - shapes.ALMOND.size[0] / 2
