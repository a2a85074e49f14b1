"""Short ways to set a table."""

from munchkin_nb.smashup import Sandbox

DRAGON, KNIGHT, TROLL, TUT = "Plutonium Dragon", "Knight of the Living Dead", "Web Troll", "King Tut"


def base(name, monsters=(), minions=()):
    """A monster is a name or the fields of one. `minions` are powers, or fields, by seat."""
    cards = [{"monster": each} if isinstance(each, str) else each for each in monsters]
    for seat, own in enumerate(minions):
        cards += [{"owner": seat} | ({"power": each} if isinstance(each, int) else each) for each in own]
    return {"name": name, "minions": cards}


def table(name="The Mines", monsters=(), minions=(), **more):
    players = ["Ann", "Bob", "Cy", "Di"][: max(2, len(minions))]
    return Sandbox({"players": players, "bases": [base(name, monsters, minions)]} | more, seed=1)


def cited(steps):
    return [step.rule for step in steps]
