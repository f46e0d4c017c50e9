import numpy as np
from scholarkg.extractors.acknowledgements.perceptron import Perceptron


def test_the_saved_network_learns_what_no_line_parts(tmp_path):
    signs = np.random.default_rng(0).choice([0, 1], (6000, 2))
    rows = np.column_stack([signs * [1, 500] + [0, 100], np.ones(len(signs))])
    Perceptron.train(rows.tolist(), (signs[:, 0] ^ signs[:, 1]).tolist()).save(tmp_path / "a.npz")
    asked = [[0, 100, 1], [0, 600, 1], [1, 100, 1], [1, 600, 1]]
    assert Perceptron.load(tmp_path / "a.npz").predict(asked).round().tolist() == [0, 1, 1, 0]
