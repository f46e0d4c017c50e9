import gzip
import tempfile
from io import BytesIO

import psutil
import pytest
from lxml import html
from scholarkg.kg.web import trial
from werkzeug.test import EnvironBuilder


@pytest.fixture(scope="module")
def own(client_of, odd_graph):
    """A server of its own, as it counts the texts that it is sent."""
    return client_of(odd_graph)


def marked(response, layer):
    return [
        mark.text
        for mark in html.fromstring(response.text).xpath(
            f"//section[@id='marked']//mark[@class='{layer}']"
        )
    ]


def test_the_example_shows_all_four_extractors_and_the_signal(own):
    [text] = html.fromstring(own.get("/try?example").text).xpath("//textarea/text()")
    response = own.post("/try", data={"text": text.replace("\n", "\r\n")})
    assert {"R", "DESeq2", "SPSS"} <= set(marked(response, "software"))
    assert "https://example.org/synthetic/reef-data" in marked(response, "url")
    assert "National Science Foundation" in marked(response, "thanks")
    assert [each[:7] for each in marked(response, "reference")] == ["1. Lang", "2. Love"]
    tree = html.fromstring(response.text)
    assert (
        " ".join(each.text_content() for each in tree.xpath("//div[@class='paper']//p")).split()
        == text.split()
    )
    strengths = [
        max(int(point.split(",")[0]) for point in points.split())
        for points in tree.xpath("//div[@class='paper']//@points")
    ]
    assert strengths[0] < 50 < strengths[-1]
    assert response.headers["Cache-Control"] == "no-store"


def test_a_large_file_touches_no_disk_and_finds_the_worker_warm(own, sample, monkeypatch, tmp_path):
    own.post("/try", data={"text": "We used SPSS."})
    paper = (sample / "synthetic-01.xml").read_bytes() + b" " * 6_000_000
    request = EnvironBuilder(
        "/try", method="POST", data={"file": (BytesIO(paper), "a.xml")}
    ).get_environ()
    before = set(psutil.Process().children())
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    response = own.open(request)
    assert (response.status_code, bool(marked(response, "software"))) == (200, True)
    assert set(psutil.Process().children()) <= before


@pytest.mark.parametrize(
    ("data", "status", "told"),
    [
        ({"text": " "}, 400, "paste some text"),
        ({"file": (b"%PDF-1.4 broken", "<b>.pdf")}, 400, "&lt;b&gt;.pdf: "),
        (
            {"file": (gzip.compress(b"word " * 200_000), "long.txt.gz")},
            400,
            "more than 500,000 characters",
        ),
        (
            {
                "file": (
                    b"<pmc-articleset>"
                    + b"<article><body><p>Text.</p></body></article>" * 2
                    + b"</pmc-articleset>",
                    "two.xml",
                )
            },
            400,
            "several papers",
        ),
        ({"file": (b" " * (trial.UPLOAD_BYTES + 1), "huge.txt")}, 413, "25 MB"),
    ],
)
def test_what_cannot_be_read_is_told(own, data, status, told):
    sent = {
        name: (BytesIO(value[0]), value[1]) if name == "file" else value
        for name, value in data.items()
    }
    response = own.post("/try", data=sent)
    assert (response.status_code, response.mimetype, told in response.text) == (
        status,
        "text/html",
        True,
    )


def test_limits_of_time_and_rate(client_of, odd_graph, monkeypatch):
    monkeypatch.setattr(trial, "SECONDS", 0.01)
    monkeypatch.setattr(trial, "PER_MINUTE", 2)
    client = client_of(odd_graph)
    *stopped, refused = (client.post("/try", data={"text": "We used SPSS."}) for _ in range(3))
    assert all("took more than 0.01 seconds" in response.text for response in stopped)
    assert (refused.status_code, 0 < int(refused.headers["Retry-After"]) <= 61) == (429, True)


@pytest.mark.parametrize("headers", [{}, {"Sec-Fetch-Site": "cross-site"}])
def test_another_site_may_not_post_even_if_it_may_read(client_of, odd_graph, headers):
    client = client_of(odd_graph, allow_origins=["https://other.example"])
    response = client.post(
        "/try",
        data={"text": "We used SPSS."},
        headers={"Origin": "https://other.example", **headers},
    )
    assert (response.status_code, "own form" in response.text) == (403, True)


def test_it_is_off_on_a_published_server(client_of, odd_graph, own):
    client = client_of(odd_graph, private=False)
    assert (
        client.get("/try").status_code
        == client.post("/try", data={"text": "We used SPSS."}).status_code
        == 403
    )
    assert ('href="/try"' in own.get("/").text, 'href="/try"' in client.get("/").text) == (
        True,
        False,
    )
