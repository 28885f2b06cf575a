"""Small pieces of English that messages share."""

from collections.abc import Sequence


def quoted(text: str, longest: int = 60) -> str:
    return f"“{text if len(text) <= longest else text[: longest - 1] + '…'}”"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def named(texts: Sequence[str], most: int = 4) -> str:
    """“a”, “b” and “c”; or the first few and how many more."""
    parts = [quoted(text) for text in texts[:most]]
    if len(texts) > most:
        parts.append(f"{len(texts) - most} more")
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
