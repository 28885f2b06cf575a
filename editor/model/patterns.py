"""Regular expressions that are compiled when first used. Compiling them all slows every start."""

from functools import cached_property
from typing import cast

import regex


class _Lazy:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    @cached_property
    def _compiled(self) -> "regex.Pattern[str]":
        return regex.compile(self._source, self._flags)

    def __getattr__(self, name: str) -> object:
        setattr(self, name, getattr(self._compiled, name))
        return getattr(self, name)


def pattern(source: str, flags: int = 0) -> "regex.Pattern[str]":
    """It has a compiled pattern's methods."""
    return cast("regex.Pattern[str]", _Lazy(source, flags))
