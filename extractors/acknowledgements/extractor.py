"""A Document's acknowledgements: the passages, who is thanked in them, and who paid."""

from collections.abc import Iterator
from pathlib import Path

from ..document import Document
from ..spans import Span
from .awards import identify, with_stated
from .boundaries import acronym_of
from .classes import organization_class
from .findings import Acknowledged, Passage
from .grants import funder_of
from .labels import BODIES, GRANT, PERSON
from .names import NameFinder
from .passages import PassageFinder
from .repairs import repaired
from .roles import affiliation_of, credits_nobody, gives_thanks, is_author, is_thanked
from .statements import Statement, on_one_line, statements
from .support import ordered, support_in, support_of

WEIGHTS = Path(__file__).parent / "weights"


class AcknowledgementExtractor:
    """Loads the models once; call it on each document."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        self.find_passages = PassageFinder(weights)
        self._tag = NameFinder(weights)

    def __call__(self, document: Document) -> tuple[list[Passage], list[Acknowledged]]:
        """Both in the order of the text. A passage that credits nobody is left out."""
        passages, found = [], []
        for span in self.find_passages(document):
            sentences = self.read(document, _before_disclaimers(document.text, span))
            thanked = [
                each
                for previous, sentence in zip([None, *sentences], sentences, strict=False)
                for each in _acknowledged(document, sentence, previous)
            ]
            support = {kind for each in thanked for kind in each.support}
            support.update(*map(support_in, sentences))
            if thanked or support or any(map(gives_thanks, sentences)):
                passages.append(Passage(span.start, span.end, ordered(support)))
            found += thanked
        # TEI's awards are themselves a tagger's guesses.
        identify(found, document.awards, tie=document.format == "jats")
        funders = {each.start for each in found}
        for each in found:
            each.funder = each.funder if each.funder in funders else None
        return passages, found

    def read(self, document: Document, passage: Span) -> list[Statement]:
        """The sentences of a passage with all that they name, thanked or not."""
        text = document.text
        names = repaired(text, passage, self._tag(text, passage))
        if document.format == "jats":
            names = with_stated(text, passage, names, document.awards)
        return list(statements(text, passage, names))


def _before_disclaimers(text: str, passage: Span) -> Span:
    """Most funding statements end in one, which would only cost the tagger time."""
    kept = (s.span.end for s in statements(text, passage, []) if not credits_nobody(s.wording))
    return Span(passage.start, max(kept, default=passage.start))


def _acknowledged(
    document: Document, sentence: Statement, previous: Statement | None
) -> Iterator[Acknowledged]:
    text = document.text
    for number, name in enumerate(sentence.names):
        words = name.of(text)
        if not is_thanked(sentence, number):
            continue
        if name.kind == PERSON and is_author(words, document.metadata.authors):
            continue
        found = Acknowledged(
            name.start, name.end, words, name.kind, sentence.span, round(name.score, 3)
        )
        found.support = support_of(sentence, number)
        if name.kind in BODIES:
            found.organization_class = organization_class(on_one_line(words), name.kind)
            found.acronym = acronym_of(text, name)
        elif name.kind == GRANT and (funder := funder_of(sentence, number, previous)):
            found.funder = funder.start
        elif name.kind == PERSON and (place := affiliation_of(sentence, number)):
            found.affiliation = on_one_line(sentence.names[place].of(text))
        yield found
