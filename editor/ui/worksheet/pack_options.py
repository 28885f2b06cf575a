"""How a pack is bound: its title, cover, contents, page numbers and keys."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, get_args

from PySide6.QtWidgets import QCheckBox, QWidget

from editor.model.book import Book, KeysPerPage
from editor.model.pack import Pack
from editor.model.translation import tr, tr_count
from editor.ui.document import Document
from editor.ui.widgets.controls import button, column, form, holder
from editor.ui.widgets.fields import Field, choice, text_box, toggle
from editor.ui.worksheet.preview import Preview


@dataclass(frozen=True)
class _PackField(Field):
    """A value of the whole pack. `put` takes and gives a pack, and `then` follows each change."""

    put: Callable[..., Any]
    then: Callable[[], object]

    def set(self, value: Any, merge: bool = False) -> None:
        self.document.perform_on_work(
            self.step, lambda pack, _: self.put(pack, value), merge=merge, then=self.then
        )


class PackOptions(QWidget):
    """Changing one shows the pack's pages in the preview, so that its effect is seen."""

    def __init__(self, document: Document, preview: Preview) -> None:
        super().__init__()
        self._document, self._preview = document, preview
        title = self._field(
            tr("pack’s title"),
            lambda pack: pack.title,
            lambda pack, text: replace(pack, title=text),
        )
        numbered = replace(
            self._of_book("page_numbers", tr("page numbers")), get=lambda _: self._book.is_numbered
        )
        numbers = toggle(numbered, tr("Page numbers"), tr("Each key then names its puzzle’s page"))
        numbered.follow(lambda: numbers.setEnabled(not self._book.contents))
        counts = {n: tr_count("{count} a page", "{count} a page", n) for n in get_args(KeysPerPage)}
        self._by_pupil = toggle(
            self._of_book("by_pupil", tr("order of the sheets")),
            tr("A booklet for each pupil"),
            tr("Or for each level. Otherwise all the copies of a puzzle come together."),
        )
        self._apart = QCheckBox(tr("A file for each puzzle"))
        self._apart.setToolTip(tr("Each has its own key, and no cover, contents or page numbers"))
        see = button("", lambda: preview.show_pack(not preview.is_of_pack))
        preview.subject_changed.connect(lambda: see.setText(self._see_text()))
        see.setText(self._see_text())
        cover = self._of_book("cover", tr("cover"))
        contents = self._of_book("contents", tr("contents"))
        binding = self._of_book("binding_margin", tr("binding margin"))
        keys = self._of_book("keys_per_page", tr("keys on a page"))
        rows = form(
            (
                tr("Title"),
                text_box(title, tr("Word Search"), tr("On the cover, and above the keys")),
            ),
            toggle(cover, tr("Cover"), tr("In the pack’s style, with pictures and a name line")),
            toggle(contents, tr("Contents"), tr("Each puzzle’s title and page")),
            numbers,
            toggle(binding, tr("Binding margin"), tr("For facing pages, printed on both sides")),
            self._by_pupil,
            (tr("Keys"), choice(keys, counts, tr("Fewer, where they would be too small to read"))),
            see,
        )
        bound = holder(rows)
        self.setLayout(column(bound, self._apart))
        self._apart.toggled.connect(bound.setDisabled)
        self._apart.toggled.connect(lambda: preview.show_pack(False))

    @property
    def is_apart(self) -> bool:
        return self._apart.isChecked()

    def offer_booklets(self, is_set: bool) -> None:
        self._by_pupil.setVisible(is_set)

    @property
    def _pack(self) -> Pack:
        """While the work is a single puzzle these controls are hidden, and show the defaults."""
        work = self._document.work
        return work if isinstance(work, Pack) else Pack((work,))

    @property
    def _book(self) -> Book:
        return self._pack.book

    def _see_text(self) -> str:
        return tr("See This Sheet") if self._preview.is_of_pack else tr("See the Pack")

    def _field(
        self, name: str, get: Callable[[Pack], Any], put: Callable[[Pack, Any], Pack]
    ) -> Field:
        def show_pack() -> None:
            self._preview.show_pack(True)

        return _PackField(self._document, name, lambda _: get(self._pack), put, show_pack)

    def _of_book(self, key: str, name: str) -> Field:
        def put(pack: Pack, value: Any) -> Pack:
            return replace(pack, book=replace(pack.book, **{key: value}))

        return self._field(name, lambda pack: getattr(pack.book, key), put)
