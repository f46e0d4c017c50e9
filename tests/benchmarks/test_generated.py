from collections import Counter
from contextlib import closing

import pytest
from scholarkg.benchmarks import generated
from scholarkg.benchmarks.generated import record, write_records
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.records import RecordStore


@pytest.fixture(scope="module")
def records():
    return [record(number) for number in range(1_000)]


def test_a_record_depends_on_its_number_and_seed_alone(records, tmp_path, monkeypatch):
    monkeypatch.setattr(generated, "_BATCH", 5)  # so that other processes make them
    write_records(tmp_path, range(300, 420))
    with closing(RecordStore(GraphFolder(tmp_path).records)) as store:
        assert [store.record(each.source) for each in records[300:420]] == records[300:420]
    assert record(7, seed=1).text != records[7].text


def test_each_finding_is_a_span_of_its_sentence(records):
    for each in records[:100]:
        for found in (*each.software, *each.acknowledged, *each.urls):
            assert found.of(each.text) == (found.url if found in each.urls else found.text)
            assert found.sentence.start < found.start < found.end < found.sentence.end


@pytest.mark.parametrize(
    ("names", "commonest"),
    [
        (lambda r: {m.text for m in r.software}, {"SPSS", "R"}),
        (lambda r: {a.text for a in r.acknowledged if a.kind == "funder"}, {"National Science Foundation"}),
        (lambda r: {a.text for a in r.acknowledged if a.kind == "person"}, set()),
        (lambda r: {u.resource for u in r.urls if u.label == "tool"}, {"r-project.org"}),
        (lambda r: {x.work.title for x in r.references}, set()),
    ],
)  # fmt: skip
def test_a_few_names_are_common_and_most_are_seen_once(records, names, commonest):
    articles = Counter(name for each in records for name in names(each))
    assert commonest <= dict(articles.most_common(3)).keys()
    assert max(articles.values()) >= 10
    assert 0.7 < Counter(articles.values())[1] / len(articles) < 0.97


def test_a_few_hundred_hold_the_awkward_cases(records):
    some = records[:300]
    assert not all(each.has_body for each in some)
    assert not all("urls" in each.models for each in some)
    for field in ("date", "journal", "type", "pmid"):
        assert not all(getattr(each.metadata, field) for each in some)
    assert {"editorial", "correction", "retraction"} <= {each.metadata.type for each in some}
