"""How the app names itself to Windows and macOS."""

NAME = "Word Search Studio"
IDENTIFIER = "org.wordsearch-studio.editor"


def windows_details(version: str) -> object:
    """What Explorer shows under Properties. "Open with" takes its name from the description."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, version.split(".")), 0)
    texts = {
        "FileDescription": NAME,
        "FileVersion": version,
        "InternalName": NAME,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": NAME,
        "ProductVersion": version,
    }
    english, unicode = 0x0409, 0x04B0
    table = [info.StringStruct(*pair) for pair in texts.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", table)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def macos_details() -> dict[str, object]:
    from editor.model.translation import WINDOW_LANGUAGES

    puzzles = {
        "CFBundleTypeName": "Word search or pack",
        "CFBundleTypeRole": "Editor",
        "LSItemContentTypes": ["public.json"],
        "LSHandlerRank": "Alternate",  # in "Open With", without taking over every .json
    }
    return {
        "CFBundleDocumentTypes": [puzzles],
        "CFBundleLocalizations": list(WINDOW_LANGUAGES),  # or the system's dialogs stay English
        "LSMinimumSystemVersion": "13.0",
    }
