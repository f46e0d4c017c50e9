import json
import runpy
import zipfile

import pytest
import scholarkg
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.extractors.document import Author
from scholarkg.kg.parties.keys import organization_key, person_key
from scholarkg.kg.parties.organizations import Organizations
from scholarkg.kg.parties.ror import Institution, Registry

GROUPS = """SELECT (GROUP_CONCAT(DISTINCT ?text; separator="|") AS ?texts)
{ [] scholarkg:party ?party ; nif:anchorOf ?text } GROUP BY ?party"""
NSF = "National Science Foundation"


@pytest.fixture
def groups(graph_of, record, select):
    def merged(*texts, **options):
        graph = graph_of(*(record(str(n), text) for n, text in enumerate(texts)), **options)
        return sorted(sorted(row[0].split("|")) for row in select(graph, GROUPS))

    return merged


@pytest.fixture
def entities(record):
    """The entity of each spelling, with no graph around it. The order must not matter."""

    def in_order(texts, listed):
        organizations, keys = Organizations(Registry(listed)), []
        for text in texts:
            mentions = record("a", text.replace("|", "|funder|").replace("|}", "}")).acknowledged
            own = organizations.add_article(mentions)
            keys += [(each.text, own[each.start]) for each in mentions]
        merged, _ = organizations.merge()
        found = {(spelling, merged[key]) for spelling, key in keys}
        assert len(found) == len(dict(found)), "a spelling is split"
        return dict(found)

    def merged(*texts, listed=()):
        assert in_order(texts, listed) == in_order(texts[::-1], listed)
        return in_order(texts, listed)

    return merged


def institution(name, country, code, *acronyms):
    return Institution("0synthetic", name, [name], [], list(acronyms), [], country, code)


@pytest.mark.parametrize(
    "part",
    [
        "National Center for Advancing Translational Sciences",
        "Fogarty International Center",
        "National Institute of Mental Health",
        "National Heart, Lung, and Blood Institute",
    ],
)
@pytest.mark.parametrize("defined", ["NIH", ""])
def test_the_acronym_of_the_body_above_defines_nothing(entities, part, defined):
    whole = "National Institutes of Health"
    found = entities(f"{{{part}|NIH}} {{NIH|}}", "{NIH|}", *[f"{{{whole}|{defined}}}"] * 4)
    assert found["NIH"] == found[whole] != found[part]
    alone = entities(f"{{{part}|NIH}}", "{NIH|}")
    assert alone["NIH"] != alone[part]


def test_the_acronym_of_a_name_in_another_language_still_joins(entities):
    english = "{German Research Foundation|DFG}"
    assert len(set(entities(english, "{DFG|}").values())) == 1
    original = "{Deutsche Forschungsgemeinschaft|DFG}"
    assert len(set(entities(english, original, "{DFG|}").values())) == 1


@pytest.mark.parametrize(
    "name", ["Department of Health", "Ministry of Education", "National Research Council"]
)
def test_a_generic_name_needs_its_country_to_match_the_registry(entities, name):
    listed = [institution(name, "Australia", "AU")]
    found = entities(f"{{{name}|}}", f"{{Australian {name}|}}", listed=listed)
    assert found[f"Australian {name}"] == "ror/0synthetic" != found[name]


def test_a_name_that_papers_give_without_its_country_matches(entities):
    listed = [institution(NSF, "United States", "US")]
    assert entities(f"{{{NSF}|}}", listed=listed) == {NSF: "ror/0synthetic"}


def test_one_id_does_not_spread_over_a_generic_name(entities):
    found = entities("{The Ministry of Health|10.13039/100000001}", "{Ministry of Health|}")
    assert found["The Ministry of Health"] == "funder/100000001" != found["Ministry of Health"]


@pytest.mark.parametrize(
    ("written", "same"),
    [
        ("{Ministero Istruzione Universita’ Ricerca|}", True),
        ("{Ministero dell'Università e della Ricerca|MIUR}", True),
        ("{Mock Institute of Urban Research|MIUR}", False),
    ],
)
def test_a_listed_acronym_stays_with_its_long_name(entities, written, same):
    name = "Ministero dell'Istruzione, dell'Università e della Ricerca"
    found = entities(written, "{MIUR|}", listed=[institution(name, "Italy", "IT", "MIUR")])
    assert len(set(found.values())) == 1
    assert (found["MIUR"] == "ror/0synthetic") == same


def test_spellings_of_one_funder_merge_and_other_countries_stay_apart(groups):
    names = ["NSF", "N.S.F.", NSF, f"U.S. {NSF}", f"Swiss {NSF}", f"{NSF} of China"]
    assert groups(*(f"{{{name}|funder}}" for name in names)) == [
        ["N.S.F.", "NSF", NSF, f"U.S. {NSF}"],
        [f"{NSF} of China"],
        [f"Swiss {NSF}"],
    ]


@pytest.mark.parametrize(
    "pair",
    [
        ("University of Washington", "Washington University"),
        ("Ministry of Education, Japan", "Ministry of Education, China"),
        ("Science Foundation of Ireland", "Science Foundation of Iceland"),
        (
            "Natural Science Foundation of Shanxi Province",
            "Natural Science Foundation of Shaanxi Province",
        ),
        (
            "Natural Science Foundation of Jiangsu Province",
            "Natural Science Foundation of Jiangxi Province",
        ),
    ],
)
def test_look_alikes_stay_apart(groups, pair):
    assert len(groups(*(f"{{{name}|funder}}" for name in pair))) == 2


