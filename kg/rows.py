"""What each record adds to the tables."""

from pyoxigraph import NamedNode

from ..extractors.record import Record
from ..extractors.software.labels import PLUG_IN
from .identity import digest, title_key
from .linking.names import maker_key, name_key
from .mapper.articles import phrase_iri
from .mapper.terms import one_line
from .tables import Tables


def add_rows(tables: Tables, node: NamedNode, identifiers: list[str], record: Record) -> None:
    article, about = node.value, record.metadata
    tables.add("articles", article, title_key(about.title), about.date and int(about.date[:4]))
    for identifier in identifiers:
        tables.add("identifiers", article, identifier)
    if journal := about.journal:
        key = journal.title and name_key(journal.title)
        tables.add(
            "issues", article, journal.title, key, journal.issn, journal.eissn, journal.publisher
        )
    _add_software(tables, node, record)
    _add_references(tables, article, record)


def _add_software(tables: Tables, node: NamedNode, record: Record) -> None:
    article = node.value
    for mention in record.software:
        key, spelling = name_key(mention.text), one_line(mention.text)
        iri = phrase_iri(node, mention).value
        tables.add("mentions", article, iri, key, spelling, mention.mention_type)
        tables.add("facts", article, key, "Name", spelling, spelling)
        tables.add("facts", article, key, "Type", mention.software_type, mention.software_type)
        for detail in mention.details:
            value = one_line(detail.text)
            if detail.kind != "Citation":
                same = {"Developer": maker_key, "License": name_key}.get(detail.kind, str)
                tables.add("facts", article, key, detail.kind, same(value), value)
            for reference in detail.references:
                tables.add("citing_details", article, phrase_iri(node, detail).value, reference)
    for relation in record.relations:
        if relation.kind == PLUG_IN:
            plug_in, host = name_key(relation.source.text), name_key(relation.target.text)
            tables.add("facts", article, host, "PlugIn", plug_in, None)
            tables.add("facts", article, plug_in, "Host", host, None)


def _add_references(tables: Tables, article: str, record: Record) -> None:
    for reference in record.references:
        if work := reference.work:
            text = one_line(reference.of(record.text))
            tables.add(
                "refs",
                article,
                reference.id,
                work.doi,
                work.pmid,
                work.title or text[:300],
                title_key(work.title),
                work.year,
                # With nothing else to go by, only what is described in the same words is the same.
                digest(repr((work.authors, name_key(work.title), work.year, work.pages)).encode())
                if work.title and work.authors
                else digest(text.encode()),
            )
