"""Where the other corpora's guidelines differ from SoMeSci's, which are ours."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from ..spans import Layer
from .corpora import UNSURE, Paper
from .labels import NAME, Annotation

# Written from general knowledge and the training part of SoFAIR.
_OPERATING_SYSTEMS = """windows|linux|gnu/linux|unix|ubuntu|debian|centos|fedora|red ?hat|android
|ios|mac|macintosh|mac ?os(?: ?x)?|os ?x|solaris|freebsd|ms-dos"""
_DATABASES = """scopus|pubmed(?: central)?|medline|embase|cinahl|psyc?h?info|cochrane(?: library)?
|(?:isi )?web of (?:science|knowledge)|wos|proquest|ebsco(?:host)?|jstor|science ?direct
|google scholar|crossref|orcid|ensembl|uniprot(?:kb)?|swiss-?prot|refseq|genbank|ncbi|geo|sra
|gisaid|encode|msigdb|kegg|reactome|gene ontology|string|pdb|protein data bank|pfam|interpro|silva
|pride|gbif|tcga|gtex|gnomad|dbsnp|clinvar|omim|pubchem|chembl|drugbank|imagenet|wordnet
|complex portal|compustat|datastream|europeana|wikidata|dbpedia"""
_PLATFORMS = """facebook|twitter|instagram|youtube|whatsapp|tiktok|linkedin|myspace|reddit|tumblr
|flickr|pinterest|snapchat|telegram|wechat|weibo|hyves(?:\\.nl)?|skype|zoom|wikipedia|google
|google (?:search|docs|drive|maps|books|forms|trends)|yahoo|bing|baidu|amazon|ebay|netflix|spotify
|airbnb|uber|github|gitlab|bitbucket|sourceforge|zenodo|figshare|dryad|dataverse|osf|researchgate
|(?:a|bio|med)rxiv|wayback machine|archive-it|(?:amazon )?mechanical turk|mturk|dropbox"""
OPERATING_SYSTEM = re.compile(rf"\b(?:{_OPERATING_SYSTEMS})\b".replace("\n", ""), re.IGNORECASE)
DISPUTED = re.compile(
    f"{_OPERATING_SYSTEMS}|{_DATABASES}|{_PLATFORMS}".replace("\n", ""), re.IGNORECASE
)
"""Operating systems, databases and web platforms: software in some corpora and not in others."""

_MORE_THAN_A_NAME = re.compile(r"\(|\s(?:package|software|program|for Windows)\b", re.IGNORECASE)


def leading_developers(papers: Iterable[Paper]) -> re.Pattern[str]:
    """Matches the makers that SoMeSci sets apart from a name, as in "GraphPad Prism"."""
    makers = {
        first.of(paper.text)
        for paper in papers
        for first, second in pairwise(paper.annotations)
        if (first.label, second.label) == ("Developer", NAME) and second.start == first.end + 1
    }
    names = "|".join(map(re.escape, sorted(makers - {"SPSS", "SAS"}, reverse=True)))
    return re.compile(f"({names}) (?=[^\\W\\d])", re.IGNORECASE)


def harmonized(paper: Paper, developers: re.Pattern[str]) -> Paper:
    """`paper` with our name boundaries, and with no claim where the guidelines disagree."""
    annotations = [new for old in paper.annotations for new in _ours(paper.text, old, developers)]
    marked = Layer(annotations)
    repeats = "|".join(re.escape(name.of(paper.text)) for name in paper.names()) or "(?!)"
    # A name marked once and then passed over is more often an oversight than another meaning.
    for pattern in (OPERATING_SYSTEM, re.compile(rf"\b(?:{repeats})\b")):
        unsure = (Annotation(*found.span(), UNSURE) for found in pattern.finditer(paper.text))
        marked = Layer([*marked.spans, *(s for s in unsure if not marked.overlapping(s))])
    return Paper(paper.id, paper.text, marked.spans)


def _ours(text: str, span: Annotation, developers: re.Pattern[str]) -> Iterator[Annotation]:
    name = span.of(text)
    if span.label != NAME:
        yield span
    elif DISPUTED.fullmatch(name) or _MORE_THAN_A_NAME.search(name):
        yield Annotation(span.start, span.end, UNSURE)
    elif maker := developers.match(name):
        yield Annotation(span.start, span.start + maker.end(1), "Developer")
        yield Annotation(span.start + maker.end(), span.end, NAME)
    else:
        yield span
