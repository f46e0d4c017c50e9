import socket

import pytest
from scholarkg.errors import ScholarKGError
from scholarkg.extractors.fetch import FetchError, fetch, transport

REAL_INTERVAL = transport.INTERVAL


@pytest.fixture
def out(tmp_path):
    return tmp_path / "new" / "papers"


@pytest.fixture
def run(service, out):
    return lambda query="malaria", limit=None, **more: fetch(
        str(query), out, limit, service=service.url, **more
    )


def files(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("ending", ["absent", "repeated", "empty page"])
def test_a_search_is_paged_to_its_end(service, run, out, ending):
    service.add(*range(1, 8))
    service.page_size, service.last_cursor = 3, ending
    summary = run()
    assert files(out) == [f"PMC{n}.xml" for n in range(1, 8)]
    assert b"<p>PMC5</p>" in (out / "PMC5.xml").read_bytes()
    assert str(summary) == f"Downloaded 7 papers to {out}."


def test_a_search_is_narrowed_to_open_access_and_keeps_its_order(service, run):
    run("malaria OR dengue sort_cited:y")
    assert service.requests[0][2]["query"] == "(malaria OR dengue) AND OPEN_ACCESS:y sort_cited:y"


def test_the_limit_counts_papers_and_not_hits(service, run, out):
    service.add(1, inEPMC="N")
    service.add(*range(2, 9))
    service.faults["PMC2"] = [404]
    progress = []
    summary = run(limit=3, on_progress=lambda *step: progress.append(step))
    assert files(out) == ["PMC3.xml", "PMC4.xml", "PMC5.xml"]
    assert "No open-access full text (2): PMC1, PMC2" in str(summary)
    assert progress[-1] == (3, 3)
    assert not service.asked_for("PMC1") and not service.asked_for("PMC6")


def test_a_preprint_is_saved_under_its_own_id(service, run, out):
    service.add(1, id="PPR77", source="PPR", pmcid=None, pmid=None)
    service.add(2, pmcid="../outside")
    assert run().downloaded == ["PPR77"]
    assert files(out) == ["PPR77.xml"]


def test_a_second_run_fetches_only_what_is_missing(service, run, out):
    service.add(1, 2, 3)
    service.faults["PMC2"] = [503] * 5
    assert run().failed == {"PMC2": "HTTP 503"}
    again = run()
    assert (again.downloaded, again.present) == (["PMC2"], ["PMC1", "PMC3"])
    assert len(service.asked_for("PMC1")) == 1
    assert "2 already there" in str(again)


@pytest.mark.parametrize("fault", [500, 502, 503, "cut", "hang up"])
def test_passing_faults_are_retried(service, run, out, fault):
    service.add(1)
    service.faults.update({"search": [fault], "PMC1": [fault, fault]})
    assert run().downloaded == ["PMC1"]
    assert (out / "PMC1.xml").read_bytes().endswith(b"</article>")


@pytest.mark.parametrize("faults", [["page"], ["cut"] * 5, [403]])
def test_what_is_no_whole_article_is_never_saved(service, run, out, faults):
    service.add(1, 2)
    service.faults["PMC1"] = list(faults)
    assert "Failed; run again to retry (1): PMC1 (" in str(run())
    assert files(out) == ["PMC2.xml"]


def test_retry_after_is_obeyed(service, run):
    service.add(1)
    service.faults["PMC1"] = [429]
    assert run().downloaded == ["PMC1"]
    refused, repeated = service.asked_for("PMC1")
    assert repeated - refused >= 1


def test_requests_and_their_retries_keep_within_the_limits(service, run, monkeypatch):
    monkeypatch.setattr(transport, "INTERVAL", REAL_INTERVAL)
    service.add(*range(1, 10))
    service.faults["PMC2"] = [503] * 3
    service.per_second = 10
    assert run().papers == 9
    assert service.throttled == 0
    assert 60 / REAL_INTERVAL <= 500


def test_a_list_says_what_became_of_each_entry(service, run, out, tmp_path):
    service.add(1, 2, 3)
    service.add(4, pmcid=None, isOpenAccess="N", inEPMC="N")
    service.add(5, isOpenAccess="N")
    entries = ["pmc1", "https://doi.org/10.5555/SYN.2", "30000003", "30000001", "30000004", "PMC5"]
    (tmp_path / "ids").write_text("\n".join([*entries, "10.5555/none", "to do"]))
    assert str(run(tmp_path / "ids")).splitlines() == [
        f"Downloaded 3 papers to {out}.",
        "No open-access full text (2): PMID 30000004, PMC5",
        "Not found in Europe PMC (1): 10.5555/none",
        "Lines with no identifier (1): 8",
    ]


def test_a_long_list_is_looked_up_in_queries_that_the_service_takes(service, run, tmp_path):
    service.add(1, 300)
    (tmp_path / "ids.txt").write_text("\n".join(f"10.5555/syn.{n}" for n in range(1, 301)))
    summary = run(tmp_path / "ids.txt")
    assert (summary.papers, len(summary.not_found)) == (2, 298)
    assert len(service.asked_for("search")) < 10


def test_one_identifier_needs_no_file(service, run):
    service.add(1, 2)
    assert run("https://doi.org/10.5555/syn.2").downloaded == ["10.5555/syn.2"]


def test_no_hits_are_explained(run):
    assert "No open-access paper matches" in str(run())


def test_a_service_that_cannot_be_reached(service, out):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # held, and not listening
        with pytest.raises(ScholarKGError, match=r"cannot reach Europe PMC at http://127.*refused"):
            fetch("malaria", out, 5, service=f"http://127.0.0.1:{closed.getsockname()[1]}")


@pytest.mark.parametrize(
    ("query", "faults", "message"),
    [
        ("malaria", [503] * 5, r"not available \(HTTP 503\)"),
        ("malaria", ["page"], "no search results"),
        ("malaria " * 200, [], "refused the search: .* 1500 characters"),
        ("no such list.csv", [], "no such list.csv: No such file"),
        (" ", [], "give a search"),
    ],
    ids=["outage", "web page", "long query", "missing file", "no query"],
)
def test_errors_name_their_cause(service, run, query, faults, message):
    service.faults["search"] = list(faults)
    with pytest.raises(FetchError, match=message):
        run(query)


def test_an_outage_ends_the_run_and_keeps_what_was_saved(service, run, out):
    service.add(*range(1, 15))
    service.faults.update({f"PMC{n}": [503] * 5 for n in range(2, 15)})
    with pytest.raises(FetchError, match="stopped serving papers"):
        run()
    assert files(out) == ["PMC1.xml"]


def test_a_file_in_place_of_the_folder(service, tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(FetchError, match="taken: File exists"):
        fetch("malaria", tmp_path / "taken", 1, service=service.url)
