"""A URL and its context as words and as word pieces: the same code serves training and use."""

import re
import unicodedata

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from .addresses import resource
from .contexts import HERE, Context

_HYPHENATED = re.compile(r"\b([A-Za-z]{2,20})-\s?([a-z]{2,20})")
_OTHER_ADDRESS = re.compile(r"(?:https?: ?|www\.)\S+")
_CITED = re.compile(r"[^\s(]+ et al\.?,? ?\(?\d{4}[a-z]?|\b(?:19|20)\d\d[a-z]?\b|\[[\d,– -]+\]")
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_ADDRESS_PIECES, _NOTE_PIECES, _BEFORE_PIECES, _AFTER_PIECES = 18, 24, 32, 14
PARTS = 4
"""A piece is of the address, the note or the sentence, or is close to the mark in the sentence."""


def elements(url: str) -> list[str]:
    """The parts of the host and of the path, as Tsunokake and Matsubara (2021) cut them."""
    return re.findall(r"[^\W_]+", resource(url).lower())[:30]


def plain(words: str) -> str:
    """Without what says nothing of the URL: other addresses, authors and years."""
    words = _OTHER_ADDRESS.sub("link", unicodedata.normalize("NFKC", words))
    return _CITED.sub("", words).replace("()", "")


def to_pieces(tokenizer: Tokenizer, context: Context) -> dict[str, NDArray[np.int64]]:
    """The encoder's inputs. They are kept short, since its time grows with them."""

    def joined(word: re.Match[str]) -> str:
        """Text from a PDF keeps the hyphens of its line ends."""
        whole, apart = tokenizer.encode(word[1] + word[2]), tokenizer.encode(word[0])
        return word[1] + word[2] if len(whole) < len(apart) - 1 else word[0]

    def ids(words: str) -> list[int]:
        return list(tokenizer.encode(_HYPHENATED.sub(joined, words), add_special_tokens=False).ids)

    first, last = tokenizer.encode("").ids
    spelt = re.sub(r"^\w+:/+|www\.|\.(?:com|org|net)\b", "", context.url[:300])
    address = ids(" ".join(re.findall(r"[^\W\d_]+", _HUMP.sub(" ", spelt))))
    if len(address) > _ADDRESS_PIECES:  # the name of the file says more than its folders
        address = address[: _ADDRESS_PIECES - 6] + address[-6:]
    note = [*ids(context.place), *ids(plain(context.note))[-_NOTE_PIECES:]]
    if context.place == "footnote" and HERE in context.note:
        before, _, after = plain(context.note).partition(HERE)
        note = [*ids(f"{context.place} {before}")[-_NOTE_PIECES:], *ids(after)[:8]]
    before, _, after = plain(context.sentence).partition(HERE)
    lead, rest = ids(before)[-_BEFORE_PIECES:], ids(after)[:_AFTER_PIECES]
    parts = [
        ([first, *address, last], 0),
        ([*note, last], 1),
        (lead[:-4], 2),
        ([*lead[-4:], *ids("@"), *rest[:1]], 3),
        ([*rest[1:], last], 2),
    ]
    return {
        "ids": np.array([id for pieces, _ in parts for id in pieces], dtype=np.int64),
        "parts": np.array([part for pieces, part in parts for _ in pieces], dtype=np.int64),
    }
