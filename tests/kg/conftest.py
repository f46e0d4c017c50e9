"""Graphs from synthetic records that are written out in full, so that no model has a say."""

import re
from contextlib import closing

import pytest
import scholarkg
from scholarkg.extractors.acknowledgements.findings import Acknowledged
from scholarkg.extractors.document import Metadata, Reference
from scholarkg.extractors.pipeline import EXTRACTORS
from scholarkg.extractors.record import Record
from scholarkg.extractors.software.extractor import findings
from scholarkg.extractors.software.labels import NAME, Annotation
from scholarkg.extractors.spans import Span
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.identity import Copy
from scholarkg.kg.records import RecordStore


def _record(doi, marked="", works=(), **metadata):
    """`marked` is text with findings as {words|Kind}; a bare {name} is software in use.

    A detail describes the name before it, and a grant is from the funder before it. An acronym or
    an id follows a further bar.
    """
    text = re.sub(r"\{([^|}]*)[^}]*\}", r"\1", marked)
    sentence, spans, related, thanked, removed = Span(0, len(text)), [], [], [], 0
    for found in re.finditer(r"\{([^}]*)\}", marked):
        words, kind, more = [*found[1].split("|"), None, None][:3]
        start, end = found.start() - removed, found.start() - removed + len(words)
        removed += len(found[0]) - len(words)
        names = [span for span in spans if span.label == NAME]
        if kind in (None, "Creation", "Allusion", "PlugIn"):
            use = kind if kind in ("Creation", "Allusion") else "Usage"
            spans.append(Annotation(start, end, NAME, use, "Application"))
            related += [("PlugIn_of", spans[-1], names[-1])] if kind == "PlugIn" else []
        elif kind[0].isupper():
            spans.append(Annotation(start, end, kind))
            related.append((f"{kind}_of", spans[-1], names[-1]))
        else:
            each = Acknowledged(start, end, words, kind, sentence, 1.0)
            funders = [other.start for other in thanked if other.kind == "funder"]
            each.funder = funders[-1] if funders and kind == "grant" else None
            if more:
                field = "funder_id" if more[0].isdigit() else "acronym"
                setattr(each, "affiliation" if kind == "person" else field, more)
            thanked.append(each)
    software, relations = findings(text, [(sentence, spans)], related)
    return Record(
        doi,
        "jats",
        text,
        [],
        Metadata(doi=f"10.5555/{doi}", **metadata),
        references=[Reference(0, 0, "list", f"r{n}", work) for n, work in enumerate(works)],
        software=software,
        relations=relations,
        acknowledged=thanked,
        models=dict.fromkeys(EXTRACTORS, "synthetic"),
    )


@pytest.fixture(scope="session")
def record():
    return _record


@pytest.fixture(scope="session")
def graph_of(tmp_path_factory):
    def build(*records, **options):
        folder = GraphFolder(tmp_path_factory.mktemp("graph"))
        with folder.building(None), closing(RecordStore(folder.records)) as store:
            for each in records:
                store.add(each.source, each.source, Copy.of(each), each)
        scholarkg.build([], folder.path, **options)
        return folder.path

    return build
