import csv
from collections import Counter
from urllib.parse import urldefrag, urljoin

import pytest
from lxml import html
from scholarkg.kg.folder import DEFAULT_BASE_IRI as BASE
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.web.layouts import HEADLINES, LAYOUTS
from scholarkg.queries import by_name, canned_queries


def page(client, path, status=200):
    response = client.get(path)
    assert (response.status_code, response.mimetype) == (status, "text/html"), path
    return html.fromstring(response.text)


def texts(tree, path):
    return [" ".join(each.text_content().split()) for each in tree.xpath(path)]


def rows(client, path):
    return list(csv.DictReader(client.get(path).text.splitlines(keepends=True)))


def test_links_lead_somewhere_and_pages_name_the_generation(client, sample_graph):
    generation = GraphFolder(sample_graph).about().id
    waiting, seen, kinds = ["/"], {"/"}, Counter()
    while waiting:
        response = client.get(path := waiting.pop(), follow_redirects=True)
        assert response.status_code == 200, path
        if response.mimetype != "text/html":
            continue
        tree = html.fromstring(response.text)
        assert generation in tree.text_content()
        assert max(Counter(tree.xpath("//@id")).values()) == 1, path
        for link in tree.xpath("//@href | //@src"):
            target = urldefrag(urljoin(path, link)).url
            kind = target.split("?")[0].split("/")[1], target.count("/"), "?" in target
            if target.startswith("/") and target not in seen and kinds[kind] < 2:
                seen.add(target), waiting.append(target), kinds.update([kind])
    assert {"software", "organization", "person", "resource", "journal", "domain", "article"} <= {
        kind[0] for kind in kinds
    }


def test_each_panel_takes_its_pages_node():
    """Or it would show the whole corpus, or a query's default, as this node's."""
    for layout in LAYOUTS.values():
        for panel in layout.panels:
            query = by_name(panel.query)
            assert len(query.parameters.keys() & set(layout.parameters)) == 1, panel.title
            assert set(panel.columns) <= query.columns.keys()
        assert len({panel.id for panel in layout.panels}) == len(layout.panels)


def test_the_home_page_has_the_corpus_at_a_glance(client):
    tree = page(client, "/")
    figures = dict(
        zip(
            texts(tree, "//dl[@class='figures']//dt"),
            texts(tree, "//dl[@class='figures']//dd"),
            strict=True,
        )
    )
    assert (figures.keys(), figures["articles"]) == (set(HEADLINES), "40")


def test_a_chart_shows_what_its_csv_holds(client):
    [panel] = page(client, "/").xpath("//section[@id='top-software']")
    listed = rows(client, panel.xpath(".//a[.='CSV']/@href")[0])
    assert panel.xpath(".//svg//a/@href") == [row["software"].replace(BASE, "/") for row in listed]
    assert texts(panel, ".//text[@class='figure']") == [row["articles"] for row in listed]
    widths = [float(width[:-1]) for width in panel.xpath(".//rect/@width")]
    most = int(listed[0]["articles"])
    assert widths == pytest.approx([100 * int(row["articles"]) / most for row in listed], abs=0.01)


def test_a_lines_points_stand_at_their_values_on_the_axis(client):
    [panel] = page(client, "/software/spss").xpath("//section[@id='use-over-time']")
    shares = [
        100 * float(row["share"]) for row in rows(client, panel.xpath(".//a[.='CSV']/@href")[0])
    ]
    [top] = [
        float(t.text[:-1])
        for t in panel.xpath(".//text[@text-anchor='end']")
        if float(t.get("y")[:-1]) == 0
    ]
    heights = [top * (1 - float(y[:-1]) / 100) for y in panel.xpath(".//circle/@cy")]
    assert heights == pytest.approx(shares, abs=0.02)
    assert max(shares) > 0


def test_paging_reaches_every_sentence_once(client, sample_graph, select):
    [top, *_] = rows(client, "/queries/top-software.csv")
    path, copied, pages = top["software"].replace(BASE, "/"), [], 0
    while path:
        [panel] = page(client, path).xpath("//section[@id='sentences']")
        copied, pages = copied + panel.xpath(".//@data-copy"), pages + 1
        path = next(
            (urldefrag(urljoin(path, link)).url for link in panel.xpath(".//a[@rel='next']/@href")),
            None,
        )
    assert pages > 1
    assert sorted(copied) == sorted(
        iri
        for (iri,) in select(sample_graph, f"SELECT ?m {{ ?m skg:software <{top['software']}> }}")
    )


