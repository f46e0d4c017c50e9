"""Ties the markers in a text to the references that they cite."""

from collections.abc import Sequence

from ..document import Marker, Reference
from ..spans import Layer, Span
from .named_markers import named_markers
from .numbered_markers import numbered_markers


def find_markers(text: str, references: Sequence[Reference], taken: Sequence[Span]) -> list[Marker]:
    """The markers outside the references themselves, and outside the spans in `taken`."""
    firsts = [reference for reference in references if reference.work is not None]
    closed = Layer([*references]), Layer(taken)

    def free(markers: list[Marker]) -> list[Marker]:
        return [m for m in markers if not any(layer.overlapping(m) for layer in closed)]

    # A paper cites in one style, so what matches another, such as equation (3), is no citation.
    styles = [free(markers) for markers in numbered_markers(text, firsts)]
    named = free(named_markers(text, firsts))
    numbered = max(styles, key=_weight, default=[])
    if _weight(named) > _weight(numbered):
        return named
    beside = Layer(numbered)
    return numbered + [marker for marker in named if not beside.overlapping(marker)]


def _weight(markers: list[Marker]) -> int:
    return len({target for marker in markers for target in marker.targets[:8]})
