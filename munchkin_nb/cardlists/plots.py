"""A set plotted against the base set."""

from collections.abc import Callable

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ..classic.cards import CardSet, practice_set
from ..core.figures import COLOURS, INK, LINE, SOFT, Chart
from .yardsticks import GOLD_A_POINT, kind_shares, treasure_curve

_LABELLED = 6
_KIND_NAMES = {"door": "other Door", "treasure": "other Treasure", "level": "Go Up a Level"}


def _points(cards: CardSet, kind: str, x: str, y: str) -> dict[str, tuple[int, int]]:
    pairs = {card.id: (getattr(card, x), getattr(card, y)) for card in cards.of_kind(kind)}
    return {id: pair for id, pair in pairs.items() if None not in pair}


def _scatter(
    chart: Chart, cards: CardSet, flagged: set[str], kind: str, x: str, y: str, curve: Callable[[int], float]
) -> Chart:
    base, own = _points(practice_set(), kind, x, y), _points(cards, kind, x, y)
    xs = [pair[0] for pair in [*base.values(), *own.values()]]
    axes, ends = chart.axes, [min(xs), max(xs)]
    axes.plot(ends, [curve(end) for end in ends], color=SOFT, ls="--", lw=1.5, label="Usual")
    for label, pairs, marker, colour, size in (
        ("Base", set(base.values()), "o", LINE, 11),
        ("Yours", {pair for id, pair in own.items() if id not in flagged}, "D", COLOURS["blue"], 6),
        ("Odd", {pair for id, pair in own.items() if id in flagged}, "X", COLOURS["red"], 10),
    ):
        if pairs:
            axes.plot(
                *zip(*sorted(pairs), strict=True),
                ls="",
                marker=marker,
                color=colour,
                ms=size,
                label=label,
                mec=SOFT,
                mew=0.6,
            )
    named = {pair: cards[id].name for id, pair in own.items() if id in flagged}
    for pair, name in list(named.items())[:_LABELLED]:
        # The figure's font has few other alphabets, and the list of outliers names them all anyway.
        if all(ord(letter) < 0x530 for letter in name):
            side = "right" if pair[0] > sum(ends) / 2 else "left"
            axes.annotate(
                name[:24], pair, (0, 8), textcoords="offset points", ha=side, color=INK, size=10, parse_math=False
            )
    axes.margins(y=0.15)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(6, integer=True))
    return chart.legend()


def treasure_chart(cards: CardSet, flagged: set[str], ax: Axes | None) -> Chart:
    slope, intercept = treasure_curve()
    alt = f"Your monsters beside the base set's, which pay about {intercept:.2f} + {slope:.3f} × Level."
    chart = Chart("Treasure by Level", alt, x="Monster's Level", y="Treasures", ax=ax)
    return _scatter(chart, cards, flagged, "monster", "level", "treasures", lambda level: intercept + slope * level)


def gold_chart(cards: CardSet, flagged: set[str], ax: Axes | None) -> Chart:
    alt = f"Your items beside the base set's, where an unrestricted one mostly costs {GOLD_A_POINT} gold for each +1."
    chart = Chart("Gold by bonus", alt, x="Item's bonus", y="Gold", ax=ax)
    return _scatter(chart, cards, flagged, "item", "bonus", "gold", lambda bonus: GOLD_A_POINT * bonus)


def mix_chart(cards: CardSet, ax: Axes | None) -> Chart:
    own, base = kind_shares(cards), kind_shares(practice_set())
    alt = "Each kind's share of its deck, Door or Treasure: bars for your set, and marks for the base set."
    chart = Chart("The mix of kinds", alt, x="Share of its deck", percent=True, height=4.2, ax=ax)
    chart.bars({_KIND_NAMES.get(kind, kind): share for kind, share in own.items()}, colours="blue", sideways=True)
    chart.axes.containers[0].set_label("Yours")
    chart.axes.plot(list(base.values()), range(len(base)), ls="", marker="|", ms=16, mew=3, color=INK, label="Base set")
    return chart.legend()
