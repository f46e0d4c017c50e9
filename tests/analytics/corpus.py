"""A corpus as plain objects, from its records and registry files.

The graph gives only what linking and matching decide, which have their own tests: the entity of
each mention and its label, the journal of each article, the institution and country of each
affiliation, and what each article cites.
"""

import csv
import re
import sqlite3
import zlib
from collections import Counter, defaultdict
from contextlib import closing
from functools import cache
from types import SimpleNamespace

import msgspec
from scholarkg.extractors.record import Record
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.registries.asjc import category_named

NOTICES = {
    "correction",
    "retraction",
    "partial-retraction",
    "expression-of-concern",
    "editorial",
    "erratum",
    "addendum",
}


class Node(SimpleNamespace):
    __hash__, __eq__ = object.__hash__, object.__eq__


def one_line(text):
    return " ".join(text.split())


def grouped(pairs):
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups


def ventile(value, population):
    return 20 * sum(other < value for other in population) // len(population) + 1


class Corpus:
    def __init__(self, graph, registries, select):
        self.graph, self.base = graph, GraphFolder(graph).manifest().base_iri
        self.label = dict(select(graph, "SELECT ?a ?b { ?a rdfs:label ?b }"))
        self.linked = cache(lambda path: grouped(select(graph, f"SELECT ?a ?b {{ ?a {path} ?b }}")))
        self.triples = select(graph, "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }")[0][0]
        with closing(sqlite3.connect(GraphFolder(graph).records)) as db:
            packed = db.execute("SELECT record FROM records").fetchall()
        records = [msgspec.json.decode(zlib.decompress(each), type=Record) for (each,) in packed]
        self.articles = sorted(map(self._article, records), key=lambda a: a.iri)
        self.newest = max(a.year for a in self.articles if a.year)
        cited = Counter(
            other
            for a in self.articles
            for other in self.linked("schema:citation")[a.iri]
            if other != a.iri
        )
        for a in self.articles:
            a.citations = {"corpus": cited[a.iri], "icite": None}
        self._add_scimago(registries.get("scimago", []))
        self._add_icite(registries.get("icite"))

    def one(self, path, node):
        return next(iter(self.linked(path)[node]), None)

    def _article(self, record):
        about = record.metadata
        kind = "doi" if about.doi else "pmcid" if about.pmcid else "pmid"
        iri = self.one(f"^datacite:{kind}", getattr(about, kind))
        a = Node(iri=iri, record=record, title=about.title, date=about.date, type=about.type)
        a.year = int(about.date[:4]) if about.date else None
        a.body, a.journal = record.has_body, self.one("dct:isPartOf", iri)

        def found(kind, each, path):
            node = f"{iri}/{kind}/{each.start}-{each.end}"
            fields = msgspec.structs.asdict(each) | {"sentence": each.sentence.of(record.text)}
            return Node(**fields, iri=node, article=a, entity=self.one(path, node))

        a.mentions = [found("mention", each, "skg:software") for each in record.software]
        thanked = [
            found("acknowledgement", each, "scholarkg:party|scholarkg:grant")
            for each in record.acknowledged
        ]
        a.thanks = [each for each in thanked if each.kind != "grant"]
        a.grants = [each for each in thanked if each.kind == "grant"]
        for grant in a.grants:
            grant.funder = next((t.entity for t in a.thanks if t.start == grant.funder), None)
        a.urls = [
            found("url", each, "scholarkg:resource") for each in record.urls if not each.citation
        ]
        named = {m.start: m for m in a.mentions}
        plugged = (each for each in record.relations if each.kind == "PlugIn_of")
        pairs = [(named[r.target.start].entity, named[r.source.start].entity) for r in plugged]
        a.plugins = [(host, plugin) for host, plugin in pairs if host != plugin]
        places = "scholarkg:byline/schema:affiliation/schema:"
        parents = self.linked(f"{places}parentOrganization")[iri]
        a.who = {
            "author": {f"{self.base}author/orcid/{x.orcid}" for x in about.authors if x.orcid},
            "institution": {each for each in parents if "/ror/" in each},
            "country": set(self.linked(f"{places}addressCountry")[iri]),
        }
        return a

    def _add_scimago(self, files):
        """Gives each article its domains, and the ventile of its journal within each."""
        rows = defaultdict(list)
        for file in files:
            year = int(re.search(r"\d{4}", file.name)[0])
            for row in csv.DictReader(file.read_text("utf-8-sig").splitlines(), delimiter=";"):
                for issn in row["Issn"].split(", "):
                    rows[issn].append((year, row))
        domains, sjr = defaultdict(set), defaultdict(dict)
        for a in (a for a in self.articles if a.journal):
            journal = a.record.metadata.journal
            for issn in filter(None, (journal.issn, journal.eissn)):
                for year, row in rows[issn.replace("-", "")]:
                    domains[a.journal] |= _areas(row)
                    if row["SJR"]:
                        sjr[a.journal][year] = float(row["SJR"].replace(",", "."))
        for a in self.articles:
            own = domains[a.journal] if files else set(a.record.metadata.subjects)
            a.in_scimago = bool(domains[a.journal])
            a.domains, a.ranks = own or {"Unclassified"}, {}
            if ranked := sjr.get(a.journal):
                year = min(ranked, key=lambda y: (abs(y - (a.year or 9999)), y))
                for domain in own:
                    peers = [
                        by[year] for j, by in sjr.items() if year in by and domain in domains[j]
                    ]
                    a.ranks[domain] = ventile(ranked[year], peers)

    def _add_icite(self, file):
        counts = {}
        for row in csv.DictReader(file.read_text("utf-8").splitlines() if file else ()):
            counts[row["pmid"]] = counts[row["doi"].lower()] = int(row["citation_count"])
        for a in self.articles:
            about = a.record.metadata
            a.citations["icite"] = counts.get(about.pmid, counts.get(about.doi))

    def named(self, name, kinds):
        """The node of these kinds that has this name."""
        starts = tuple(f"{self.base}{kind}/" for kind in kinds)
        nodes = self.linked("^skos:hiddenLabel")[name.lower()]
        return next((node for node in nodes if node.startswith(starts)), None)

    def chosen(self, domain="all", journal="all", years="all", document_type="all", body=False):
        """The articles that these parameters leave."""
        body = body or document_type == "counted"
        first, _, last = str(years).partition("-")
        return [
            a
            for a in self.articles
            if domain in ("all", *a.domains)
            and (journal == "all" or journal in self._names_of(a))
            and (years == "all" or int(first) <= (a.year or 0) <= int(last or first))
            and (
                a.type not in NOTICES
                if document_type == "counted"
                else document_type in ("all", a.type)
            )
            and (a.body or not body)
        ]

    def shared(self, document_type="counted", **filters):
        """The articles that a share is taken over."""
        return self.chosen(document_type=document_type, body=True, **filters)

    def _names_of(self, a):
        issns = self.linked("bibo:issn|bibo:eissn")[a.journal]
        return [self.label.get(a.journal), *issns]


def _areas(row):
    if "Areas" in row:
        return set(row["Areas"].split("; "))
    categories = re.sub(r"\(Q\d\)", "", row["Categories"]).split(";")
    return {category_named(each.strip())[1] for each in categories}
