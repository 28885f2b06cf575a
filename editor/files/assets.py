"""How the author's own pictures and fonts are stored: each once, and named by its key elsewhere."""

import base64
from collections.abc import Mapping

from editor.model.artwork import Asset
from editor.model.translation import tr


class AssetTable:
    """The assets of one file. `key_of` and `found` are msgspec's hooks for writing and reading."""

    def __init__(self) -> None:
        self.by_key: dict[str, Asset] = {}

    @staticmethod
    def from_data_uris(uris: Mapping[str, str]) -> "AssetTable":
        table = AssetTable()
        table.by_key = {key: from_data_uri(uri) for key, uri in uris.items()}
        return table

    def data_uris(self) -> dict[str, str]:
        return {key: asset.data_uri for key, asset in self.by_key.items()}

    def key_of(self, asset: Asset) -> str:
        self.by_key[asset.key] = asset
        return asset.key

    def found(self, _: type, key: object) -> Asset:
        if not isinstance(key, str) or key not in self.by_key:
            raise ValueError(tr("a picture or font that it names is not among its assets"))
        return self.by_key[key]


def from_data_uri(uri: str) -> Asset:
    media_type, _, encoded = uri.removeprefix("data:").partition(";base64,")
    return Asset(media_type, base64.b64decode(encoded, validate=True))
