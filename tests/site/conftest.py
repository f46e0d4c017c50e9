from html import escape

import pytest
import scholarkg
from scholarkg.server import create_app

HOSTILE = (
    '=1+1 <script>window.hacked=1</script> "><img src=x onerror=window.hacked=1> {{7*7}} `&amp;`'
)

_ARTICLE = """<article article-type="research-article"><front>
<journal-meta><journal-title-group><journal-title>Journal {text}</journal-title></journal-title-group></journal-meta>
<article-meta><article-id pub-id-type="doi">{doi}</article-id>
<article-categories><subj-group subj-group-type="Discipline"><subject>Subject {text}</subject></subj-group></article-categories>
<title-group><article-title>Synthetic {text}</article-title></title-group>
<contrib-group><contrib contrib-type="author"><contrib-id contrib-id-type="orcid">0000-0002-1825-0097</contrib-id>
<name><surname>{text}</surname><given-names>Synthetic</given-names></name></contrib></contrib-group>
<pub-date pub-type="epub"><year>2020</year></pub-date></article-meta></front>
<body><sec><title>Methods {text}</title>
<p>Where R = 0.8 😀, data were analysed with SPSS version 22 (IBM) and plotted in MATLAB R2019a &lt;b&gt;twice&lt;/b&gt;.</p>
<p>Images were measured with ImageJ. The data are available at https://example.org/{long}.</p></sec></body>
<back><ack><p>This work was supported by the National Science Foundation (grant 0000001).</p></ack></back></article>"""


@pytest.fixture(scope="session")
def hostile():
    return HOSTILE


@pytest.fixture(scope="session")
def odd_graph(tmp_path_factory):
    """Two synthetic articles with markup in their names, and signs in a DOI that IRIs escape."""
    folder = tmp_path_factory.mktemp("odd")
    for number, doi in enumerate(("10.5555/a&lt;1&gt;;2-#?%25+é.ttl", "10.5555/plain")):
        text = _ARTICLE.format(doi=doi, text=escape(HOSTILE), long="long" * 40)
        (folder / f"{number}.xml").write_text(
            text.replace(">Synthetic =", f">Synthetic {number} ="), "utf-8"
        )
    assert scholarkg.build(sorted(folder.iterdir()), folder / "graph", workers=1).articles == 2
    return folder / "graph"


@pytest.fixture(scope="session")
def client_of():
    apps = []

    def client(graph, **options):
        apps.append(create_app(graph, **options))
        return apps[-1].test_client()

    yield client
    for app in apps:
        app.extensions["scholarkg"].close()


@pytest.fixture(scope="session")
def client(client_of, sample_graph):
    return client_of(sample_graph)


@pytest.fixture(scope="session")
def odd_client(client_of, odd_graph):
    return client_of(odd_graph)
