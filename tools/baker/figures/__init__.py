"""The prince, the Drained and the gatekeeper: one rig, posed, clothed and cut out.

A `Pose` is solved into a `Skeleton`, a costume hangs strands of cloth on it, and a `Clip` plays
both through time. To add a clip, write its motion beside the figure's others, list it in a sheet
there, and give it a table in clips/. To add a figure, write a `Costume` and reuse any motions.
"""

from tools.baker.figures import drained, gatekeeper, pages, prince

RECIPES = [*prince.RECIPES, *drained.RECIPES, *gatekeeper.RECIPES, *pages.RECIPES]
