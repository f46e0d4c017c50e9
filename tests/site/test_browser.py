"""The served site in headless Chromium. No test may log an error or ask another host."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright")
expect = playwright.expect
expect.set_options(timeout=30_000)


@contextmanager
def serving(graph):
    arguments = [
        Path(sys.executable).with_name("scholarkg"),
        "serve",
        "--graph",
        graph,
        "--port",
        "0",
    ]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or pytest.skip(
        "needs Chromium: install the package chromium"
    )
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def site(browser, sample_graph):
    with serving(sample_graph) as address:
        yield address


@pytest.fixture(scope="module")
def odd_site(browser, odd_graph):
    with serving(odd_graph) as address:
        yield address


@pytest.fixture
def page(browser):
    context, faults = browser.new_context(permissions=["clipboard-read", "clipboard-write"]), []
    page = context.new_page()
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on(
        "request", lambda r: re.match(r"http://127\.0\.0\.1:|data:", r.url) or faults.append(r.url)
    )
    yield page
    context.close()
    assert faults == []


def test_suggestions_by_keyboard(page, site):
    page.goto(site + "queries")
    page.keyboard.press("/")
    page.keyboard.type("statistical pa")
    options = page.get_by_role("option")
    expect(options).to_have_text([re.compile("SPSS")])
    page.keyboard.press("Escape")
    expect(options).to_have_count(0)
    page.keyboard.type("c")
    expect(options).to_have_count(1)
    page.keyboard.press("ArrowDown")
    expect(options).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Enter")
    expect(page).to_have_url(site + "software/spss")


def test_a_form_suggests_and_takes_several(page, site):
    page.goto(site + "queries/software-share-by-year")
    page.get_by_label("Software", exact=True).fill("SPSS; matl")
    page.get_by_role("listbox").get_by_role("option").first.click()
    page.get_by_role("button", name="Ask").click()
    expect(page.locator(".legend li")).to_have_text(
        [re.compile("matlab", re.I), re.compile("SPSS")]
    )


def test_a_mentions_iri_is_copied(page, site):
    page.goto(site + "software/spss")
    page.locator("#sentences .copy").first.click()
    expect(page.get_by_role("status")).to_have_text("Copied")
    assert re.fullmatch(
        r"https://scholarkg\.example\.org/article/.+/mention/\d+-\d+",
        page.evaluate("navigator.clipboard.readText()"),
    )


def test_a_panel_opens_in_the_editor_and_its_rows_lead_back(page, site):
    page.goto(site)
    first = page.locator("#top-software svg a").first.get_attribute("href")
    page.locator("#top-software").get_by_role("link", name="SPARQL").click()
    expect(page.locator(".yasr tbody tr")).to_have_count(8)
    expect(page.locator(".yasr a.iri").first).to_have_attribute("href", first)
    page.reload()
    expect(page.locator(".yasr tbody tr")).to_have_count(8)
    expect(page.locator(".yasgui .tab")).to_have_count(1)


def test_the_editor_completes_our_terms_and_runs(page, site):
    page.goto(site + "editor")
    page.locator(".yasqe .CodeMirror").click()
    page.keyboard.press("Control+A")
    page.keyboard.type("SELECT (COUNT(*) AS ?n) { ?a a schema:", delay=10)
    expect(page.locator(".yasqe .CodeMirror")).to_contain_text(
        "PREFIX schema: <http://schema.org/>"
    )
    page.keyboard.type("Scho", delay=10)
    expect(page.locator(".CodeMirror-hint")).to_have_text(["schema:ScholarlyArticle"])
    page.keyboard.press("Enter")
    page.keyboard.type(" }")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".yasr tbody")).to_contain_text('"40"')


def test_a_shared_link_cannot_name_another_endpoint(page, site):
    page.goto(site + f"editor#query=SELECT%20(6*7%20AS%20%3Fn)%20%7B%7D&endpoint={site}elsewhere")
    expect(page.locator(".yasr tbody")).to_contain_text('"42"')


def test_hostile_names_stay_text_and_fit_a_phone(page, odd_site, hostile):
    page.set_viewport_size({"width": 360, "height": 740})
    paths = [
        "search?q=script",
        "queries/list-articles",
        "editor/list-articles",
        "software/spss",
        "",
    ]
    kinds = "kind=article&kind=journal&kind=domain&kind=author"
    paths += [hit["url"][1:] for hit in page.request.get(f"{odd_site}suggest?{kinds}").json()]
    assert len(paths) == 10
    for path in paths:
        page.goto(odd_site + path)
        expect(page.locator("main")).to_contain_text("<script>window.hacked=1</script>")
        assert page.evaluate(
            "[window.hacked, document.querySelector('main img, main script')]"
        ) == [None, None]
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    page.get_by_role("combobox").fill("synthetic 1 script")
    expect(page.get_by_role("option").last).to_contain_text(hostile)


def test_no_page_scrolls_sideways_on_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    paths = [
        "",
        "search",
        "queries",
        "queries/completeness-by-domain",
        "vocab/",
        "void",
        "try",
        "editor",
        "software/spss?triples",
    ]
    for kind in ("software", "funder", "person", "artifact", "domain", "article"):
        paths.append(page.request.get(f"{site}suggest?kind={kind}").json()[0]["url"][1:])
    for path in paths:
        assert page.goto(site + path).ok
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


def test_a_file_is_tried(page, site, sample):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(site + "try")
    large = (sample / "synthetic-01.xml").read_bytes() + b" " * 6_000_000
    file = {"name": "large.xml", "mimeType": "text/xml", "buffer": large}
    page.get_by_label("Or choose one file").set_input_files(file)
    page.get_by_role("button", name="Find what").click()
    expect(page.locator("#marked mark.software").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