def test_an_acronym_means_what_its_own_paper_says(groups):
    assert groups(
        "{Alpha Research Council|funder|ARC} {ARC|funder}",
        "{Association for Rare Cacti|funder|ARC}",
        "{A.R.C.|funder}",
    ) == [["A.R.C."], ["ARC", "Alpha Research Council"], ["Association for Rare Cacti"]]


def test_funder_ids_join_and_part(groups):
    assert groups(
        "{Example Trust|funder|10.13039/100000001}",
        "{Stiftung Beispiel|funder|10.13039/100000001}",
        "{Ministry of Samples|funder|10.13039/100000002}",
        "{The Ministry of Samples|funder|10.13039/100000003}",
    ) == [
        ["Example Trust", "Stiftung Beispiel"],
        ["Ministry of Samples"],
        ["The Ministry of Samples"],
    ]


def test_ror_joins_aliases_but_not_a_shared_acronym(groups, tmp_path):
    def entry(number, label, alias):
        names = {label: "ror_display", alias: "alias", "XT": "acronym"}
        listed = [{"value": value, "types": [kind]} for value, kind in names.items()]
        return {"id": f"https://ror.org/0000000{number}", "names": listed}

    entries = [entry(11, "Xenon Trust", "Fondation Noble"), entry(22, "Xylem Team", "Wood Group")]
    with zipfile.ZipFile(tmp_path / "ror.zip", "w") as dump:
        dump.writestr("v2-ror-data.json", json.dumps(entries))
    texts = "{Xenon Trust|funder}", "{Fondation Noble|funder}", "{XT|funder}"
    assert groups(*texts, ror=tmp_path / "ror.zip") == [["Fondation Noble", "Xenon Trust"], ["XT"]]


def test_a_file_that_is_no_ror_dump_is_refused_before_anything_is_written(tmp_path, sample):
    (tmp_path / "ror.csv").write_text("id,name\n")
    with pytest.raises(scholarkg.ScholarKGError, match=r"ror\.csv is not a ROR dump"):
        scholarkg.build([sample], tmp_path / "graph", ror=tmp_path / "ror.csv")
    assert not (tmp_path / "graph").exists()


def test_a_surname_and_an_initial_are_not_enough(groups):
    names = ["Ada Example", "Dr. Ada Example", "A. Example", "A Example", "Alan Example"]
    assert groups(*(f"{{{name}|person}}" for name in names)) == [
        ["A Example"],
        ["A. Example"],
        ["Ada Example", "Dr. Ada Example"],
        ["Alan Example"],
    ]


def test_a_dash_that_stands_alone_is_no_word_of_a_name(groups):
    names = ["-- Bea Sample", "Ada - Marie Example", "Ada M. Example"]
    assert groups(*(f"{{{name}|person}}" for name in names)) == [[name] for name in names]


def test_namesakes_at_different_places_stay_apart(groups):
    texts = "{Ada Example|person|Sample University}", "{Dr Ada Example|person|Placeholder Labs}"
    assert len(groups(*texts)) == 2


def test_a_thanked_party_is_linked_to_its_other_roles(graph_of, record, select):
    author = Author(
        "Example", "Ada", affiliations=["Department of Moss, Sample University, Utopia"]
    )
    graph = graph_of(
        record("a", "{Ada Example|person} and {Sample University|organization}"),
        record("b", authors=[author, Author("Example", "A.")]),
    )
    roles = """SELECT ?label { [] datacite:doi "10.5555/b" ; schema:author ?author .
        ?author prov:specializationOf|schema:affiliation/schema:parentOrganization ?party .
        [] scholarkg:acknowledges ?party . ?party rdfs:label ?label }"""
    assert sorted(select(graph, roles)) == [("Ada Example",), ("Sample University",)]


def test_a_grant_is_shared_under_its_funder_and_gets_no_invented_one(graph_of, record, select):
    graph = graph_of(
        record("a", "{Example Trust|funder} {ET-1|grant}"),
        record("b", "{Example Trust|funder} {ET 1|grant}"),
        record("c", "{ET-1|grant}"),
    )
    grants = """SELECT ?funder (COUNT(*) AS ?n) { [] schema:funding ?grant
        OPTIONAL { ?grant schema:funder/rdfs:label ?funder } } GROUP BY ?grant ?funder"""
    assert set(select(graph, grants)) == {("Example Trust", 2), (None, 1)}


def test_the_software_of_a_funder_counts_all_who_thank_it(graph_of, record):
    graph = graph_of(
        record("a", "{Quuxify|Creation} {R} {Excel|Allusion} {Example Trust|funder}"),
        record("b", "{R} {Example Trust|funder}"),
        record("c", "{R} {Example Trust|organization}"),
    )
    for role, expected in (("created", [("Quuxify", 1)]), ("used", [("R", 3)])):
        rows = scholarkg.query(graph, "funder-software", funder="example TRUST", role=role).rows
        assert [(name, articles) for _, name, articles in rows] == expected


@given(st.text(min_size=1).filter(str.strip))
def test_any_name_has_a_key(name):
    assert organization_key(name)
    assert person_key(name) != ""


def test_the_example_recovers_a_power_law(graph_of, record, sample):
    counts = {"Alpha": 12, "Bravo": 6, "Charlie": 4, "Delta": 3}
    texts = (
        " ".join(f"{{{k} Trust|funder}}" for k, n in counts.items() if n > i) for i in range(12)
    )
    graph = graph_of(*(record(str(n), text) for n, text in enumerate(texts)))
    assert runpy.run_path(sample.parent / "power_law.py")["fit"](graph) == pytest.approx((-1, 1))
