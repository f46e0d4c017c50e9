"""A generation's names, for search, and its retired IRIs, for redirects: one SQLite file.

Entries are numbered from the most mentioned down. FTS5 gives matches in that order, so a search
reads only the rows that it returns, however many match.
"""

import re
import sqlite3
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

FILE = "lookup.sqlite"

# Characters for private use mark the tokens that stand for a whole name and for a kind.
_WHOLE, _KIND = "\ue000", "\ue001"
_ANY_KIND = f'"{_KIND}"*'
_LONGEST_WHOLE, _MOST_WORDS = 60, 24
_WORD = re.compile(r"[^\W_]+")
_ACCENTS = re.compile(r"[\u0300-\u036f\ue000\ue001]")
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})

_TABLES = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TEMP TABLE given (path, kind, label, articles, words);
CREATE TABLE redirects (retired TEXT PRIMARY KEY, path TEXT) WITHOUT ROWID;
CREATE TABLE entries (rank INTEGER PRIMARY KEY, path, kind, label, articles);
CREATE VIRTUAL TABLE names USING fts5(
    words, content='', detail=none, columnsize=0, prefix='1 2', tokenize=ascii
);
INSERT INTO names (names, rank) VALUES ('hashsize', 64 << 20);
"""
_RANKING = """
CREATE TEMP TABLE ranked AS SELECT * FROM given ORDER BY articles DESC, length(label), path;
INSERT INTO entries SELECT rowid, path, kind, label, articles FROM ranked;
INSERT INTO names (rowid, words) SELECT rowid, words FROM ranked;
"""
_MATCHES = "SELECT rowid FROM names WHERE names MATCH ? ORDER BY rowid LIMIT ?"
_ENTRY = "SELECT path, kind, label, articles FROM entries WHERE rank = ?"


class Hit(NamedTuple):
    path: str
    kind: str
    label: str
    articles: int


def write(
    path: Path,
    entries: Iterable[tuple[str, str, str, Sequence[str], int]],
    redirects: Iterable[tuple[str, str]],
) -> None:
    """Write a new file. An entry is (node path, kind, label, other spellings, articles), and a
    redirect is (retired node path, node path). Raises sqlite3.Error if it cannot be written.
    """
    rows = (
        (node, kind, label, articles, _indexed(kind, (label, *spellings)))
        for node, kind, label, spellings, articles in entries
    )
    with closing(sqlite3.connect(path)) as database:
        database.executescript(_TABLES)
        database.executemany("INSERT INTO given VALUES (?, ?, ?, ?, ?)", rows)
        database.executemany("INSERT OR REPLACE INTO redirects VALUES (?, ?)", redirects)
        database.executescript(_RANKING)


def search(
    path: Path, text: str, *, kind: str | Sequence[str] = (), limit: int = 10, offset: int = 0
) -> list[Hit]:
    """The entries spelled `text`, then those with words that start with each of its words.

    Both come most mentioned first. With no text, it is all entries. `kind` is one kind or several.
    """
    name, kinds = _folded(text), [kind] if isinstance(kind, str) else kind
    of_kind = [f"({' OR '.join(_phrase(_KIND + each) for each in kinds)})"] if kinds else []
    words = [f"{_phrase(word)}*" for word in dict.fromkeys(_WORD.findall(name))][:_MOST_WORDS]
    searches = [[_phrase(_whole(name)), *of_kind]] if name else [of_kind or [_ANY_KIND]]
    if words:
        searches.append([*words, *of_kind])
    with closing(_opened(path)) as database:
        ranks = dict.fromkeys(
            rank
            for terms in searches
            for rank in database.execute(_MATCHES, (" AND ".join(terms), offset + limit))
        )
        chosen = list(ranks)[offset : offset + limit]
        return [Hit(*database.execute(_ENTRY, rank).fetchone()) for rank in chosen]


def successor(path: Path, retired: str) -> str | None:
    """The path of the node that took the place of a retired one."""
    # A grant or a version moves with its funder or software.
    owner, *part = re.split(r"(?=/(?:grant|version)/)", retired, maxsplit=1)
    with closing(_opened(path)) as database:
        found = dict(
            database.execute("SELECT * FROM redirects WHERE retired IN (?, ?)", [retired, owner])
        )
    return found.get(retired) or ("".join([found[owner], *part]) if owner in found else None)


def _opened(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True)


def _indexed(kind: str, spellings: Iterable[str]) -> str:
    names = set(map(_folded, spellings))
    wholes = [_whole(name) for name in names if len(name) <= _LONGEST_WHOLE]
    # FTS5 splits at ASCII's signs only, so that whatever `_WORD` finds is one token to it.
    words = (name if name.isascii() else " ".join(_WORD.findall(name)) for name in names)
    return " ".join((*words, *wholes, _KIND + kind))


def _folded(text: str) -> str:
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(_STROKED)
    return " ".join(text.lower().split())


def _whole(name: str) -> str:
    """In hexadecimal, so that "C++" stays one token and apart from "C"."""
    return _WHOLE + name.encode(errors="replace").hex()


def _phrase(token: str) -> str:
    return '"' + token.replace('"', '""') + '"'
