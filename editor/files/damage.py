"""What the puzzle file and the pack file share: their header, and what is said of a bad one."""

import msgspec

from editor.files.assets import AssetTable
from editor.model.errors import UserError
from editor.model.phrases import quoted
from editor.model.translation import tr


class DamageError(Exception):
    """Its text completes “The file is damaged: …”."""


class Header(msgspec.Struct):
    """Read first, as a later version may change everything else."""

    format: object = None
    version: object = None

    def check_version(self, latest: int, name: str) -> None:
        if type(self.version) is not int or self.version < 1:
            raise DamageError(tr("it has no version number"))
        if self.version > latest:
            raise UserError(
                tr(
                    "{name} was saved by a newer version of Word Search Studio. "
                    "Update the program to open it.",
                    name=quoted(name),
                )
            )


def stored_assets(uris: dict[str, str]) -> AssetTable:
    try:
        return AssetTable.from_data_uris(uris)
    except ValueError as error:
        raise DamageError(tr("one of its own pictures or fonts is cut short")) from error


def cause_of(error: DamageError | msgspec.DecodeError) -> str:
    if isinstance(error, DamageError):
        return str(error)
    cause = str(error).replace("`", "").replace("$.", "").replace(" - at ", " at ")[:200]
    return cause if cause.startswith("JSON") else cause[0].lower() + cause[1:]


def damaged(name: str, cause: str) -> UserError:
    return UserError(
        tr(
            "{name} is damaged: {cause}. Open an earlier copy, or mend it in a text editor.",
            name=quoted(name),
            cause=cause,
        )
    )
