"""Each player's Level, gear, Class and Race through a real game, tied to the fight calculator."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any

import traitlets

from munchkin_nb import ScenarioError
from munchkin_nb.classic import Combat, Monster, Munchkin
from munchkin_nb.core.files import decode, parse_json
from munchkin_nb.core.words import listed, plural, quoted, suggestion

from ...kit.document import Document
from ...kit.keeping import BROWSER, fingerprint
from ...kit.nest import Nest
from ...kit.traits import Checked, alias
from ...kit.widget import action, switch_choices
from ..combat import CombatCalculator
from ..combat.kinds import BOSS, CLASSIC, QUEST, as_kind
from ..combat.sheet import TRAITS, Sheet, gear_of, toggled, with_gear
from .night import Night

_SWITCHES = ("starting_level", "winning_level")
_EXAMPLE = (
    {"name": "Ada", "level": 4, "classes": ["warrior"], "races": ["elf"], "items": [{"name": "Gear", "bonus": 5}]},
    {"name": "Bo", "level": 6, "classes": ["wizard"], "items": [{"name": "Gear", "bonus": 3}]},
    {"name": "Cy", "level": 2, "races": ["dwarf"], "items": [{"name": "Gear", "bonus": 4}]},
    {"name": "Di", "level": 3},
)


class TableTracker(Document, Nest):
    """Keeps score at a real table. One tap starts a player's fight, and a win carries back.

    `players` are names, or munchkins as a `classic.combat` scenario gives them, each with a `name`. Fights open in
    `calculator`; without one, the tracker brings its own and shows it below itself during a fight.
    """

    table = Checked(lambda _, table: Night.read(table).stored())
    """The players and the house rules, as plain data: what a saved table holds. Assign to it, or observe it."""
    value = alias("table")

    _kept = _undone = ("table",)

    def __init__(
        self,
        players: Sequence[str | Mapping[str, Any] | Munchkin] | None = None,
        *,
        calculator: CombatCalculator | None = None,
        **traits: Any,
    ) -> None:
        given: Any = _EXAMPLE if players is None else players
        if isinstance(given, list | tuple):
            given = [{"name": each, "level": 1} if isinstance(each, str) else each for each in given]
        self._night = Night.read({"players": given})
        self._news = ""
        self._listeners: list[Callable[[bool], object]] = []
        super().__init__(**traits)
        self.calculator = calculator or CombatCalculator({"fighter": {"level": 1}, "monsters": [{"level": 1}]})
        if not calculator:
            self._nest("fight", self.calculator)
            self.on_fight(lambda begun: self._tell("fight" if begun else "back"))
        self.calculator._table = self
        self.calculator.observe(lambda _: self._redraw(), "scenario")
        self.table = self._night.stored()
        # Not for the tab alone: a phone closes idle tabs in the course of an evening.
        self._keep_in((BROWSER, f"night:{{page}}:{fingerprint(self._night.to_json())}"))

    def _migrated(self, old: Any) -> Any:
        return {"table": parse_json(old)}

    def _entered(self) -> Any:
        return self.table

    @traitlets.observe("table")
    def _table_changed(self, change: Any) -> None:
        self._night, self._news = Night.read(self.table), ""
        self.calculator._redraw()

    def _change(self, **changes: Any) -> None:
        self.table = self._night.replace(**changes).stored()

    def _seat(self, player: int | str) -> int:
        players = self._night.players
        seat = self._night.seat_of(player) if isinstance(player, str) else player
        if not isinstance(seat, int) or seat not in range(len(players)):
            raise ScenarioError(
                f"{quoted(player)} is not at this table. {suggestion(player, (p.name for p in players))}"
            )
        return seat

    def _edit(self, player: int | str, edit: Callable[[Sheet], Sheet]) -> None:
        """Change a player, and their part in the fight if they are in it."""
        seat, players = self._seat(player), list(self._night.players)
        old = players[seat].model_dump(mode="json")
        role = next((role for role, each in self._fighting().items() if each == seat), None)
        players[seat] = Munchkin.from_dict(edit(old))
        new = players[seat].model_dump(mode="json")
        winners = [new["name"] if name == old["name"] else name for name in self._night.winners]
        self._change(players=players, winners=winners if new["level"] == old["level"] else [])
        if role and (fight := self.calculator._typed).kind != QUEST:
            # Only what changed, so that cards and discards entered in the calculator stay.
            fighting = getattr(fight, role).model_dump(mode="json")
            groups = (("name",), ("level",), ("classes", "super_munchkin"), ("races", "half_breed"))
            fighting |= {f: new[f] for group in groups if any(old[f] != new[f] for f in group) for f in group}
            fighting = with_gear(fighting, gear_of(fighting) + gear_of(new) - gear_of(old))
            self.calculator.scenario = self.calculator.scenario | {role: fighting, "rulings": self._rulings()}

    def update(self, player: int | str, **changes: Any) -> None:
        """Set a player's `level`, `gear`, `name`, `classes` or any other field of a munchkin. Give a seat or a name."""
        gear = changes.pop("gear", None)
        self._edit(player, lambda sheet: (sheet if gear is None else with_gear(sheet, gear)) | changes)

    @action
    def _put(self, seat: int, field: str, value: Any) -> None:
        self.update(seat, **{field: value})

    @action
    def _nudge(self, seat: int, field: str, by: int) -> None:
        self._edit(seat, lambda s: with_gear(s, gear_of(s) + by) if field == "gear" else s | {"level": s["level"] + by})

    @action
    def _toggle(self, seat: int, trait: str) -> None:
        self._edit(seat, lambda sheet: toggled(sheet, trait))

    @action
    def _rule(self, name: str, value: Any) -> None:
        self._change(rulings=self._night.rulings.replace(**{name: value}))

    def _newcomer(self, name: str) -> dict[str, Any]:
        return {"name": name, "level": self._night.rulings.starting_level}

    @action
    def add_player(self, name: str = "") -> None:
        """Seat one more, at the starting Level."""
        spare = (f"Player {n}" for n in count(len(self._night.players) + 1))
        name = name or next(each for each in spare if self._night.seat_of(each) is None)
        self._change(players=[*self._night.players, self._newcomer(name)])

    @action
    def remove_player(self, player: int | str) -> None:
        """A player leaves. Give a seat or a name."""
        players = list(self._night.players)
        del players[self._seat(player)]
        self._change(players=players)

    @action
    def new_game(self) -> None:
        """The same players start again. This can be undone."""
        self._change(players=[self._newcomer(player.name) for player in self._night.players], winners=[])
        if self._fighting():
            self.calculator.clear()

    def on_fight(self, callback: Callable[[bool], object]) -> None:
        """Call this with True when a fight is started, and with False when it is over."""
        self._listeners.append(callback)

    def _fighting(self) -> dict[str, int]:
        """The seats of the calculator's fighter and helper. Empty unless the fighter is at this table."""
        munchkins = {role: getattr(self.calculator._typed, role, None) for role in ("fighter", "helper")}
        seats = {role: self._night.seat_of(munchkin.name) for role, munchkin in munchkins.items() if munchkin}
        return {} if seats["fighter"] is None else {role: seat for role, seat in seats.items() if seat is not None}

    def _rulings(self) -> dict[str, Any]:
        house_rules = {name: getattr(self._night.rulings, name) for name in _SWITCHES}
        return dict(self.calculator._typed.rulings.to_dict() | house_rules)

    def _fight_of(self, seat: int, kind: str) -> dict[str, Any]:
        fight = {"kind": CLASSIC, "fighter": self._night.players[seat].to_dict(), "monsters": [{"level": 1}]}
        return as_kind(fight | {"rulings": self._rulings()}, kind)

    def _rivals(self, name: str) -> dict[str, Any]:
        """A Boss fight's `rival_levels`, if this fighter has rivals at the table."""
        seat = self._night.seat_of(name)
        levels = [player.level for other, player in enumerate(self._night.players) if other != seat]
        return {"rival_levels": levels} if seat is not None and levels else {}

    @action
    def start_fight(self, player: int | str) -> None:
        """Put this player in the calculator, against a monster yet to be entered."""
        kind = QUEST if self.calculator._typed.kind == QUEST else CLASSIC
        self.calculator._browse(None)
        self.calculator.scenario = self._fight_of(self._seat(player), kind)
        for listener in self._listeners:
            listener(True)

    def call_helper(self, player: int | str) -> None:
        """Put this player in the calculator as the helper."""
        seat, fight = self._seat(player), self.calculator.scenario
        if seat == self._fighting().get("fighter"):
            raise ScenarioError("helper: the fighter can't be their own helper. Choose another player.")
        self.calculator.scenario = fight | {"helper": self._fight_of(seat, fight["kind"])["fighter"]}

    def _levels_after(self) -> dict[int, int]:
        """The Level that the fight leaves each seat at, where it changes it."""
        fight, verdict = self.calculator._typed, self.calculator.verdict
        if fight.kind == QUEST and not verdict.win:
            return {}
        after: dict[str, Any] = {role: getattr(verdict, f"{role}_level", None) for role in self._fighting()}
        return {
            seat: after[role]
            for role, seat in self._fighting().items()
            if after[role] not in (None, getattr(fight, role).level)
        }

    @action
    def record(self) -> None:
        """End the calculator's fight, and carry its levels and any victory back to the table."""
        seats, verdict = self._fighting(), self.calculator.verdict
        if not seats:
            raise ScenarioError("Nobody from this table is fighting. Start a player's fight first.")
        if self.calculator._mistake:
            raise ScenarioError(f"Mend this first, or undo it. {self.calculator._mistake}")
        players, after = list(self._night.players), self._levels_after()
        news = [f"{players[seat].name} is now Level {level}." for seat, level in after.items()]
        for seat, level in after.items():
            players[seat] = players[seat].replace(level=level)
        won = verdict.outcome == "win" or bool(getattr(verdict, "win", 0))
        roles = ["fighter"] if won and getattr(verdict, "wins_game", False) else getattr(verdict, "winners", [])
        self._change(players=players, winners=[players[seats[role]].name for role in roles if role in seats])
        if won and not roles:
            news.append(f"{players[seats['fighter']].name} draws {plural(verdict.treasures, 'Treasure')}.")
        self._news = " ".join(news) if won or news else "The fight is lost. Enter any Bad Stuff here."
        self.calculator.clear()
        for listener in self._listeners:
            listener(False)

    def _strength(self, player: Munchkin) -> int:
        alone = Combat(fighter=player, monsters=(Monster(level=1),), rulings=self._night.rulings)
        return alone._rule().munchkin_strength

    def _helpers(self) -> dict[int, Munchkin]:
        """The players who could help in the calculator's fight, by seat."""
        fighter = self._fighting().get("fighter")
        return {} if fighter is None else {s: player for s, player in enumerate(self._night.players) if s != fighter}

    def _for_calculator(self) -> dict[str, Any] | None:
        """Who could help in the calculator's fight, and the words on the button that ends it."""
        if not self._fighting():
            return None
        outcome, boss = self.calculator.verdict.outcome, self.calculator._typed.kind == BOSS
        return {
            "helpers": [
                {"seat": seat, "name": player.name, "strength": self._strength(player)}
                for seat, player in self._helpers().items()
            ],
            "record": {"win": "Take the win", "open": "The dice gave a win"}.get(outcome)
            or ("Take the loss" if boss else "End the fight"),
        }

    def _file(self) -> tuple[str, str]:
        return "munchkin-table.json", self._night.to_json()

    def _read(self, name: str, data: bytes) -> None:
        self.table = parse_json(decode(data))

    def _show(self) -> dict[str, Any]:
        night = self._night
        top, goal = max(player.level for player in night.players), night.rulings.winning_level
        lone_leader = sum(player.level == top for player in night.players) == 1
        players = []
        for player in night.players:
            sheet = player.model_dump(mode="json")
            marks = {"won": player.name in night.winners, "leads": lone_leader and player.level == top}
            players.append(sheet | marks | {"gear": gear_of(sheet), "strength": self._strength(player)})
        winners = night.winners
        return {
            "players": players,
            "traits": TRAITS,
            "top_level": goal,
            "ending": winners and f"{listed(winners)} {'win' if len(winners) > 1 else 'wins'} the game!",
            "at_goal": top == goal and not winners and {"rule": "classic.win.kill"},
            "news": self._news,
            "switches": switch_choices(_SWITCHES, night.rulings),
            "visible": "fight" if self._fighting() else None,
        }

    def _summary(self) -> str:
        return "; ".join(
            f"{' '.join((p.name, *p.races, *p.classes))}: Level {p.level}, strength {self._strength(p)}"
            for p in self._night.players
        )
