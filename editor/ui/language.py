"""Chooses the language of the window's text, and of Qt's own dialogs."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from editor.model.translation import WINDOW_LANGUAGES, tr, use_language, window_language

_QT_NAMES = {"pt": "pt_BR"}  # the only Portuguese that Qt has


def best_language(wanted: Iterable[str]) -> str:
    """The first that we have, of tags such as "de-AT"."""
    codes = (tag.partition("-")[0] for tag in wanted)
    return next((code for code in codes if code in WINDOW_LANGUAGES), "en")


def _language_for(preference: str) -> str:
    return best_language([preference, *QLocale.system().uiLanguages()])


def next_start_note(preference: str) -> str:
    """In the language just chosen, as the author may not read the present one."""
    present, chosen = window_language(), _language_for(preference)
    use_language(chosen)
    lines = []
    if chosen != present:
        lines.append(tr("The language will change when you next start Word Search Studio."))
    if chosen != "en":
        lines.append(translation_caveat())
    use_language(present)
    return " ".join(lines) or tr("The window stays in this language.")


def translation_caveat() -> str:
    return tr("The translations were made by an AI model, and no native speaker has checked them.")


def speak(preference: str, window: QObject) -> None:
    """For text made from now on. With no preference it follows the system."""
    code = _language_for(preference)
    use_language(code)
    translator = QTranslator(window)  # it removes itself when the window goes
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != "en" and translator.load(f"qtbase_{_QT_NAMES.get(code, code)}", folder):
        QCoreApplication.installTranslator(translator)
