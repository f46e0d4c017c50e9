"""What SCImago, iCite and ROR add to a graph. They are kept in its folder for later builds."""

import gzip
import hashlib
from collections.abc import Sequence
from pathlib import Path

import msgspec

from ..errors import ScholarKGError
from .folder import GraphFolder
from .mapper.articles import topic_path
from .parties import ror
from .parties.affiliations import country_in, institutions_in
from .records import RecordStore
from .registries import icite, scimago
from .tables import Rows, Tables, as_pattern


class NewRegistries:
    """Files given to a build. Small ones are read at once, so that a fault changes nothing."""

    def __init__(self, rankings: Sequence[Path], counts: Path | None, dump: Path | None) -> None:
        """Raises ScholarKGError if a file is not what it should be."""
        self._rankings = {path: scimago.read(path) for path in rankings}
        self._counts = counts
        self._dump = dump and (dump, ror.packed(ror.read_dump(dump)))

    def keep(self, folder: GraphFolder, records: RecordStore) -> None:
        """SCImago files add to earlier ones; the others replace theirs."""
        if self._counts:
            name = f"icite-{_digest_of(self._counts)}.parquet"
            with folder.new_registry(name) as path:
                icite.condense(self._counts, path)
            records.set_registry("icite", _name(self._counts), name.encode())
        if self._dump:
            records.set_registry("ror", _name(self._dump[0]), self._dump[1])
        if self._rankings:
            rankings = _rankings(records)
            for each in self._rankings.values():
                rankings = scimago.merged(rankings, each)
            earlier = (file for name, file, _ in records.registries() if name == "scimago")
            files = {*"\n".join(earlier).splitlines(), *map(_name, self._rankings)}
            packed = gzip.compress(msgspec.json.encode(rankings), 3, mtime=0)
            records.set_registry("scimago", "\n".join(sorted(files)), packed)
        records.commit()
        folder.keep_only_registry((records.registry("icite") or b"").decode())


def institutions(records: RecordStore) -> ror.Registry:
    dump = records.registry("ror")
    return ror.Registry(ror.unpacked(dump) if dump else ())


def add_places(registry: ror.Registry, tables: Tables, rows: Rows) -> None:
    """Look up the affiliations that no earlier generation has."""
    for affiliation, text in tables.rows(
        "SELECT DISTINCT affiliation, name FROM affiliations ANTI JOIN affiliation_places "
        "USING (affiliation)"
    ):
        places: list[tuple[str | None, ...]] = [
            (f"organization/ror/{each.id}", each.label, each.country_code, each.country)
            for each in institutions_in(text, registry)
        ]
        if not places:
            places = [(None, None, *(country_in(text) or (None, None)))]
        for path, name, code, country in places:
            rows.add(
                "affiliation_places", affiliation, path, name, code and f"country/{code}", country
            )


def add_rankings(records: RecordStore, tables: Tables, rows: Rows) -> None:
    issns = {issn for (issn,) in tables.rows("SELECT DISTINCT unnest([issn, eissn]) FROM issues")}
    subjects = set()
    for each in _rankings(records):
        for issn in issns.intersection(each.issns):
            figures = each.sjr, each.quartile, each.h_index, each.publisher
            rows.add("rankings", each.source_id, issn, each.year, *figures)
            subjects |= {(issn, category, domain) for category, domain in each.categories}
            subjects |= {(issn, "", domain) for domain in each.domains}
    for issn, category, domain in subjects:
        narrower = (topic_path("category", category), category) if category else (None, None)
        rows.add("ranking_subjects", issn, *narrower, topic_path("domain", domain), domain)


def add_counts(folder: GraphFolder, records: RecordStore, tables: Tables) -> None:
    if name := records.registry("icite"):
        tables.db.execute(
            "INSERT INTO icite FROM read_parquet(?, hive_partitioning = false) "
            "WHERE pmid IN (SELECT try_cast(pmid AS BIGINT) FROM articles) "
            "OR doi IN (SELECT doi FROM articles)",
            [as_pattern(folder.registries / name.decode())],
        )


def _rankings(records: RecordStore) -> list[scimago.Ranking]:
    packed = records.registry("scimago")
    return (
        msgspec.json.decode(gzip.decompress(packed), type=list[scimago.Ranking]) if packed else []
    )


def _digest_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:24]
    except OSError as error:
        raise ScholarKGError(f"cannot read {path}: {error.strerror}") from None


def _name(path: Path) -> str:
    return " ".join(path.name.encode(errors="replace").decode().splitlines())
