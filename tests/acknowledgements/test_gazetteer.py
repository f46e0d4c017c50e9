import pytest
from scholarkg.extractors.acknowledgements.gazetteer import Gazetteer
from scholarkg.extractors.acknowledgements.labels import Name

KNOWN = Gazetteer(
    places=frozenset({"exampleton"}),
    funders=frozenset({"bogtrust", "fenfund", "moss", "peat", "mossandpeat"}),
)


@pytest.mark.parametrize(
    ("before", "words", "kind", "expected"),
    [
        ("", "Exampleton, USA", "funder", []),
        ("A. Doe, ", "Exampleton", "person", []),
        ("Dr. ", "Exampleton", "person", ["Exampleton"]),
        ("", "Exampleton", "affiliation", ["Exampleton"]),
        ("", "Bog Trust, Exampleton", "funder", ["Bog Trust, Exampleton"]),
        ("by ", "Bog Trust and the Fen Fund", "funder", ["Bog Trust", "Fen Fund"]),
        ("", "Moss and Peat", "funder", ["Moss and Peat"]),
    ],
)
def test_addresses_go_and_known_funders_part(before, words, kind, expected):
    text = before + words
    names = KNOWN.checked(text, Name(len(before), len(text), kind))
    assert [name.of(text) for name in names] == expected


def test_it_is_saved_whole(tmp_path):
    KNOWN.save(tmp_path / "known.json.gz")
    assert Gazetteer.load(tmp_path / "known.json.gz") == KNOWN
