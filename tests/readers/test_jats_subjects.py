"""Topics among JATS categories, in the forms that publishers use. All synthetic."""

import pytest
from scholarkg.extractors.readers.formats import read
from scholarkg.extractors.readers.inputs import Input


def group(type, *subjects, within=""):
    attribute = f' subj-group-type="{type}"' if type else ""
    listed = "".join(f"<subject>{subject}</subject>" for subject in subjects)
    return f"<subj-group{attribute}>{listed}{within}</subj-group>"


@pytest.mark.parametrize(
    ("categories", "topics"),
    [
        (group("heading", "Research Article", "Correction", "Original Paper"), []),
        (group("heading", "Best Practice", "Methodology", "Hot Topics", "Pratique"), []),
        (group("heading", "Book Review/Science in the Media", "Images in Cardiology"), []),
        (group("heading", "Case Report", within=group("", "Colon")), []),
        (group("heading", "Geology", within=group("", "Original Research")), ["Geology"]),
        (group("", "Article", "Earth Sciences"), ["Earth Sciences"]),
        (group("display-channel", "Insight") + group("heading", "Bogs"), ["Bogs"]),
        (group("heading", "Essay") + group("Discipline-v3", "Bogs", within=group("", "Moss")) * 2,
         ["Bogs"]),
        (group("Discipline", "Bogs/Moss", "Bogs", "Other") + group("System Taxonomy", "Mus"),
         ["Bogs"]),
        (group("heading", "Basic Science") + group("hwp-journal-coll", "HIV/AIDS"), ["HIV/AIDS"]),
    ],
)  # fmt: skip
def test_subjects_are_topics_of_the_top_level(categories, topics):
    xml = (
        f"<article><front><article-meta><article-categories>{categories}</article-categories>"
        "</article-meta></front><body><p>Moss grows.</p></body></article>"
    )
    assert read(Input("a.xml", xml.encode())).metadata.subjects == topics
