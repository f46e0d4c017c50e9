"""A Document's acknowledgements: the passages, who is thanked in them, and who paid."""

from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path

from ..document import Document
from ..spans import Span
from .awards import Listed, identify, with_stated, written_awards
from .boundaries import acronym_of
from .classes import organization_class
from .disclosures import has_disclosures, without_disclosures
from .findings import Acknowledged, Passage
from .gazetteer import Gazetteer
from .grants import funder_of
from .labels import BODIES, GRANT, PERSON, Name
from .names import NameFinder
from .passages import PassageFinder
from .repairs import repaired
from .roles import affiliation_of, credits_nobody, gives_thanks, is_thanked, names_author
from .statements import Statement, on_one_line, statements
from .support import ordered, support_in, support_of

WEIGHTS = Path(__file__).parent / "weights"
_START = attrgetter("start")


class AcknowledgementExtractor:
    """Loads the models once; call it on each document."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        self.find_passages = PassageFinder(weights)
        self._tag = NameFinder(weights)
        self._gazetteer = Gazetteer.load(weights / "gazetteer.json.gz")

    def __call__(self, document: Document) -> tuple[list[Passage], list[Acknowledged]]:
        """Both in the order of the text. A passage that credits nobody is left out."""
        passages, listed = [], Listed()
        written = written_awards(document)
        for span in self.find_passages(document):
            if any(span.overlaps(award.span) for award in written):
                continue
            sentences = self._credits(document, span)
            thanked = [
                each
                for previous, sentence in zip([None, *sentences], sentences, strict=False)
                for each in _acknowledged(document, sentence, previous)
            ]
            support = {kind for each in thanked for kind in each.support}
            support.update(*map(support_in, sentences))
            if thanked or support or any(map(gives_thanks, sentences)):
                passages.append(Passage(span.start, span.end, ordered(support)))
            listed.add(thanked)
        for award in written:
            passages.append(Passage(award.span.start, award.span.end, ["financial"]))
            listed.add(_not_yet_listed(document.text, award, listed))
        # TEI's awards are themselves a tagger's guesses.
        identify(listed, document.awards, tie=document.format == "jats")
        found = listed.all
        funders = {each.start for each in found}
        for each in found:
            each.funder = each.funder if each.funder in funders else None
        return sorted(passages, key=_START), sorted(found, key=_START)

    def read(self, document: Document, passage: Span) -> list[Statement]:
        """The sentences of a passage with all that they name, thanked or not."""
        text = document.text
        names = repaired(text, passage, self._tag(text, passage))
        names = [each for name in names for each in self._gazetteer.checked(text, name)]
        if document.format == "jats":
            names = with_stated(text, passage, names, document.awards)
        return list(statements(text, passage, names))

    def _credits(self, document: Document, passage: Span) -> list[Statement]:
        """The sentences of a passage that may credit someone with this work."""
        untagged = list(statements(document.text, passage, []))
        # Most funding statements end in a disclaimer, which would only cost the tagger time.
        ends = (each.span.end for each in untagged if not credits_nobody(each.wording))
        sentences = self.read(document, Span(passage.start, max(ends, default=passage.start)))
        return list(without_disclosures(sentences, has_disclosures(untagged)))


def _acknowledged(
    document: Document, sentence: Statement, previous: Statement | None
) -> Iterator[Acknowledged]:
    text = document.text
    for number, name in enumerate(sentence.names):
        if not is_thanked(sentence, number) or names_author(document, sentence, number):
            continue
        found = _finding(text, name, sentence, support_of(sentence, number))
        if name.kind == GRANT and (funder := funder_of(sentence, number, previous)):
            found.funder = funder.start
        elif name.kind == PERSON and (place := affiliation_of(sentence, number)):
            found.affiliation = on_one_line(sentence.names[place].of(text))
        yield found


def _not_yet_listed(text: str, award: Statement, listed: Listed) -> list[Acknowledged]:
    """An award is written whole, though the authors' own words may give a part of it."""
    names = (name for name in award.names if not listed.called(name.of(text), name.kind))
    return [_finding(text, name, award, ["financial"]) for name in names]


def _finding(text: str, name: Name, sentence: Statement, support: list[str]) -> Acknowledged:
    words, score = name.of(text), round(name.score, 3)
    found = Acknowledged(name.start, name.end, words, name.kind, sentence.span, score)
    found.support = support
    if name.kind in BODIES:
        found.organization_class = organization_class(on_one_line(words), name.kind)
        found.acronym = acronym_of(text, name)
    return found
