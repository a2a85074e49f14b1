"""The sensible bot's strength, and the referee's worst cases."""

import time

import munchkin_nb as mk
from munchkin_nb.core.odds import rate_interval


def strength(ruleset, rivals, games=100):
    wins = 0
    for seed in range(games):
        bots = ["sensible" if seat == seed % 4 else rivals for seat in range(4)]
        wins += seed % 4 in mk.play_out(mk.new_game(ruleset, 4, seed), bots)
    low, high = rate_interval(wins, games)
    return f"{wins / games:.0%} of {games} (95%: {low:.0%} to {high:.0%})"


def milliseconds(scenario):
    mk.read_scenario(scenario)
    began = time.process_time()
    mk.judge(scenario)
    return 1000 * (time.process_time() - began)


def referee():
    def lead(margin, held, copies):
        unseen = [{"swing": swing, "copies": each} for swing, each in copies.items()]
        return {"kind": "classic.interference", "margin": margin, "held": held, "unseen": unseen}

    usual = lead(20, 30, {0: 130, 1: 4, 2: 12, 3: 6, 5: 8, 8: 4, 10: 4})
    monsters = [{"level": 99, "mates": 9, "toll": 1, "spares_up_to": 1 + n % 19} for n in range(50)]
    crowd = {"kind": "classic.combat", "fighter": {"level": 20}, "helper": {"level": 20}, "monsters": monsters}
    milliseconds(usual)
    print(f"Lead safety, 30 of 168 held: {milliseconds(usual):.2f} ms")
    print(f"Lead safety at its limits: {milliseconds(lead(200, 200, dict.fromkeys(range(5), 200))):.0f} ms")
    print(f"A fight at its limits: {milliseconds(crowd | {'rulings': {'winning_level': 20}}):.0f} ms")


def main():
    referee()
    for ruleset in ("classic", "bosses"):
        for rivals in ("random", "uniform"):
            print(f"{ruleset}: a sensible bot beats three {rivals} ones in {strength(ruleset, rivals)} (target: 70%)")


if __name__ == "__main__":
    main()
