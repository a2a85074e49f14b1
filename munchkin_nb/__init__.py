"""Learn, referee and analyse the Munchkin games. A free, unofficial game aid.

`RULESETS` has each game's title by its name. A `Bot` is any function from a view and the options to one of them.
"""

import lazy_loader

from . import rulesets as rulesets  # Registers the built-in ones.

__version__ = "0.1.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
