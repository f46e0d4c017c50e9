"""The signals of Grashenko, Modin and Kuzmin (2020), in windows that slide over a text.

References are dense in the punctuation that cataloguing rules prescribe, and it recurs in them at
short, even distances. That holds in any language.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .tokens import Floats, Indices

WINDOW, STEP, MAX_SHIFT = 256, 128, 30
_PRESCRIBED = (".", ",", ":", ";", "/", "(", "[", "+", "-–—", "=", "…")
_BANDS = np.array([1, 4, 12, 32, 64, 96])
_PART = STEP * 4096


def signals(text: str) -> Floats:
    """One row for each `STEP` characters, measured on the window that is centred on them.

    The columns: each sign's frequency, their sum, the averaged autocorrelation coefficient, and the
    bands of the autocorrelation's spectrum. Roots keep rows of dots from dwarfing the rest.
    """
    codes = np.frombuffer(text.encode("utf-32-le", "replace") or bytes(4), np.uint32)
    kinds = np.zeros(len(codes), np.uint8)
    for kind, signs in enumerate(_PRESCRIBED, 1):
        kinds[np.isin(codes, [ord(sign) for sign in signs])] = kind
    margin = (WINDOW - STEP) // 2
    kinds = np.pad(kinds, (margin, margin + -len(kinds) % STEP), mode="symmetric")
    parts = (kinds[start : start + _PART + STEP] for start in range(0, len(codes), _PART))
    return np.concatenate([_measure(sliding_window_view(p, WINDOW)[::STEP]) for p in parts])


def signals_at(text: str, positions: Indices) -> Floats:
    return signals(text)[positions // STEP]


def _measure(windows: np.ndarray) -> Floats:
    frequencies = [(windows == kind).mean(1) for kind in range(1, len(_PRESCRIBED) + 1)]
    # The spectrum of a periodic autocorrelation is the power spectrum of the sequence itself.
    power = np.abs(np.fft.rfft(windows > 0)) ** 2 / WINDOW
    averaged = np.fft.irfft(power)[:, 1 : MAX_SHIFT + 1].mean(1)
    bands = np.add.reduceat(power, _BANDS, axis=1) / np.diff(_BANDS, append=power.shape[1])
    columns = np.column_stack([*frequencies, sum(frequencies), averaged, bands])
    return np.asarray(4 * np.sqrt(columns.clip(min=0)), np.float32)
