import pytest
from scholarkg.extractors.readers.formats import read
from scholarkg.extractors.readers.inputs import Input
from scholarkg.extractors.references.extractor import ReferenceExtractor


@pytest.fixture(scope="session")
def extractor():
    return ReferenceExtractor()


@pytest.fixture(scope="session")
def extract(extractor):
    """A text file's content to its document, with references."""
    return lambda text: extractor(read(Input("synthetic.txt", text.encode())))


@pytest.fixture(scope="session")
def found(extract):
    """A text file's content to the place and the words of each of its references' spans."""

    def run(text):
        document = extract(text)
        return [(r.place, " ".join(r.of(document.text).split())) for r in document.references]

    return run
