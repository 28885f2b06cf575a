"""All that the window shows goes through the catalogue."""

import ast
import gettext
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTranslator
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QDialog,
    QFileDialog,
    QHeaderView,
    QMessageBox,
    QTabBar,
    QToolButton,
    QWidget,
)

from editor.art import drawings
from editor.files import themes
from editor.model import translation
from editor.model.handout import Pupil
from editor.model.pack import Pack, Place
from editor.model.puzzle import Entry
from editor.model.rules import Rules
from editor.model.translation import WINDOW_LANGUAGES, tr, tr_in
from editor.shapes import gallery
from editor.ui.levels.class_dialogs import ClassDialog, RememberDialog
from editor.ui.pack_making.theme_picker import ThemePicker
from editor.ui.pictures.picker import PicturePicker
from editor.ui.widgets.controls import sentence
from editor.ui.words.entry_table import EntryTable
from tests import catalogues
from tests.builders import scattered
from tests.catalogues import called, calls, sources

SHOWN = {"UserError", "DamageError", "Refusal", "Remedy", "Check", "Report", "Notice", "Offer"}
SHOWN |= {"say", "warn", "perform", "perform_on_work", "action", "button", "label", "heading"}
SHOWN |= {"setText", "setToolTip", "setAccessibleName", "setPlaceholderText", "setWindowTitle"}
# By their file and how they begin: the program's name, a failure to start the window at all, and
# refusals that only the command line can meet.
ALWAYS_ENGLISH = {
    "editor/ui/window.py": "[*] – Word Search Studio",
    "editor/launch.py": "",
    "editor/shapes/text_mask.py": "",
    "editor/shapes/gallery.py": "There is no shape called",
    "editor/files/themes.py": "There is no theme",
    "editor/files/class_list.py": "This class list gives no levels",
    "editor/export/edition.py": "Ask for --levels",
    "editor/export/formats.py": " must end in .json",
}
PROPER_NAMES = ["Word Search Studio", "Word", "Letter", "Legal", *WINDOW_LANGUAGES.values()]
PROPER_NAMES += ["Lexend", "Atkinson Hyperlegible", "Noto Sans", "Fredoka"]
TEXTS = ["text", "title", "windowTitle", "toolTip", "statusTip", "placeholderText", "plainText"]
TEXTS += ["accessibleName", "accessibleDescription", "prefix", "suffix", "specialValueText"]
ROLES = [Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole]
ROLES += [Qt.ItemDataRole.AccessibleTextRole]


def literal_text(node):
    """What an expression spells out in the source, outside any call."""
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, str) else ""
    if isinstance(node, ast.IfExp):
        return literal_text(node.body) + literal_text(node.orelse)
    if isinstance(node, ast.JoinedStr | ast.BinOp | ast.BoolOp):
        return "".join(map(literal_text, ast.iter_child_nodes(node)))
    return ""


def test_no_message_is_a_bare_literal():
    bare = [
        f"{path}:{call.lineno}: {text}"
        for path, call in calls()
        if called(call) in SHOWN
        for text in map(literal_text, [*call.args[:2], *(each.value for each in call.keywords)])
        if re.search(r"[a-z]{2}", re.sub("<.*?>", "", text)) and not re.fullmatch(r"[a-z_-]+", text)
        if not (path in ALWAYS_ENGLISH and text.startswith(ALWAYS_ENGLISH[path]))
    ]
    assert not bare, "\n".join(bare)


def test_a_marked_text_is_whole_and_is_given_its_fields():
    wrong = []
    for path, call in calls():
        texts = call.args[: catalogues.MARKERS.get(called(call), 0)]
        is_pieced = any(literal_text(t) and not isinstance(t, ast.Constant) for t in texts)
        given = {each.arg for each in call.keywords} | {"count"}
        wanted = set(re.findall(r"\{(\w+)", "".join(map(literal_text, texts))))
        if is_pieced or (called(call) != "tr_later" and None not in given and wanted - given):
            wrong.append(f"{path}:{call.lineno}")
    assert wrong == []


def kept_for_good(node):
    """The calls that may run before the language is chosen, and not again."""
    if isinstance(node, ast.FunctionDef):
        is_cached = any(re.match(r"(lru_)?cache\b", ast.unparse(d)) for d in node.decorator_list)
        for part in [node.args, *node.body] if is_cached else [node.args]:
            yield from kept_for_good(part)
    elif not isinstance(node, ast.Lambda | ast.Raise):
        if isinstance(node, ast.Call):
            yield node
        for child in ast.iter_child_nodes(node):
            yield from kept_for_good(child)


def test_nothing_is_translated_before_the_language_is_chosen():
    translating = {"tr", "tr_count", "tr_in", "quoted", "grouped"}
    early = [
        f"{path}:{call.lineno}"
        for path, tree in sources().items()
        for call in kept_for_good(tree)
        if getattr(call.func, "id", "") in translating
    ]
    assert not early, "\n".join(early)


def test_a_singular_has_one_plural():
    pairs = {text for _, _, text in catalogues.messages() if isinstance(text, tuple)}
    assert sorted(pairs) == sorted(dict(pairs).items())


def disguised(text):
    """In Cyrillic letters, so that any Latin ones on the screen were not translated."""

    def letter(match):
        return chr(0x430 + ord(match[1]) % 32) if match[1] else match[0]

    return re.sub(r"\{.*?\}|<.*?>|([A-Za-z])", letter, text).replace("“", "«").replace("”", "»")


