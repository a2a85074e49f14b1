from random import Random

import pytest

from munchkin_nb.lab.intervals import mean, paired_change, paired_rate_change, pooled_rate, rate, student


@pytest.mark.parametrize(("freedom", "printed"), [(4, 2.776), (9, 2.262), (30, 2.042), (1000, 1.962)])
def test_student_matches_the_printed_table(freedom, printed):
    assert student(freedom) == pytest.approx(printed, abs=0.0015)


def test_a_mean_worked_on_paper():
    # The variance is 2.5, so the interval is 3 ± 2.776 × √0.5.
    assert mean([1, 2, 3, 4, 5]) == pytest.approx((3, 1.037, 4.963), abs=0.002)


def test_pairing_cancels_shared_luck():
    before = [10, 50, 90, 30, 70]
    assert paired_change(before, [each + 2 for each in before]) == (2, 2, 2)


def test_an_event_never_seen_is_not_ruled_out():
    assert rate([0] * 20).high > 0.1
    change = paired_rate_change([0] * 20, [0] * 20)
    assert change.low < change.value == 0 < change.high
    assert pooled_rate([0] * 20, [2] * 20).high > 0.05


def _skewed_pairs(dice):
    luck = [dice.expovariate(1 / 40) for _ in range(60)]
    return paired_change(luck, [each + dice.expovariate(1 / 3) for each in luck]), 3


def _wins(dice):
    luck = [dice.random() for _ in range(60)]
    after = [(each if dice.random() < 0.5 else dice.random()) < 0.35 for each in luck]
    return paired_rate_change([each < 0.25 for each in luck], after), 0.1


def _players_who_win_together(dice):
    return pooled_rate([3 * (dice.random() < 0.3) for _ in range(60)], [3] * 60), 0.3


@pytest.mark.parametrize("trial", [_skewed_pairs, _wins, _players_who_win_together])
def test_about_95_in_100_intervals_hold_the_truth(trial):
    dice = Random(1)
    missed = sum(estimate.excludes(truth) for estimate, truth in (trial(dice) for _ in range(1000)))
    assert 25 <= missed <= 80
