"""The Research Organization Registry's data dump."""

import gzip
import zipfile
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Struct

from ...errors import ScholarKGError
from .generic import is_generic, names_a_part
from .keys import organization_key, organization_words, written_words
from .places import place_key

DUMP_BYTES = 2 << 30


class _Name(Struct):
    value: str
    types: list[str]


class _ExternalIds(Struct):
    type: str
    all: list[str]


class _Place(Struct):
    name: str | None = None
    country_code: str | None = None
    country_name: str | None = None


class _Location(Struct):
    geonames_details: _Place


class _Entry(Struct):
    id: str
    names: list[_Name]
    types: list[str] = []
    status: str = "active"
    external_ids: list[_ExternalIds] = []
    locations: list[_Location] = []


class Institution(Struct, array_like=True):
    id: str
    """Without its `https://ror.org/`."""
    label: str
    names: list[str]
    aliases: list[str]
    acronyms: list[str]
    funder_ids: list[str]
    country: str | None
    country_code: str | None
    city: str | None = None


class Registry:
    """Finds institutions by the key of a name, or by id."""

    def __init__(self, institutions: Iterable[Institution] = ()) -> None:
        self.by_id: dict[str, Institution] = {}
        """By ROR id and by Crossref funder id."""
        self.by_key: dict[str, set[str]] = defaultdict(set)
        self._institutions = list(institutions)
        for each in self._institutions:
            self.by_id.update(dict.fromkeys([each.id, *each.funder_ids], each))
            for name in _spellings(each):
                self.by_key[organization_key(name)].add(each.id)
                if each.country and is_generic(organization_words(name)):
                    self.by_key[organization_key(f"{name} of {each.country}")].add(each.id)

    @cached_property
    def by_words(self) -> dict[tuple[str, ...], list[Institution]]:
        """By the words of a name in their order, which is stricter than its key."""
        found = defaultdict(list)
        for each in self._institutions:
            for words in set(map(written_words, _spellings(each))):
                found[words].append(each)
        return dict(found)

    @cached_property
    def cities(self) -> set[str]:
        return {place_key(each.city) for each in self._institutions if each.city}

    def only(self, key: str) -> str | None:
        """The one institution with such a name; a name that several share gives none.

        Nor does a generic name, whose other bearers the registry may lack or list otherwise.
        """
        found, words = self.by_key.get(key, ()), key.split("-")
        if len(found) != 1:
            return None
        (identifier,) = found
        # Papers leave out the country of the American National Science Foundation and its like.
        at_home = self.by_id[identifier].country_code in ("US", "GB") and len(words) > 2
        return None if is_generic(words) and (names_a_part(words) or not at_home) else identifier

    def resembles(self, identifier: str, key: str) -> bool:
        """Are the words of `key` most of those of one of an institution's names, and no others?"""
        each, words = self.by_id[identifier], set(key.split("-"))
        country = set(written_words(each.country or ""))
        names = (set(organization_words(name)) for name in (*each.names, *each.aliases))
        return any(words - country <= name and 2 * len(words & name) > len(name) for name in names)


def _spellings(each: Institution) -> set[str]:
    names = {*each.names, *each.aliases, *each.acronyms}
    # The registry tells a company's branches apart by a country in brackets.
    return names | {name.partition(" (")[0] for name in names}


def read_dump(path: Path) -> list[Institution]:
    """A dump in schema 2, as its zip file or the JSON in it. Raises ScholarKGError."""
    try:
        entries = msgspec.json.decode(_json(path).decode("utf-8-sig"), type=list[_Entry])
    except OSError as error:
        raise ScholarKGError(f"cannot read {path}: {error.strerror}") from None
    except (msgspec.DecodeError, UnicodeDecodeError, zipfile.BadZipFile) as error:
        raise ScholarKGError(f"{path} is not a ROR dump in JSON of schema 2: {error}") from None
    return [_institution(entry) for entry in entries if entry.status != "withdrawn" and entry.names]


def packed(institutions: list[Institution]) -> bytes:
    return gzip.compress(msgspec.json.encode(sorted(institutions, key=lambda i: i.id)), 3, mtime=0)


def unpacked(data: bytes) -> list[Institution]:
    return msgspec.json.decode(gzip.decompress(data), type=list[Institution])


def _json(path: Path) -> bytes:
    if not zipfile.is_zipfile(path):
        _check_size(path, path.stat().st_size)
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        members = [
            member
            for member in archive.infolist()
            if member.filename.lower().endswith(".json") and "__MACOSX" not in member.filename
        ]
        if not members:
            raise ScholarKGError(f"{path} holds no JSON file")
        # Dumps of 2024 and 2025 hold both schemas.
        member = max(members, key=lambda member: "schema_v2" in member.filename)
        _check_size(path, member.file_size)
        return archive.read(member)


def _check_size(path: Path, size: int) -> None:
    if size > DUMP_BYTES:
        raise ScholarKGError(
            f"{path} holds more than {DUMP_BYTES >> 30} GB, which no ROR dump does"
        )


def _institution(entry: _Entry) -> Institution:
    def names(*types: str) -> list[str]:
        return [name.value for name in entry.names if set(types) & set(name.types)]

    place = entry.locations[0].geonames_details if entry.locations else _Place()
    return Institution(
        entry.id.rpartition("/")[2],
        (names("ror_display") or [entry.names[0].value])[0],
        names("ror_display", "label"),
        names("alias"),
        names("acronym"),
        [number for ids in entry.external_ids if ids.type == "fundref" for number in ids.all],
        place.country_name,
        place.country_code,
        place.name,
    )
