"""What holds for any input, however odd. All inputs are synthetic."""

import itertools
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.extractors.document import Document
from scholarkg.extractors.references import stretches
from scholarkg.extractors.references.signals import STEP, signals
from scholarkg.extractors.references.tokens import Tokens

ENTRY = "Okafor N, Brandt S. Root growth in cordgrass. Wetl Sci. 2015;8:33-47."
FRAGMENTS = [ENTRY, f"\n1. {ENTRY}", "\nReferences\n", "\n", "\r\n", "\f", " ", "[1]", "[1-3]", "²"]
FRAGMENTS += ["(Okafor and Brandt, 2015)", "doi:10.5555/", "http://", "<sup>1</sup>", "// С. 4–5."]
texts = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=12), max_size=25).map("".join)


@given(texts)
def test_spans_are_ordered_and_trimmed_and_markers_name_references(extractor, text):
    document = extractor(Document("", "text", text, []))
    assert document.text == text
    end, seen = 0, set()
    for reference in document.references:
        assert end <= reference.start < reference.end <= len(text)
        assert reference.of(text) == reference.of(text).strip()
        assert (reference.work is None) == (reference.id in seen)
        end = reference.end
        seen.add(reference.id)
    for marker in document.markers:
        assert marker.targets and set(marker.targets) <= seen
        assert not any(marker.overlaps(reference) for reference in document.references)


@given(texts)
def test_tokens_cover_all_but_white_space(text):
    tokens = Tokens.of(text)
    assert [text[a:b] for a, b in zip(tokens.starts, tokens.ends, strict=True)] == tokens.words
    assert "".join(tokens.words) == "".join(text.split())


@given(st.integers(1, 7), st.integers(0, 1000))
def test_the_best_stretch_is_the_best_of_all(length, seed):
    chances = np.random.default_rng(seed).dirichlet([3, 1, 1, 1, 1], length).astype(np.float32)

    def likelihood(stretch):
        kinds = np.array([stretch[0] <= at < stretch[1] for at in range(length)], np.int64)
        return chances[np.arange(length), stretches.encode(kinds, kinds)].prod()

    best = max([(0, 0), *itertools.combinations(range(length + 1), 2)], key=likelihood)
    assert (stretches.best_stretches(chances)[0] or (0, 0)) == best


def test_signals_are_those_of_the_paper():
    text = (ENTRY + " ") * 8
    marks = np.array([sign in ".,:;-" for sign in text[STEP // 2 :][:256]], float)
    averaged = np.mean([marks @ np.roll(marks, shift) for shift in range(1, 31)]) / 256
    assert (signals(text)[1, 11:13] / 4) ** 2 == pytest.approx([marks.mean(), averaged], rel=1e-4)


@pytest.mark.parametrize(
    "unit", [" ", "\n", ".", "[", "1,", "a", "Lee 2015, ", "http://a.b/) ", ENTRY + " "]
)
def test_a_long_odd_run_spares_the_list_after_it(extractor, unit):
    listed = "".join(f"\n{number}. {ENTRY}" for number in (1, 2, 3))
    text = f"{unit * (40_000 // len(unit))}\nReferences{listed}"
    found = extractor(Document("", "text", text, [])).references
    assert [each.of(text) for each in found[-3:]] == listed.strip().split("\n")


def test_extracting_imports_no_training_library():
    code = (
        "import sys; from scholarkg.extractors.references import evaluation, extractor;"
        "extractor.ReferenceExtractor(); print({'torch', 'sklearn'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