def test_an_article_has_each_finding_marked_in_its_sentence(odd_client):
    tree = page(odd_client, "/article/doi/10.5555/plain")
    assert texts(tree, "//mark[@class='software']") == ["SPSS", "MATLAB", "ImageJ"]
    assert texts(tree, "//mark[@data-note='version']")[0] == "22"
    assert texts(tree, "//mark[@class='thanks']") == ["National Science Foundation", "0000001"]
    assert texts(tree, "//blockquote")[0].endswith("in MATLAB R2019a <b>twice</b>.")
    assert tree.xpath("//p[@class='byline']/a/@href") == ["/author/orcid/0000-0002-1825-0097"]
    listed = rows(odd_client, "/article/doi/10.5555/plain?format=csv")
    assert set(tree.xpath("//ul[@class='found']//@data-copy")) < {row["finding"] for row in listed}
    assert {row["section"][:7] for row in listed} == {"Methods", ""}


def test_an_empty_panel_names_the_option_that_fills_it(odd_client):
    [absent] = page(odd_client, "/software/spss").xpath("//section[@id='absent']")
    notes = dict(zip(texts(absent, ".//dt"), texts(absent, ".//dd"), strict=True))
    assert "--ror FILE" in notes["Institutions · Countries"]


def test_suggestions_and_results_agree(client):
    suggested = client.get("/suggest?q=s").json
    assert len(suggested) == 10
    assert [each["url"] for each in suggested] == page(client, "/search?q=s").xpath(
        "//section//li/a/@href"
    )[:10]
    assert client.get("/suggest?q=statistical+pack").json[0]["iri"] == f"{BASE}software/spss"
    assert {each["kind"] for each in client.get("/suggest?kind=funder&kind=journal").json} == {
        "funder",
        "journal",
    }
    assert "No name has" in page(client, "/search?q=zzzz").text_content()
    assert [client.get(f"/suggest?{bad}").status_code for bad in ("kind=x", "q=" + "a" * 501)] == [
        400,
        400,
    ]


def test_every_canned_query_answers_in_every_form(client):
    listed = client.get("/queries.json").json
    assert [each["name"] for each in listed] == list(canned_queries())
    assert len(page(client, "/queries").xpath("//ul[@class='cards']/li")) == len(listed)
    for each in listed:
        path = f"/queries/{each['name']}"
        answer, tree = client.get(f"{path}.json").json, page(client, path)
        assert client.post("/sparql", data={"query": client.get(f"{path}.rq").text}).json == answer
        assert client.get(f"{path}.csv").text.splitlines()[0].split(",") == list(each["columns"])
        assert len(tree.xpath("//tbody/tr")) == len(answer["results"]["bindings"]), path
        assert tree.xpath("//form[@aria-label='Parameters']//@name") == list(each["parameters"])
        if each["chart"] and answer["results"]["bindings"]:
            assert tree.xpath("//svg[@aria-label]"), path


def test_parameters_over_http(client):
    both = rows(client, "/queries/software-share-by-year.csv?software=SPSS&software=matlab&domain=")
    assert {row["software"] for row in both} == {f"{BASE}software/spss", f"{BASE}software/matlab"}
    for suffix in ("", ".csv", ".json", ".rq"):
        assert (
            "--ror"
            in client.get(f"/queries/software-users{suffix}?by=country").headers["Scholarkg-Note"]
        )
        for path, status in (("none", 404), ("top-software", 400)):
            response = client.get(f"/queries/{path}{suffix}?limit=1&limit=2")
            assert (response.status_code, response.mimetype) == (
                status,
                "text/plain" if suffix else "text/html",
            )
    wrong = page(client, "/queries/software-versions?software=SPPS", 400)
    assert "try SPSS" in texts(wrong, "//*[@role='alert']")[0]
    assert wrong.xpath("//input[@name='software']/@value") == ["SPPS"]


def test_a_querys_next_rows_follow_its_first(client):
    first = page(client, "/queries/top-software?limit=3")
    second = page(client, "/queries/top-software" + first.xpath("//a[@rel='next']/@href")[0])
    names = [row["name"] for row in rows(client, "/queries/top-software.csv?limit=6")]
    assert texts(first, "//td[1]") + texts(second, "//td[1]") == names


def test_the_editors_library_comes_packed_or_not(client):
    [path] = page(client, "/editor").xpath("//script[contains(@src, 'yasgui')]/@src")
    packed, plain = client.get(path, headers={"Accept-Encoding": "gzip"}), client.get(path)
    assert (packed.content_encoding, packed.data[:2]) == ("gzip", b"\x1f\x8b")
    assert (plain.content_encoding, plain.mimetype, b"Yasgui" in plain.data) == (
        None,
        "text/javascript",
        True,
    )
