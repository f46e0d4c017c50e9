"""Bytes to text, for every file that does not state its encoding."""


def decoded(data: bytes) -> str:
    """Without a byte order mark. Never raises: a byte that fits no character becomes U+FFFD."""
    import chardet

    # With few letters to go by, the code pages of DOS and the like would often win wrongly.
    in_use = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC
    found = chardet.detect(data, encoding_era=in_use, max_bytes=len(data) + 1)
    return data.decode(found["encoding"] or "utf-8", errors="replace").removeprefix("\ufeff")
