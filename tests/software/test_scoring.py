import pytest
from scholarkg.extractors.scoring import compare, pairwise, score


def test_counts_are_pooled_over_papers():
    result = score("", [compare("aab", "ac"), compare("", "d"), compare("e", "e")])
    assert (result.precision, result.recall, result.support) == (0.5, 0.5, 4)
    assert result.low < result.f1 == 0.5 < result.high


def test_pairs_are_counted_within_and_across_papers():
    result = pairwise("", [[("x", 1), ("x", 1)], [("x", 2), ("y", 1)]])
    assert (result.precision, result.recall) == pytest.approx((1 / 3, 1 / 3))
    assert result.support == 3
