from contextlib import closing

import pytest
import scholarkg
from scholarkg.benchmarks.generated import record, write_registries
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.identity import Copy
from scholarkg.kg.records import RecordStore

ARTICLES = 120
TITLES = ['=HYPERLINK("x", "y")', 'a "b", \\c\nd\té 中 😀 <e>', "NA"]


@pytest.fixture(scope="session")
def records():
    """Generated records, the first few with awkward titles."""
    made = [record(number) for number in range(ARTICLES)]
    for each, title in zip(made, TITLES, strict=False):
        each.metadata.title = title
    return made


@pytest.fixture(scope="session")
def enriched_graph(records, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("exported")
    folder = GraphFolder(scratch / "it's a [graph]*")
    with folder.building(None), closing(RecordStore(folder.records)) as store:
        for each in records:
            store.add(each.source, each.source, Copy.of(each), each)
    scholarkg.build([], folder.path, **write_registries(scratch, ARTICLES, 0))
    return folder.path


@pytest.fixture(scope="session")
def generation(enriched_graph):
    return GraphFolder(enriched_graph).about().id


@pytest.fixture(scope="session")
def empty_graph(tmp_path_factory):
    """One paper in which there is nothing to find."""
    folder = tmp_path_factory.mktemp("empty")
    (folder / "paper.txt").write_text("This synthetic note reports nothing.")
    scholarkg.build([folder / "paper.txt"], folder / "graph", only=["references"])
    return folder / "graph"


@pytest.fixture(scope="session")
def manual(sample):
    return (sample.parents[1] / "docs" / "export.md").read_text("utf-8")
