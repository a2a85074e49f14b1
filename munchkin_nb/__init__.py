"""Learn, referee and analyse the Munchkin games. A free, unofficial game aid."""

import lazy_loader

from . import rulesets as rulesets  # Registers the built-in ones.

__version__ = "0.1.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
