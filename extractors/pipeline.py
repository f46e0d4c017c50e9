"""A Document through the extractors, to its Record."""

import hashlib
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from ..errors import ScholarKGError
from .document import Block, Document
from .record import Record

_CLASSES = {
    "software": "SoftwareExtractor",
    "urls": "UrlExtractor",
    "acknowledgements": "AcknowledgementExtractor",
    "references": "ReferenceExtractor",
}
"""Each is in the module `extractor` of the folder of that name."""
EXTRACTORS = tuple(_CLASSES)
_MODEL_FOLDERS = (*EXTRACTORS, "linking")
_TRIAL = "We thank the Example Foundation for SPSS 22, which is at https://example.org/spss."


def chosen_extractors(only: Collection[str] | None) -> tuple[str, ...]:
    """Those that `only` names, in a list or with commas. Raises ScholarKGError for any other."""
    only = only.split(",") if isinstance(only, str) else only
    names = EXTRACTORS if only is None else [name.strip().lower() for name in only]
    if unknown := sorted(set(names) - set(EXTRACTORS)) or not names:
        raise ScholarKGError(
            f"there is no extractor {unknown}: choose from {', '.join(EXTRACTORS)}"
        )
    return tuple(name for name in EXTRACTORS if name in names)


def weights_for(task: str, models: Path | None, shipped: Path | None = None) -> Path:
    """The user's weights for `task` if `models` has them, else those that ship."""
    shipped = shipped or Path(__file__).parent / task / "weights"
    if models is None:
        return shipped
    if not any((models / folder).is_dir() for folder in _MODEL_FOLDERS):
        raise ScholarKGError(
            f"{models} holds no models: `scholarkg train` writes them into folders named "
            + ", ".join(_MODEL_FOLDERS)
        )
    if not (models / task).is_dir():
        return shipped
    if missing := [f.name for f in shipped.iterdir() if not (models / task / f.name).is_file()]:
        raise ScholarKGError(f"{models / task} lacks {', '.join(sorted(missing))}")
    return models / task


def version_of(weights: Path) -> str:
    """A digest of the files of one model."""
    digest = hashlib.sha256()
    for path in sorted(path for path in weights.iterdir() if path.is_file()):
        with path.open("rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()[:12]


def model_versions(models: Path | None, names: Collection[str] = EXTRACTORS) -> dict[str, str]:
    folders = [weights_for(name, models) for name in names]
    with ThreadPoolExecutor() as threads:
        return dict(zip(names, threads.map(version_of, folders), strict=True))


def load_models(names: Collection[str], models: Path | None) -> None:
    """Load all that `to_record` needs. Raises ScholarKGError for a model that does not work."""
    for name in ("references", *names):
        _extractor(name, models)


def to_record(document: Document, versions: dict[str, str], models: Path | None) -> Record:
    """Run the extractors that `versions` names. Each process loads a model once."""
    # Always: software is not looked for within references, and a URL's context may be one.
    document = _extractor("references", models)(document)
    record = Record(**asdict(document), models=versions)
    if "software" in versions:
        record.software, record.relations = _extractor("software", models)(document)
    if "urls" in versions:
        record.urls = _extractor("urls", models)(document)
    if "acknowledgements" in versions:
        found = _extractor("acknowledgements", models)(document)
        record.acknowledgement_passages, record.acknowledged = found
    if "references" not in versions:
        record.references = []
        record.markers = [marker for marker in record.markers if marker.kind != "reference"]
    return record


@cache
def _extractor(name: str, models: Path | None) -> Callable[[Document], Any]:
    """Imported here, so that only workers wait for the libraries that models need."""
    weights = weights_for(name, models)
    try:
        module = import_module(f".{name}.extractor", __package__)
        extractor: Callable[[Document], Any] = getattr(module, _CLASSES[name])(weights)
        # Files of different models can load together, and then fail on every paper.
        extractor(Document("", "text", _TRIAL, [Block(0, len(_TRIAL), "acknowledgement")]))
    except Exception as error:
        raise ScholarKGError(
            f"the {name} model in {weights} cannot be loaded: {type(error).__name__}: {error}"
        ) from error
    return extractor
