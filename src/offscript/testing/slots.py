"""Dotted paths, which name a step (`items.size`) or one of its slots (`items.0.size`)."""


def without_indexes(path: str) -> str:
    return ".".join(part for part in path.split(".") if not part.isdecimal())


def is_within(path: str, outer: str) -> bool:
    """Whether a path is `outer` or lies below it. An `outer` with no indexes covers every repeat."""
    return any(f"{form}.".startswith(f"{outer}.") for form in (path, without_indexes(path)))
