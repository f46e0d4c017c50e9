"""The method of Tsunokake and Matsubara (2021): a URL's vector, composed of its elements'."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from ..tagging.runtime import open_model
from .addresses import host, resource
from .wording import elements

COMPOSITIONS = (
    "sum",
    "sum weighted by entropy",
    "sum without the top-level domain",
    "mean",
    "mean weighted by entropy",
    "mean without the top-level domain",
    "max",
    "GRU",
)


class Elements(msgspec.Struct):
    rows: dict[str, int]
    """Where each element's vector is. Row 0 stands for all that have none."""
    best: str
    """The composition that did best on the development papers."""


class Compositions:
    def __init__(self, weights: Path) -> None:
        self._session = open_model(weights / "compositions.onnx")
        saved = msgspec.json.decode((weights / "elements.json").read_bytes(), type=Elements)
        self._rows, self.best = saved.rows, saved.best

    def logits(self, url: str) -> dict[str, NDArray[np.float32]]:
        """Of tool, data and other, under each composition."""
        (logits,) = self._session.run(None, to_inputs(self._rows, url))
        return dict(zip(COMPOSITIONS, logits, strict=True))


def to_inputs(rows: Mapping[str, int], url: str) -> dict[str, NDArray[np.int64]]:
    parts = elements(url) or [""]
    domain = len(elements(host(resource(url)))) - 1
    return {
        "rows": np.array([rows.get(part, 0) for part in parts], dtype=np.int64),
        "is_domain": (np.arange(len(parts)) == domain).astype(np.int64),
    }
