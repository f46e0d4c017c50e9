"""The R script and the notebook that repeat the SoftwareKG study."""

import json
import re
from collections import Counter

import numpy as np
import pandas as pd
import pytest
import scholarkg
from scholarkg.benchmarks.generated import build_generated
from scholarkg.kg.client import open

FIGURES = ["6", "7", "8", "9", "10a", "10b", "11", "12", "13", "14"]


@pytest.fixture(scope="module")
def enriched(tmp_path_factory):
    graph = tmp_path_factory.mktemp("enriched") / "graph"
    build_generated(graph, 200)
    return graph


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """One paper with no date, journal or software."""
    folder = tmp_path_factory.mktemp("bare")
    (folder / "paper.txt").write_text("This synthetic note reports nothing.")
    scholarkg.build([folder / "paper.txt"], folder / "graph", only=["software"])
    return folder / "graph"


@pytest.fixture(params=["R", "notebook"])
def study(request, examples, serving, tmp_path, monkeypatch):
    """Runs the study against a server. Gives what each step printed, and the figures drawn."""

    def in_r(url):
        folder = tmp_path / "100% new"
        printed = request.getfixturevalue("rscript")(examples / "software_study.R", url, folder)
        return printed, len(list(folder.glob("*.png")))

    def in_notebook(url):
        nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
        monkeypatch.setenv("SCHOLARKG_GRAPH", url)
        monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
        notebook = nbformat.read(examples / "software_study.ipynb", 4)
        nbclient.execute(notebook, cwd=tmp_path, timeout=300)
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        assert not [o.text for o in outputs if o.get("name") == "stderr" and "Warning" in o.text]
        printed = "".join(o.get("text") or o.data["text/plain"] + "\n" for o in outputs)
        return printed, sum("image/png" in output.get("data", {}) for output in outputs)

    def run(graph):
        with serving(graph) as url:
            printed, figures = (in_r if request.param == "R" else in_notebook)(url)
        return dict(step.split("\n", 1) for step in printed.split("## ")[1:]), figures

    return run


def skipped(steps):
    return {title: text for title, text in steps.items() if text.startswith("Skipped")}


def numbers(text):
    return {name: float(value) for name, value in re.findall(r"(\w+) = ([-+.e\d]+)", text)}


def articles_with_software(graph, by):
    """One row for each article, where the study has one for each group of like articles."""
    with open(graph) as opened:
        rows = pd.concat(
            opened.run("software-count-distribution", by=by, domain=domain).assign(domain=domain)
            for domain in opened.run("articles-by-domain", limit=30).domain
        ).reset_index()
    rows = rows.loc[rows.index.repeat(rows.articles)].query("software > 0")
    return rows.astype({"level": float, "software": float})


def test_an_enriched_graph_gives_the_whole_study(study, enriched):
    formulas = pytest.importorskip("statsmodels.formula.api")
    steps, figures = study(enriched)
    assert not skipped(steps)
    assert figures == len(FIGURES)
    assert Counter(re.findall(r"(?:Figure|Table) \w+", " ".join(steps))) == Counter(
        [f"Figure {n}" for n in FIGURES] + [f"Table {n}" for n in (10, 11, 12, 13, 13)]
    )
    for _, name, *_ in scholarkg.query(enriched, "software-summary", limit=10).rows:
        assert name in steps["Table 10. The most frequent software"]

    for by in ("year", "journal-rank", "citations"):
        rows = articles_with_software(enriched, by).dropna(subset="level")
        rows = rows.groupby("domain").filter(lambda domain: domain.level.nunique() > 1)
        model = formulas.ols("np.log2(software) ~ 0 + domain + domain:level", rows).fit()
        shares = rows.domain.value_counts(normalize=True).sort_index().to_numpy()
        slope = model.t_test(np.r_[0 * shares, shares])
        found = numbers(steps[f"Model: log2(software) ~ {by} * domain"])
        assert found.pop("p") == pytest.approx(slope.pvalue.item(), rel=0.01)
        expected = slope.effect.item(), slope.sd.item(), model.rsquared, len(rows), len(shares)
        assert list(found.values()) == pytest.approx(expected, rel=1e-4)

    model = formulas.ols("software ~ domain", articles_with_software(enriched, "year")).fit()
    anova = re.match(r"F\((\d+), (\d+)\) = ([^,]+)", steps["ANOVA: software ~ domain"]).groups()
    assert list(map(float, anova)) == pytest.approx(
        [model.df_model, model.df_resid, model.fvalue], rel=1e-4
    )


def test_steps_that_need_a_registry_name_its_option(study, sample_graph):
    steps, figures = study(sample_graph)
    assert figures == len(FIGURES) - 4
    needy = {title: text for title, text in steps.items() if re.search("rank|citations", title)}
    assert len(needy) == 6
    for title, text in needy.items():
        assert re.match(f"Skipped: .*{'--scimago' if 'rank' in title else '--icite'}", text)


def test_a_graph_with_next_to_nothing_runs_to_the_end(study, bare):
    steps, figures = study(bare)
    assert [title[:8] for title in steps if title not in skipped(steps)] == ["Figure 9"]
    assert (len(steps), figures) == (19, 1)


def test_the_notebook_is_stored_without_outputs(examples):
    cells = json.loads((examples / "software_study.ipynb").read_text("utf-8"))["cells"]
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)
