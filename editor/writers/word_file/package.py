"""The parts of a .docx: styles, fonts, pictures and footers, gathered as the pages are set."""

import re
from collections.abc import Callable, Hashable
from hashlib import sha256
from io import BytesIO
from itertools import count, cycle
from typing import NamedTuple
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import docx
from docx.opc.constants import CONTENT_TYPE as TYPE
from docx.opc.constants import RELATIONSHIP_TYPE as LINK
from docx.opc.package import OpcPackage
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.ns import nsdecls

from editor.art.fonts import Typeface
from editor.model.artwork import Asset
from editor.model.job import Job, Progress
from editor.writers.word_file.fonts import word_font
from editor.writers.word_file.markup import SIGN_FONT, safe, size_xml

TICK_BOXES = 1  # the number of the list whose bullets they are
GRID_ROLE = "Grid Letter"  # files/office/own_worksheet.py finds the grid by this name
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_NAMESPACES = (
    f"{nsdecls('w', 'r', 'wp', 'a', 'pic')} "
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
)
_FONT_TYPE = "application/vnd.openxmlformats-officedocument.obfuscatedFont"
_STAND_IN = "Arial"  # on every computer, with Hebrew and Arabic, and narrower than our fonts
_SETTINGS = (
    '<w:embedTrueTypeFonts/>{}<w:compat><w:compatSetting w:name="compatibilityMode" '
    'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>'
)
_NUMBERING = (
    '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/>'
    '<w:numFmt w:val="bullet"/><w:suff w:val="space"/><w:lvlText w:val="☐"/><w:lvlJc w:val="left"/>'
    f"<w:rPr>{SIGN_FONT}</w:rPr></w:lvl></w:abstractNum>"
    f'<w:num w:numId="{TICK_BOXES}"><w:abstractNumId w:val="0"/></w:num>'
)
_BUILT_IN = ("Title", "Subtitle", "Body Text", "Footer")


class ParagraphStyle(NamedTuple):
    """One of the styles that a teacher sees in Word, and can change for every page at once."""

    role: str
    font: Typeface
    size: float
    language: str


