"""The rules' numbers, each with the rules that it belongs to. The Search table is in `search`."""

FEWEST_PLAYERS = 2  # quest.setup.players
MOST_PLAYERS = 4  # quest.setup.players
FIRST_TREASURES = 3  # quest.setup.start
FIRST_DXM = 4  # quest.setup.start
GOLD = 300  # quest.setup.start, quest.death.return
HEALTH = 4  # quest.hero.health
LOWEST_LEVEL = 1  # quest.hero.level
DXM_A_TURN = 1  # quest.turn.draw

STEPS = 3  # quest.move.steps, quest.turn.draw
DOOR = 1  # quest.move.corridor
SECRET_DOOR = 3  # quest.move.secret
SEARCH_COST = 1  # quest.search.roll
LOOTED_PENALTY = 10  # quest.search.looted

MONSTER_DIE = 10  # quest.combat.rolled, quest.monsters.turn
FLEE_ROLL = 5  # quest.flee.roll
BANE_DAMAGE = 1  # quest.combat.banes

HANDS = 2  # quest.items.slots
HAND_LIMIT = 4  # quest.items.limit
