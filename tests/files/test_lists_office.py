"""Lists in .xlsx, .ods and .docx files, and the limits on every kind of list."""

import datetime
import io
import zipfile

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

from editor.files.lists.reading import Choices, parse_list, read_list
from editor.model.errors import UserError
from editor.model.letters import grid_letters

ROWS = [["Word", "Clue"], ["cat", 'says "miaow",\nsoftly'], ["ice cream", "cold food"]]
PAIRS = [("cat", 'says "miaow", softly'), ("ice cream", "cold food")]


def saved(document):
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return out.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def ods_row(*texts, rows=1, columns=1):
    cells = "".join(
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{columns}">'
        f"<text:p>{text}</text:p></table:table-cell>"
        for text in texts
    )
    padding = '<table:table-cell table:number-columns-repeated="1000"/>'
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">{cells}{padding}</table:table-row>'
    )


def ods(*rows):
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {names}><office:body><office:spreadsheet>"
            f'<table:table table:name="List">{"".join(rows)}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def with_table(document, rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return document


@pytest.fixture
def read(tmp_path):
    def read_bytes(data):
        path = tmp_path / "list"
        path.write_bytes(data)
        return read_list(path)

    return read_bytes


def pairs(reading):
    return [(entry.text, entry.clue) for entry in reading.entries]


def texts(reading):
    return [entry.text for entry in reading.entries]


def test_a_sheet_with_a_title_and_margins(read):
    rows = [[], [None, "Pets and treats"], [], *[[None, *row] for row in ROWS]]
    reading = read(saved(workbook(List=rows)))
    assert (pairs(reading), reading.title) == (PAIRS, "Pets and treats")


def test_the_sheet_that_was_read_is_named(read):
    notes = [["Notes"], ["This workbook holds the spellings for the autumn."]]
    reading = read(saved(workbook(Notes=notes, Autumn=ROWS, Spring=ROWS, Blank=[])))
    assert pairs(reading) == PAIRS
    assert "“Autumn”" in reading.summary
    assert "not “Notes” and “Spring”" in reading.doubts[0]


def test_numbers_and_truth_values_read_as_typed(read):
    rows = [[1, 12.0], [2, 3.5], [3, True], [4, datetime.date(2020, 3, 4)]]
    reading = read(saved(workbook(List=rows)))
    assert texts(reading) == ["12", "3.5", "true", "2020-03-04"]
    assert "date" in reading.doubts[0]


def test_a_cell_of_a_one_column_sheet_is_one_entry(read):
    words = ["Paris, France", "Rome, Italy", "salt, pepper, vinegar"]
    assert texts(read(saved(workbook(List=[[word] for word in words])))) == words


def test_an_open_document_sheet_padded_to_its_last_row(read):
    rows = [ods_row(*(" ".join(cell.split()) for cell in row)) for row in ROWS]
    assert pairs(read(ods(*rows, ods_row(rows=1_048_000)))) == PAIRS


def test_words_automatic_lists(read):
    document = docx.Document()
    document.add_heading("Plants")
    document.add_paragraph("Learn these")
    document.add_paragraph("stem", "List Number")
    document.add_paragraph("root", "List Bullet")
    document.add_heading("Harder", 2)
    numbering = f'<w:numPr {nsdecls("w")}><w:numId w:val="1"/></w:numPr>'
    inserted = f"<w:ins {nsdecls('w')}><w:r><w:t>pod</w:t></w:r></w:ins>"
    paragraph = document.add_paragraph("seed ")._p
    paragraph.get_or_add_pPr().append(parse_xml(numbering))
    paragraph.append(parse_xml(inserted))
    reading = read(saved(document))
    assert (texts(reading), reading.title) == (["stem", "root", "seed pod"], "Plants")
    assert "Learn these" in reading.summary


