"""Bytes to text, for every file that does not state its encoding."""


def decoded(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data) + 1)["encoding"]
    return data.decode(encoding or "utf-8", errors="replace").removeprefix("\ufeff")
