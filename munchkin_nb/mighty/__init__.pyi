from .scenarios import Round as Round
from .scenarios import RoundVerdict as RoundVerdict
from .scenarios import Turn as Turn
from .scenarios import TurnVerdict as TurnVerdict