def test_a_word_table_between_paragraphs(read):
    document = docx.Document()
    document.add_paragraph("Treats")
    with_table(document, ROWS).add_paragraph("Good luck")
    reading = read(saved(document))
    assert (pairs(reading), reading.title) == (PAIRS, "Treats")
    assert "Good luck" in reading.summary


def test_a_word_table_that_only_frames_lists(read):
    document = with_table(docx.Document(), [["cat\ndog", "hen\nfox"]])
    assert texts(read(saved(document))) == ["cat", "dog", "hen", "fox"]


def from_xml(body):
    document = docx.Document()
    names = (
        nsdecls("w", "m")
        + ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    )
    for block in reversed(parse_xml(f"<w:body {names}>{body}</w:body>")):
        document.element.body.insert(0, block)
    return saved(document)


def tag(name, *inside):
    return f"<{name}>{''.join(inside)}</{name}>"


def run(text):
    return tag("w:r", tag("w:t", text))


def paragraph(text):
    return tag("w:p", run(text))


def control(*inside):
    return tag("w:sdt", tag("w:sdtPr"), tag("w:sdtContent", *inside))


def cell(text):
    return tag("w:tc", paragraph(text))


def text_box(*inside):
    """Word stores each twice, for new readers and for old."""
    box = tag("w:txbxContent", *inside)
    both = tag("mc:AlternateContent", tag("mc:Choice", box), tag("mc:Fallback", box))
    return tag("w:p", tag("w:r", both))


CAT, DOG = tag("w:tr", cell("cat"), cell("purrs")), tag("w:tr", cell("dog"), cell("barks"))
WRAPPED = {
    "row in a control": tag("w:tbl", CAT, control(control(DOG))),
    "cell in a control": tag("w:tbl", CAT, tag("w:tr", control(cell("dog")), cell("barks"))),
    "table in a control": control(tag("w:tbl", CAT, DOG)),
    "nested table": tag("w:tbl", tag("w:tr", tag("w:tc", tag("w:tbl", CAT, DOG), tag("w:p")))),
    "nested side by side": tag(
        "w:tbl", tag("w:tr", tag("w:tc", tag("w:tbl", CAT)), tag("w:tc", tag("w:tbl", DOG)))
    ),
    "text box": text_box(paragraph("cat: purrs"), paragraph("dog: barks")),
    "table in a text box": text_box(tag("w:tbl", CAT, DOG)),
    "text box in a cell": tag(
        "w:tbl", CAT, tag("w:tr", tag("w:tc", text_box(paragraph("dog"))), cell("barks"))
    ),
    "tracked link": paragraph("cat: purrs")
    + tag("w:p", tag("w:del", run("old")), tag("w:ins", tag("w:hyperlink", run("dog: barks")))),
}


@pytest.mark.parametrize("name", WRAPPED)
def test_nothing_that_word_wraps_is_lost_or_doubled(read, name):
    reading = read(from_xml(WRAPPED[name]))
    assert (pairs(reading), reading.skipped) == ([("cat", "purrs"), ("dog", "barks")], {})


def test_a_word_with_ruby_is_read_without_its_reading(read):
    ruby = tag("w:r", tag("w:ruby", tag("w:rt", run("た")), tag("w:rubyBase", run("食"))))
    assert texts(read(from_xml(tag("w:p", ruby, run("べる")) + paragraph("学校")))) == [
        "食べる",
        "学校",
    ]


def test_a_fraction_from_the_equation_editor_keeps_its_bar(read):
    parts = (tag(name, tag("m:r", tag("m:t", n))) for name, n in (("m:num", "3"), ("m:den", "4")))
    assert texts(read(from_xml(tag("w:p", tag("m:oMath", tag("m:f", *parts)))))) == ["3/4"]


def test_another_sheet_can_be_chosen(tmp_path):
    (tmp_path / "list").write_bytes(saved(workbook(Autumn=ROWS, Spring=[["hen"], ["fox"]])))
    reading = read_list(tmp_path / "list", Choices(sheet="Spring"))
    assert (texts(reading), reading.doubts) == (["hen", "fox"], ())