class Disguise(gettext.NullTranslations):
    """A language that has just the messages that would be extracted."""

    def __init__(self):
        super().__init__()
        self._known = {(c, catalogues.forms(text)[0]) for _, c, text in catalogues.messages()}

    def pgettext(self, context, message):
        return disguised(message) if (context, message) in self._known else message

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, many, count):
        return self.gettext(one)


class QtDisguise(QTranslator):
    """For Qt's own buttons, and its names of keys."""

    def isEmpty(self):
        return False

    def translate(self, context, text, *_):
        return disguised(text) if context != "QGuiApplication" else text


@pytest.fixture
def disguise(qapp, monkeypatch):
    monkeypatch.setattr(translation, "_catalogue", Disguise())
    monkeypatch.setattr("editor.ui.language.use_language", lambda code: None)
    for_qt = QtDisguise()
    QCoreApplication.installTranslator(for_qt)
    yield
    QCoreApplication.removeTranslator(for_qt)


def texts_of(part):
    yield from (part.property(name) for name in TEXTS)
    if isinstance(part, QTabBar):
        yield from (
            read(n) for n in range(part.count()) for read in (part.tabText, part.tabToolTip)
        )
    if isinstance(part, QComboBox):
        yield from (part.itemData(n, role) for n in range(part.count()) for role in ROLES)
    elif isinstance(part, QHeaderView):
        model, way = part.model(), part.orientation()
        yield from (model.headerData(n, way, role) for n in range(part.count()) for role in ROLES)
    elif isinstance(part, QAbstractItemView) and not holds_puzzle_words(part):
        first = part.model().index(0, 0) if part.model() else None
        for row in range(part.model().rowCount() if first else 0):
            for column in range(6):
                yield from (
                    first.sibling(row, column).data(role) for role in ROLES[: 1 + 2 * (row < 9)]
                )


def holds_puzzle_words(view):
    """A theme's words and the pictures' names are not the window's text."""
    return isinstance(view, EntryTable) or isinstance(view.window(), PicturePicker)


class Reader:
    """Notes every text in a window, and cancels each dialog once it has read it."""

    def __init__(self):
        self.texts, self.dialogs = set(), set()

    def read(self, window):
        for fold in window.findChildren(QToolButton):
            if fold.property("fold"):
                fold.setChecked(True)
        parts = [window, *window.findChildren(QWidget), *window.findChildren(QAction)]
        self.texts |= {text for part in parts for text in texts_of(part) if isinstance(text, str)}

    def cancel(self, dialog):
        self.dialogs.add(type(dialog))
        if isinstance(dialog, QFileDialog):  # the rest of it is the system's
            self.texts |= {dialog.windowTitle(), *dialog.nameFilters()}
        else:
            self.read(dialog)
        dialog.reject()
        return QDialog.DialogCode.Rejected

    def english(self):
        """Outside markup, file extensions and proper names."""
        known = "|".join(PROPER_NAMES)
        bare = {
            text: re.sub(rf"(?s)<.*?>|&\w+;|\.\w+|\b({known})\b", "", text) for text in self.texts
        }
        return sorted(text for text, rest in bare.items() if re.search("[A-Za-z][a-z]", rest))


def dialogs_in_source():
    return {
        node.name
        for tree in sources().values()
        for node in tree.body
        if isinstance(node, ast.ClassDef) and "QDialog" in map(ast.unparse, node.bases)
    }


def test_the_window_shows_no_english_in_another_language(disguise, teacher, monkeypatch):
    reader, window = Reader(), teacher.window
    teacher.look_away()
    for kind in (QDialog, QFileDialog, QMessageBox):
        monkeypatch.setattr(kind, "exec", lambda dialog: reader.cancel(dialog))
    reader.read(window)
    # What pupils read follows the puzzle's language.
    puzzle = scattered(["кот", "пёс", "лошадь"], rules=Rules(language="ru"))
    teacher.show(Pack((replace(puzzle, support=puzzle, challenge=puzzle), puzzle)))
    for tab in ("Shape", "Worksheet", "Play", "Words"):
        teacher.go_to(tab)
    teacher.document.visit(Place(0, "support"))
    teacher.document.select(0)
    window.helping.quick_start.trigger()
    window.helping.shortcuts.trigger()
    window.helping.about.trigger()
    teacher.settle()
    for command in window.findChildren(QAction):
        if command.text().endswith("…"):
            command.trigger()
            teacher.wait_for_work()
    reader.cancel(ThemePicker(window))
    reader.cancel(PicturePicker(window, Entry(""), "en"))
    reader.cancel(ClassDialog(window, [Pupil("AMY", "support")]))
    reader.cancel(RememberDialog(window, "", []))
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    reader.read(window)
    seen = {kind.__name__ for dialog in reader.dialogs for kind in dialog.__mro__}
    assert dialogs_in_source() - seen == set(), "open each dialog here"
    assert len(reader.texts) > 800
    assert not (english := reader.english()), "\n".join(english)


def test_names_from_data_files_are_found_in_either_language(disguise):
    assert themes.search(tr("Ancient Egypt"))[0] == themes.search("ancient egypt")[0]
    assert themes.search(tr_in("subject to search for", "geography"))
    assert drawings.search(tr_in("shape", "Pig"))[0] == drawings.search("pig")[0]
    assert gallery.search(tr_in("shape", "Heart"))[0] == gallery.search("heart")[0]


def test_a_quoted_hebrew_word_leaves_the_sentence_in_order_whatever_the_marks(disguise):
    assert sentence("«שלום» 3") == "\u200e«שלום»\u200e 3"
