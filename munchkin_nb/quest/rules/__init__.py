"""Quest's rules as functions. The referee and the running game both call these.

`HEALTH` is what a munchkin starts with, and `MONSTER_DIE` that die's sides. `TABLE` is the Search table, and `FACES`
what its die can show. A table seats from `FEWEST_PLAYERS` to `MOST_PLAYERS`.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
