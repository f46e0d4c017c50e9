"""The labelled URLs, each as the small text that a user might give, split by paper."""

import csv
import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Literal, TypeVar

from msgspec import Struct

from ..document import Document, Link
from ..readers.formats import read
from ..readers.inputs import Input
from ..references.extractor import ReferenceExtractor
from ..scoring import Part
from .addresses import resource
from .findings import LABELS, ROLES, Label, Role, UrlMention
from .locating import locate

L = TypeVar("L", Link, UrlMention)

_LABELLED = Path(__file__).parent / "model_labelled"
_ACL_LABELS: dict[str, tuple[Label, ...]] = {
    "Method": ("tool",),
    "Material": ("data",),
    "補足資料": ("other",),
    "Mixed": ("tool", "data"),
}
_ACL_ROLES: dict[str, Role] = {
    "Produce": "produced",
    "Use": "used",
    "Extend": "used",
    "Compare": "used",
    "Introduce": "named",
    "Other": "named",
}
_OADS: dict[str, tuple[tuple[Label, ...], tuple[Role, ...]]] = {
    "author-provided-software": (("tool",), ("produced",)),
    "author-provided-dataset": (("data",), ("produced",)),
    "project": (("tool", "data"), ("produced",)),
    "third-party-software": (("tool",), ("used", "named")),
    "third-party-dataset": (("data",), ("used", "named")),
    "general-url": (("other",), ("used", "named")),
}
_CITE = re.compile(r" ?\[Cite(?:_Footnote_(\d+)|_Ref)?\](?: (?=[.,;:)]))?")
_SENTENCE_START = re.compile(r"(?:(?<=[a-z]{3}\. )|(?<=[)\] ]\. ))[a-z](?=[a-z]*,? )")


class Example(Struct):
    corpus: Literal["acl", "oads", "articles"]
    paper: str
    document: Document
    """With its references and their markers found, as the pipeline hands it on."""
    url: str | None
    """OADS does not say which address of a passage it means."""
    labels: tuple[Label, ...]
    roles: tuple[Role, ...]
    """Several where the corpus leaves the choice open."""
    kind: str | None = None
    """The ACL corpus's finer class."""


def part_of(paper: str) -> Part:
    """A fifth of the papers is for testing, and a tenth for development."""
    share = hashlib.sha256(paper.encode()).digest()[0] % 10
    return "test" if share < 2 else "devel" if share == 2 else "train"


def read_examples(corpus: Path, part: Part) -> list[Example]:
    """The passages of the ACL corpus and of OADS."""
    folder = corpus / "urls"
    return [*_acl(folder / "acl-url-citations.csv", part), *_oads(folder / "OADS_Train.json", part)]


def read_model_labelled(corpus: Path, part: Literal["train", "test"]) -> Iterator[Example]:
    """URLs of whole articles from other fields, each known by its file and a digest."""
    with (_LABELLED / f"{part}.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for name, same in groupby(rows, lambda row: row["file"]):
        document = to_document(name, (corpus / name).read_bytes())
        urls = {_digest(resource(link.url)): link.url for link in locate(document)}
        for row in same:
            # An address that is no longer found stays as its digest, and so counts as missed.
            url = urls.get(row["digest"], row["digest"])
            labels = tuple(label for label in LABELS if label in row["labels"])
            roles = tuple(role for role in ROLES if role == row.get("role", role))
            yield Example("articles", name, document, url, labels, roles)


def meant(example: Example, found: Sequence[L]) -> L | None:
    """The address that the example's labels are for, if it is among those found.

    The ACL corpus cuts some addresses short where the text has a space in them.
    """
    if example.url is None:
        return found[0] if len(found) == 1 else None
    wanted = resource(example.url)
    same = [each for each in found if resource(each.url) == wanted]
    longer = [each for each in found if resource(each.url).startswith(wanted)]
    return next(iter(same or longer), None)


def _digest(address: str) -> str:
    return hashlib.sha256(address.encode()).hexdigest()[:10]


def to_document(name: str, data: bytes) -> Document:
    return _reference_extractor()(read(Input(name, data)))


@cache
def _reference_extractor() -> ReferenceExtractor:
    return ReferenceExtractor()


def _acl(path: Path, part: Part) -> Iterator[Example]:
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if part_of(paper := row["citation-id"].split("_")[0]) == part:
                text = _unresolved(row["citation-paragraph"], row["citation-info"])
                yield Example(
                    "acl",
                    paper,
                    to_document("passage.txt", text.encode()),
                    row["url"].strip(),
                    _ACL_LABELS[row["role"]],
                    (_ACL_ROLES[row["function"].split("（")[0]],),
                    row["type"],
                )


def _unresolved(paragraph: str, note: str) -> str:
    """The corpus's tag gives way to what a paper has: a footnote marker, or only the citation."""
    cite = _CITE.search(paragraph)
    if cite and cite[1]:
        marker = f"<sup>{cite[1]}</sup>"
        return f"{_CITE.sub(marker, paragraph)}\n\n{marker} {note.removeprefix(cite[1]).strip()}\n"
    return _CITE.sub("", paragraph) + (f"\n\nReferences\n\n{note}\n" if note else "\n")


def _oads(path: Path, part: Part) -> Iterator[Example]:
    """It names no papers, so a passage stands for its paper."""
    for row in json.loads(path.read_text(encoding="utf-8")):
        # All classes but one are in lower case, which would give that one away.
        text = row["text"].lower()
        if part_of(paper := text[:60]) == part:
            text = re.sub(r"\S+", _with_sentences_parted, text)
            text = _SENTENCE_START.sub(lambda start: start[0].upper(), text)
            document = to_document("passage.txt", text.encode())
            yield Example("oads", paper, document, None, *_OADS[row["label"]])


def _with_sentences_parted(word: re.Match[str]) -> str:
    """OADS joins its sentences with no space."""
    in_address = re.search(r"/|www|\.(?:com|org|edu|gov|net)\b", word[0])
    end = r"(?<=[)\]])" if in_address else r"(?:^|(?<=[)\]])|(?<=[a-z]{3}))"
    return re.sub(rf"{end}\.(?=[a-z])", ". ", word[0])
