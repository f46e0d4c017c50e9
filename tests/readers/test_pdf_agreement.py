"""The PDF reader against GROBID's TEI of the same papers. `pytest -s` prints the figures."""

import re

import pytest
from rapidfuzz import fuzz
from scholarkg.extractors.pipeline import model_versions, to_record
from scholarkg.extractors.readers.formats import read
from scholarkg.extractors.readers.inputs import Input

PARTS = {"development": slice(9), "held-out": slice(9, None)}


@pytest.fixture(scope="module", params=PARTS)
def pairs(request, corpora):
    pdfs = sorted((corpora / "pdf").glob("*.pdf"))[PARTS[request.param]]
    files = [(pdf, corpora / "tei" / f"{pdf.stem}.tei.xml") for pdf in pdfs]
    print(f"\n{request.param}: {len(files)} papers")
    return [[read(Input(path.name, path.read_bytes())) for path in pair] for pair in files]


def triples(document, kinds=None):
    for block in document.blocks:
        if kinds is None or block.kind in kinds:
            words = re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)*", block.of(document.text))
            yield from zip(words, words[1:], words[2:], strict=False)


def test_the_words_of_the_body_come_in_the_same_order(pairs):
    found = []
    for pdf, tei in pairs:
        ours = set(triples(pdf))
        found += [each in ours for each in triples(tei, ("abstract", "paragraph"))]
    print(f"word triples found: {sum(found) / len(found):.3f}")
    assert sum(found) > 0.9 * len(found)


def test_no_doi_is_contradicted(pairs):
    both = [(pdf.metadata, tei.metadata) for pdf, tei in pairs]
    for field, agree in {
        "title": lambda ours, theirs: fuzz.ratio(ours.lower(), theirs.lower()) > 95,
        "date": lambda ours, theirs: ours[:4] == theirs[:4],
        "doi": str.__eq__,
    }.items():
        values = [(getattr(ours, field), getattr(theirs, field)) for ours, theirs in both]
        same = [agree(ours or "", theirs) for ours, theirs in values if theirs]
        found = sum(bool(ours) for ours, _ in values)
        print(f"{field}: found for {found}; as in the TEI for {sum(same)} of {len(same)}")
    assert all(ours.doi == theirs.doi for ours, theirs in both if ours.doi and theirs.doi)


def test_the_same_software_is_named(pairs):
    versions = model_versions(None)
    versions = {task: versions[task] for task in ("references", "software")}
    sides = [set(), set()]
    for number, pair in enumerate(pairs):
        for side, document in zip(sides, pair, strict=True):
            mentions = to_record(document, versions, None).software
            side.update((number, " ".join(each.text.split())) for each in mentions)
    pdf, tei = sides
    f1 = 2 * len(pdf & tei) / (len(pdf) + len(tei))
    print(f"names: {len(pdf)} in PDF, {len(tei)} in TEI, {len(pdf & tei)} in both; F1 {f1:.3f}")
    assert f1 > 0.92  # room for one name, as 8-bit arithmetic differs between processors
