"""The division of the corpora, on synthetic passages."""

from scholarkg.extractors.acknowledgements.parts import Division

PASSAGE = "We thank Jane Placeholder and John Doe for their comments on the Example Survey."


def test_a_passage_stays_on_one_side_however_it_is_printed():
    division = Division()
    assert division.place("first", PASSAGE, train=0, devel=0) == "test"
    printed = "Acknowledgements\n" + PASSAGE.replace("comments", "com-\nments")
    assert division.place("second", printed, train=100) == "test"
    other = "We thank the Dummy Fund, without which none of this would have been possible."
    assert division.place("third", other, train=100) == "train"
