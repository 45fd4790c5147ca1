import os

import pytest

from mazemouse import Summary, solve, trials
from mazemouse.generators.classic import classic_maze


def test_classic_mazes_have_the_originals_statistics():
    summary = trials(100_000, seed=1)
    assert summary.solvable == pytest.approx(0.268, abs=0.005)  # 3.5 standard errors
    assert summary.mean_steps == pytest.approx(129.0, abs=1.3)


def test_trials_are_the_seeds_mazes_searched_one_by_one(either_way):
    results = [solve(classic_maze((9, 14), 0.35, 5, number)) for number in range(200)]
    summary = trials(200, size=(9, 14), walls=0.35, seed=5)
    assert summary.solvable == sum(result.found for result in results) / 200
    assert summary.mean_steps == sum(result.steps for result in results) / 200


def test_the_number_of_cores_changes_nothing(monkeypatch):
    summaries = set()
    for cores in (1, 2, 7):
        monkeypatch.setattr(os, "cpu_count", lambda cores=cores: cores)
        summaries.add(trials(30_000, seed=9))
    assert len(summaries) == 1


@pytest.mark.parametrize(("share", "interval"), [(0.5, (0.4038, 0.5962)), (0, (0, 0.0370))])
def test_the_interval_is_wilsons(share, interval):
    assert Summary((20, 20), 0.4, 1, 100, share, 0).interval == pytest.approx(interval, abs=1e-4)
