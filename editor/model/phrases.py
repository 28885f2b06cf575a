"""Small pieces that messages share."""

from collections.abc import Iterable, Sequence
from functools import reduce

from editor.model.translation import tr, tr_count


def quoted(text: str, longest: int = 60) -> str:
    return tr("“{text}”", text=text if len(text) <= longest else text[: longest - 1] + "…")


def named(texts: Sequence[str], most: int = 4) -> str:
    """“a”, “b” and “c”; or the first few and how many more."""
    parts = [quoted(text) for text in texts[:most]]
    if len(texts) > most:
        parts.append(tr_count("{count} more", "{count} more", len(texts) - most))
    return joined(parts)


def either(parts: Iterable[str]) -> str:
    """a or b or c."""
    return reduce(
        lambda first, second: tr("{first} or {second}", first=first, second=second), parts
    )


def joined(parts: Sequence[str]) -> str:
    """a, b and c."""
    if len(parts) < 2:
        return "".join(parts)
    return tr("{others} and {last}", others=", ".join(parts[:-1]), last=parts[-1])