def far_corner():
    book = workbook(List=ROWS)
    book["List"]["XFD1048576"] = "stray"
    return saved(book)


REFUSED = {
    "PDF": lambda: b"%PDF-1.7\n1 0 obj",
    "picture": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "old Word": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
    "Rich Text": lambda: rb"{\rtf1\ansi cat\par dog}",
    "saved puzzle": lambda: b'{\n  "format": "wordsearch",\n  "version": 1}',
    "web page": lambda: b"<!DOCTYPE html><p>cat</p>",
    "plain text": lambda: bytes(range(256)),
    "not a .docx": lambda: zipped({"slides.xml": "<a/>"}),
    "damaged": lambda: saved(workbook(List=ROWS))[:900],
    "no words": lambda: b" \r\n;;\r\n",
    "no words.*header row": lambda: b"Word,Clue\n",
    "5 MB": lambda: b"cat\n" * 1_250_001,
    "20,000 words": lambda: "\n".join(f"w{n}" for n in range(20_002)).encode(),
    "limit of 20,000": lambda: b"ab," * 1_000_000,
    "20 MB": lambda: zipped({"word/document.xml": bytes(21_000_000)}),
    "400,000 pieces": lambda: zipped({"word/document.xml": "<p/>" * 500_000}),
    "1,000,000 cells": far_corner,
    "limit of 1,000,000": lambda: ods(ods_row("cat", rows=1_000_000, columns=1000)),
    "100,000,000 letters": lambda: ods(ods_row('a<text:s text:c="2000000000"/>')),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(read, cause):
    with pytest.raises(UserError, match=cause):
        read(REFUSED[cause]())


def test_a_thousand_words_are_within_the_limit():
    text = "Word,Clue\n" + "\n".join(f"w{n},clue {n}" for n in [*range(1000), 0])
    assert len(parse_list(text).entries) == 1000


def sound_or_refused(attempt):
    try:
        reading = attempt()
    except UserError as error:
        return str(error).endswith(".")
    spelt = [grid_letters(entry.text) for entry in reading.entries]
    return len(set(spelt)) == len(spelt) > 0 and min(map(len, spelt)) > 1


pieces = ["cat", "Dog", "Word", "Clue", "Week 1", "1.", "12", "#html:true", "sep=;", " - ", "# "]
jumble = st.lists(
    st.sampled_from([*pieces, *'\n\n\n\t,;:|"() •']) | st.text(max_size=2), max_size=40
)
column = st.none() | st.integers(-1, 2)
answer = st.none() | st.booleans()


@given(jumble.map("".join), st.builds(Choices, column, column, answer, st.none(), answer))
def test_any_text_is_read_or_refused(text, choices):
    assert sound_or_refused(lambda: parse_list(text))
    assert sound_or_refused(lambda: parse_list(text, choices))


@given(data=st.binary(max_size=200))
def test_any_bytes_are_read_or_refused(read, data):
    assert sound_or_refused(lambda: read(data))


@pytest.mark.parametrize(
    "whole",
    [
        saved(workbook(List=ROWS)),
        ods(ods_row("cat", "pet")),
        saved(with_table(docx.Document(), ROWS)),
    ],
    ids=["xlsx", "ods", "docx"],
)
@given(random=st.randoms(use_true_random=False))
def test_a_file_damaged_inside_is_read_or_refused(read, whole, random):
    with zipfile.ZipFile(io.BytesIO(whole)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = random.choice(sorted(parts))
    at = random.randrange(len(parts[name]))
    patch = random.choice([b"", b"9", b"<", b"-1", b"\xff"])
    parts[name] = parts[name][:at] + patch + parts[name][at + random.randrange(9) :]
    assert sound_or_refused(lambda: read(zipped(parts)))
