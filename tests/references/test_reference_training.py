"""The training code, on synthetic samples."""

from random import Random

import numpy as np
import pytest
from scholarkg.extractors.references import layouts, pieces
from scholarkg.extractors.references.numbering import split_by_numbers
from scholarkg.extractors.references.parts import Division
from scholarkg.extractors.references.passages import SINGLE, page, passage
from scholarkg.extractors.references.runtime import Tagger
from scholarkg.extractors.references.samples import Sample
from scholarkg.extractors.references.tokens import Tokens

ENTRY = "Okafor N, Brandt S. Flooding frequency and root growth. Wetl Sci. 2015;8:33-47."


def test_a_copy_under_another_name_stays_in_the_same_part():
    division = Division()
    copies = {division.part(f"paper-{n}", ENTRY.replace(" ", " " * (n % 3))) for n in range(40)}
    assert len(copies) == 1
    assert {division.part(f"paper-{n}", str(n)) for n in range(40)} == {"train", "devel", "test"}


def test_a_list_is_split_by_its_numbers_only_if_they_run_to_its_end():
    def split(numbers):
        return split_by_numbers(Sample("", [("list", "".join(f"{n}. {ENTRY}\n" for n in numbers))]))

    assert split(range(1, 10)).texts("reference") == [f"{n}. {ENTRY}" for n in range(1, 10)]
    assert split([*range(1, 10), *range(11, 30)]) is None


@pytest.mark.parametrize("seed", range(10))
def test_labels_stay_on_their_text_in_a_new_layout(seed):
    random = Random(seed)
    sample = page([passage("One thing is known. Another is not.", [ENTRY], random)], random)
    sample = layouts.wrapped(sample, 30)
    (span,) = sample.spans(SINGLE)
    assert span.of(sample.text).rstrip(".").split() == ENTRY.rstrip(".").split()
    assert max(map(len, sample.text.split("\n"))) <= 30


def test_a_fitted_network_runs_from_its_file_on_a_text_of_any_length(tmp_path):
    pytest.importorskip("torch")
    from scholarkg.extractors.references.fitting import Example, Recipe, fit
    from scholarkg.extractors.references.network import Size

    def example(count, seed):
        tags = np.random.default_rng(seed).integers(2, size=count)
        text = "\n".join(ENTRY if tag else "and so the text goes on" for tag in tags)
        return Example(pieces.lines(text, Tokens.of(text)), tags)

    recipe = Recipe(Size(100, 8, 8, 8), epochs=6, crop=10, batch=20)
    fit([example(30, seed) for seed in range(8)], 2, recipe, tmp_path / "model.onnx")
    unseen = example(4500, 99)
    assert (Tagger(tmp_path / "model.onnx")(unseen.pieces).argmax(1) == unseen.tags).all()
