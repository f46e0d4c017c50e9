"""Fit a power law to how often parties are thanked: python power_law.py GRAPH [KIND]"""

import sys

import numpy as np
import scholarkg


def fit(graph: str, kind: str = "all") -> tuple[float, float]:
    """The exponent of articles against rank, and R², by least squares on the logarithms."""
    rows = scholarkg.query(graph, "acknowledgement-ranks", kind=kind).rows
    if len(rows) < 3:
        raise SystemExit("too few different frequencies to fit")
    first_rank, articles, parties = np.array(rows, dtype=float).T
    # Parties that are tied share the middle one of their ranks.
    x, y = np.log(first_rank + (parties - 1) / 2), np.log(articles)
    return float(np.polyfit(x, y, 1)[0]), float(np.corrcoef(x, y)[0, 1] ** 2)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        raise SystemExit(__doc__)
    exponent, explained = fit(*sys.argv[1:])
    print(f"articles ~ rank^{exponent:.2f}, R² = {explained:.2f}")
