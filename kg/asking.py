"""A canned query as a user asks it: by the names of things, of a graph that may lack its data."""

from collections.abc import Mapping
from pathlib import Path

from pyoxigraph import Literal, QueryResultsFormat, QuerySolutions, parse_query_results

from ..errors import ScholarKGError
from ..queries import CannedQuery
from ..queries.parameters import suggest
from .folder import GraphFolder
from .querying import Query, QueryRunner

_PATHS = {
    "software": ("software/",),
    "party": ("organization/", "person/"),
    "funder": ("organization/",),
    "who": ("author/", "organization/ror/", "country/"),
    "artifact": ("resource/",),
    "domain": ("domain/",),
    "journal": ("journal/",),
}
"""For each type of parameter that names a node, how the paths of those nodes start."""
_SUPPLIED_BY = {
    "scimago": "no journal ranks: add them with `scholarkg build --scimago FILE`",
    "icite": "no citation counts: add them with `scholarkg build --icite FILE`",
    "ror": "no institutions or countries: add them with `scholarkg build --ror FILE`",
} | {
    name: f"no {name}: build its papers again without --only, or with `--only {name}`"
    for name in ("software", "urls", "acknowledgements", "references")
}


def bound(runner: QueryRunner, query: CannedQuery, values: Mapping[str, object]) -> str:
    """The SPARQL, with each name replaced by the path of the node that it means.

    Raises ScholarKGError, with the nearest valid ones, if a parameter or a name is unknown.
    """
    given = {name: query.parameter(name).texts(name, value) for name, value in values.items()}
    for name, parameter in query.parameters.items():
        if parameter.type == "document_type" and name in given:
            given[name] = [_document_type(runner, given[name][0])]
        elif parameter.type in _PATHS and name not in given:
            # A default gives no rows where it names nothing.
            if found := _named(runner, parameter.type, str(parameter.default)):
                given[name] = [found[0][0]]
        elif parameter.type in _PATHS:
            try:
                paths = (_path(runner, parameter.type, text) for text in given[name])
                given[name] = list(dict.fromkeys(paths))
            except _NameError:
                if not lacking(runner.folder, query, values):  # else no name could have rows
                    raise
    if all(given.get(name, ["all"]) != ["all"] for name in ("domain", "journal")):
        raise ScholarKGError("give a domain or a journal, not both")
    return query.bind(given)


def lacking(folder: GraphFolder, query: CannedQuery, values: Mapping[str, object]) -> str | None:
    """What the graph lacks for this question, and the option that supplies it."""
    needs = set(query.needs)
    for name, parameter in query.parameters.items():
        texts = (
            parameter.texts(name, values.get(name, parameter.default)) if parameter.needs else ()
        )
        needs.update(parameter.needs[text] for text in texts if text in parameter.needs)
    missing = sorted(needs.intersection(_SUPPLIED_BY).difference(folder.about().supplied))
    return " ".join(f"The graph has {_SUPPLIED_BY[name]}." for name in missing) or None


class _NameError(ScholarKGError):
    pass


def _path(runner: QueryRunner, kind: str, text: str) -> str:
    found = _named(runner, kind, text)
    if len(found) > 1:
        listed = ", ".join(f"{path} (articles: {articles})" for path, articles in found[:10])
        raise ScholarKGError(f"several have the name {text!r}: choose from {listed}")
    return found[0][0] if found else _loosely(runner.folder.current(), kind, text)


def _named(runner: QueryRunner, kind: str, text: str) -> list[tuple[str, str]]:
    """The path and the articles of each node with just this name, the most articles first."""
    if kind in ("domain", "journal") and text.lower() == "all":
        return [("all", "")]
    handle = Literal(text.removeprefix(runner.folder.manifest().base_iri))
    spelling = Literal(" ".join(text.lower().split()))
    sparql = f"""SELECT DISTINCT ?path ?articles {{
        {{ ?node scholarkg:handle {handle} }} UNION {{ ?node skos:hiddenLabel {spelling} }}
        ?node scholarkg:handle ?path ; scholarkg:articles ?articles
    }} ORDER BY DESC(?articles) ?path"""
    solutions = parse_query_results(runner.run(Query(sparql)).body, QueryResultsFormat.JSON)
    assert isinstance(solutions, QuerySolutions)
    found = ((row[0].value, row[1].value) for row in solutions)
    return [each for each in found if each[0].startswith(_PATHS[kind])]


def _loosely(generation: Path, kind: str, text: str) -> str:
    from .similar import similar_names  # Its libraries take longer to load than a query to run.

    same, nearest = similar_names(generation, _PATHS[kind], text)
    if len(same) == 1:
        return same[0]
    hint = f": try {', '.join(nearest)}" if nearest else ""
    noun = {"party": "funder or person", "who": "author, institution or country"}.get(kind, kind)
    raise _NameError(f"the graph has no {noun} {text!r}{hint}")


def _document_type(runner: QueryRunner, text: str) -> str:
    known = ["all", "counted", *runner.folder.about().document_types]
    for each in known:
        if "-".join(each.lower().split()) == "-".join(text.lower().replace("_", " ").split()):
            return each
    raise ScholarKGError(f"the graph has no document type {text!r}: {suggest(text, known)}")