class WordPackage:
    """A file being made. The same pages always give the same bytes."""

    def __init__(self, title: str, language: str, has_facing_pages: bool) -> None:
        self._title, self._language = title, language
        self._settings = _SETTINGS.format("<w:mirrorMargins/>" if has_facing_pages else "")
        self._styles: dict[ParagraphStyle, str] = {}
        self._pictures: dict[Hashable, tuple[str, Callable[[], bytes]]] = {}
        self._footers: dict[str, str] = {}
        self._drawings = count(1)
        self._package = OpcPackage()

    def style_id(self, style: ParagraphStyle) -> str:
        return self._styles.setdefault(style, f"Style{len(self._styles) + 1}")

    def picture_id(self, key: Hashable, png: Callable[[], bytes]) -> str:
        """Each is stored once, and is not painted unless a page comes to show it."""
        return self._pictures.setdefault(key, (f"picture{len(self._pictures) + 1}", png))[0]

    def footer_id(self, content: str) -> str:
        return self._footers.setdefault(content, f"footer{len(self._footers) + 1}")

    def drawing_number(self) -> int:
        return next(self._drawings)

    def finished(self, body: str, progress: Progress) -> Job[bytes]:
        """Gives way after each picture, as a large one takes a while to paint."""
        used = set(re.findall(r'(?:r:embed|w:pStyle w:val)="(\w+)"', body + "".join(self._footers)))
        styles = {style: name for style, name in self._styles.items() if name in used}
        document = self._xml("document", TYPE.WML_DOCUMENT_MAIN, f"<w:body>{body}</w:body>")
        self._package.relate_to(document, LINK.OFFICE_DOCUMENT)
        self._package.relate_to(self._properties(), LINK.CORE_PROPERTIES)
        document.relate_to(
            self._xml("styles", TYPE.WML_STYLES, self._style_sheet(styles)), LINK.STYLES
        )
        document.relate_to(self._xml("settings", TYPE.WML_SETTINGS, self._settings), LINK.SETTINGS)
        document.relate_to(self._xml("numbering", TYPE.WML_NUMBERING, _NUMBERING), LINK.NUMBERING)
        document.relate_to(self._font_table([style.font for style in styles]), LINK.FONT_TABLE)
        document.relate_to(docx.Document().part.part_related_by(LINK.THEME), LINK.THEME)
        for content, name in self._footers.items():
            document.load_rel(LINK.FOOTER, self._xml(name, TYPE.WML_FOOTER, content, "ftr"), name)
        for name, png in self._pictures.values():
            if name in used:
                picture = _part(f"/word/media/{name}.png", TYPE.PNG, png())
                document.load_rel(LINK.IMAGE, picture, name)
                yield progress
        file = BytesIO()
        self._package.save(file)
        return _undated(file)

    def _xml(self, name: str, content_type: str, content: str, root: str = "") -> Part:
        xml = f"{_DECLARATION}<w:{root or name} {_NAMESPACES}>{content}</w:{root or name}>"
        return _part(f"/word/{name}.xml", content_type, xml.encode())

    def _properties(self) -> Part:
        xml = (
            f"{_DECLARATION}<cp:coreProperties {nsdecls('cp', 'dc')}>"
            f"<dc:title>{safe(self._title)}</dc:title>"
            f"<dc:language>{safe(self._language)}</dc:language></cp:coreProperties>"
        )
        return _part("/docProps/core.xml", TYPE.OPC_CORE_PROPERTIES, xml.encode())

    def _style_sheet(self, styles: dict[ParagraphStyle, str]) -> str:
        usual = next((style for style in styles if style.role == GRID_ROLE), next(iter(styles)))
        parts = [
            f"<w:docDefaults><w:rPrDefault><w:rPr>{_fonts(usual.font)}{size_xml(12)}"
            f"{_language(self._language)}</w:rPr></w:rPrDefault><w:pPrDefault/></w:docDefaults>"
            '<w:style w:type="paragraph" w:default="1" w:styleId="Normal">'
            '<w:name w:val="Normal"/><w:qFormat/></w:style>'
        ]
        parts += (
            f'<w:style w:type="character" w:customStyle="1" w:styleId="Puzzle{kind}">'
            f'<w:name w:val="Puzzle {kind}"/></w:style>'
            for kind in ("Word", "Clue")
        )
        roles: list[str] = []
        for style, style_id in styles.items():
            roles.append(style.role)
            repeats = roles.count(style.role)
            name = f"{style.role} ({repeats})" if repeats > 1 else style.role
            custom = "" if name in _BUILT_IN else ' w:customStyle="1"'
            proofing = "<w:noProof/>" if style.role == GRID_ROLE else ""
            parts.append(
                f'<w:style w:type="paragraph"{custom} w:styleId="{style_id}">'
                f'<w:name w:val="{name}"/><w:basedOn w:val="Normal"/><w:qFormat/>'
                f"<w:rPr>{_fonts(style.font)}{proofing}{size_xml(style.size)}"
                f"{_language(style.language)}</w:rPr></w:style>"
            )
        return "".join(parts)

    def _font_table(self, typefaces: list[Typeface]) -> Part:
        entries, files = [], {}
        for number, (family, data) in enumerate(dict(map(word_font, typefaces)).items(), 1):
            embedded = ""
            if data:
                name, key = f"font{number}", UUID(bytes=sha256(data).digest()[:16])
                files[name] = _part(f"/word/fonts/{name}.odttf", _FONT_TYPE, _masked(data, key))
                embedded = f'<w:embedRegular r:id="{name}" w:fontKey="{{{str(key).upper()}}}"/>'
            entries.append(
                f'<w:font w:name="{safe(family)}"><w:altName w:val="{_STAND_IN}"/>'
                f'<w:family w:val="swiss"/><w:pitch w:val="variable"/>{embedded}</w:font>'
            )
        table = self._xml("fontTable", TYPE.WML_FONT_TABLE, "".join(entries), "fonts")
        for name, file in files.items():
            table.load_rel(LINK.FONT, file, name)
        return table


def _part(name: str, content_type: str, data: bytes) -> Part:
    return Part(PackURI(name), content_type, data)


def _fonts(font: Typeface) -> str:
    """Ours have no Hebrew, Arabic or Indian letters, but the teacher's may."""
    family = safe(word_font(font).family)
    other = family if isinstance(font, Asset) else _STAND_IN
    return f'<w:rFonts w:ascii="{family}" w:hAnsi="{family}" w:cs="{other}"/>'


def _language(code: str) -> str:
    return '<w:lang w:val="{0}" w:eastAsia="{0}" w:bidi="{0}"/>'.format(safe(code))


def _masked(font: bytes, key: UUID) -> bytes:
    """As the standard asks, so that the font cannot simply be unzipped and installed."""
    return bytes(a ^ b for a, b in zip(font[:32], cycle(key.bytes[::-1]))) + font[32:]


def _undated(file: BytesIO) -> bytes:
    """python-docx stamps each part with the time."""
    result = BytesIO()
    with ZipFile(file) as source, ZipFile(result, "w") as target:
        for name in source.namelist():
            target.writestr(ZipInfo(name), source.read(name), ZIP_DEFLATED)
    return result.getvalue()
