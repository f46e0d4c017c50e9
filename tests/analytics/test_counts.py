"""Every canned query against a count of the same thing in plain Python."""

import pytest
import scholarkg
from scholarkg.benchmarks.generated import write_records, write_registries
from scholarkg.kg.answers import Table
from scholarkg.kg.asking import bound
from scholarkg.kg.querying import Query, QueryRunner
from scholarkg.queries import canned_queries

from . import count_articles, count_artifacts, count_practice, count_thanks  # noqa: F401
from .cases import as_counted, cases, values_in
from .corpus import Corpus
from .counting import COUNTS


def generated(request, folder):
    write_records(folder / "graph", range(300))
    return [], write_registries(folder, 300)


def without_registries(request, folder):
    write_records(folder / "graph", range(60), seed=1)
    return [], {}


def real(request, folder):
    corpora = request.getfixturevalue("corpora")
    registries = corpora / "registries"
    return sorted(corpora.glob("jats/*/*xml"))[::5], {
        "scimago": sorted(registries.glob("scimago/*.csv")),
        "icite": registries / "icite-sample.csv",
        "ror": registries / "ror-subset.json",
    }


@pytest.fixture(scope="module", params=[generated, without_registries, real])
def asked(request, tmp_path_factory, select):
    folder = tmp_path_factory.mktemp("analytics")
    papers, registries = request.param(request, folder)
    scholarkg.build(papers, folder / "graph", **registries)
    corpus = Corpus(folder / "graph", registries, select)
    with QueryRunner(folder / "graph") as runner:
        yield corpus, values_in(corpus), runner, request.param is generated


def comparable(rows):
    return [tuple(round(c, 9) + 0.0 if isinstance(c, int | float) else c for c in r) for r in rows]


def counted(corpus, query, case):
    if (given := as_counted(corpus, query, case)) is None:
        return []
    offset, limit = given.pop("offset", 0), given.pop("limit", None)
    return comparable(COUNTS[query.name](corpus, **given))[offset:][:limit]


def test_each_query_has_a_count():
    assert COUNTS.keys() == canned_queries().keys()


@pytest.mark.parametrize("name", canned_queries())
def test_the_answer_is_the_count(asked, name):
    corpus, values, runner, has_everything = asked
    query, answers = canned_queries()[name], []
    for case in cases(query, values):
        table = Table.of(runner.run(Query(bound(runner, query, case))))
        ours, expected = comparable(table.rows), counted(corpus, query, case)
        if "limit" not in query.parameters:
            ours, expected = sorted(ours, key=repr), sorted(expected, key=repr)
        assert table.columns == list(query.columns)
        assert ours == expected, case
        answers.append((case, ours))
    if has_everything:
        for parameter in query.parameters:
            seen = {repr(rows) for case, rows in answers if parameter in case or not case}
            assert len(seen) > 1, f"{parameter} made no difference"
        assert any(rows for _, rows in answers)
