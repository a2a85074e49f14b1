"""Static pictures, which show in a notebook that has no kernel.

They are HTML with inline styles, as an untrusted notebook loses its stylesheets and inline SVG. A frame takes the
page's ink and a see-through tint, so it suits any theme; a card is always light and a table top always dark.
"""

from .floor import Tile as Tile
from .floor import Way as Way
from .floor import floor_plan as floor_plan
from .markup import Part as Part
from .markup import Picture as Picture
from .markup import box as box
from .markup import drawn as drawn
from .markup import stack as stack
from .pieces import CARD_INK as CARD_INK
from .pieces import CARD_PAPER as CARD_PAPER
from .pieces import HUES as HUES
from .pieces import SEAT_COLOURS as SEAT_COLOURS
from .pieces import bars as bars
from .pieces import chips as chips
from .pieces import felt as felt
from .pieces import figures as figures
from .pieces import fold as fold
from .pieces import hue as hue
from .pieces import icon as icon
from .pieces import label as label
from .pieces import panel as panel
from .pieces import quiet as quiet
from .pieces import row as row
from .pieces import seat as seat
from .pieces import tag as tag
from .pieces import well as well
