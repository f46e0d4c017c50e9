"""From the glyphs that were drawn to the characters that were meant."""

import re
import unicodedata

from .glyphs import HYPHEN, Glyphs

_ACCENTS = {
    "`": "\u0300",
    "´": "\u0301",
    "ˆ": "\u0302",
    "˜": "\u0303",
    "¯": "\u0304",
    "˘": "\u0306",
    "˙": "\u0307",
    "¨": "\u0308",
    "˚": "\u030a",
    "˝": "\u030b",
    "ˇ": "\u030c",
    "¸": "\u0327",
    "˛": "\u0328",
}
_ACCENT = re.compile(f"[{''.join(_ACCENTS)}]")
_UNNAMED = re.compile(r"[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_NOTHING = "\0"
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_HYPHENS = dict.fromkeys(map(ord, HYPHEN + "\u2010\u2011\xad"), "-")
_UNPRINTED = dict.fromkeys([0, 0x200B, 0xFEFF, 0xFFFF])
_PLAIN = {**_UNPRINTED, **_LIGATURES, **_HYPHENS}


def with_accents_placed(glyphs: Glyphs) -> str:
    """The page's text, of unchanged length, with each separately drawn accent on its letter."""
    # A symbol whose font does not name it comes as a control character, yet it takes up room.
    text = _UNNAMED.sub("\ufffd", glyphs.text)
    characters = list(text)
    for accent in _ACCENT.finditer(text):
        at = accent.start()
        before = at - 2 if text[at - 1 : at] == " " else at - 1
        after = at + 2 if text[at + 1 : at + 2] == " " else at + 1
        box = glyphs.box(at)
        middle = (box.left + box.right) / 2
        for letter in (before, after):
            if 0 <= letter < len(text) and text[letter].isalpha():
                under = glyphs.box(letter)
                if under.left < middle < under.right:
                    break
        else:
            continue
        first, last = sorted((at, letter))
        base = {"ı": "i", "ȷ": "j"}.get(text[letter], text[letter])
        composed = unicodedata.normalize("NFC", base + _ACCENTS[accent[0]])
        characters[first : last + 1] = _NOTHING * (last + 1 - first)
        characters[letter] = composed[0]
        # PDFium takes the step back from a narrow accent to the next letter for a space.
        if letter == before and after == at + 2 and after < len(text):
            gap = glyphs.box(after).left - under.right
            if abs(gap) < 0.12 * (under.bottom - under.top):
                characters[at + 1] = _NOTHING
    return "".join(characters)


def plain(text: str) -> str:
    """Ligatures spelt out, accents composed, and nothing left that does not print."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text
    text = re.sub("\xad(?=\\w)", "", text)  # a soft hyphen prints only at a line end
    paired = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return " ".join(unicodedata.normalize("NFC", paired.translate(_PLAIN)).split())
