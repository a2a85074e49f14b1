from .scenarios import Boss as Boss
from .scenarios import BossFight as BossFight
from .scenarios import BossVerdict as BossVerdict
