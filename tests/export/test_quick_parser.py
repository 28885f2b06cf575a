from pdfminer import pdfinterp

from tests.builders import at, drawn
from tests.export.quick_parser import QuickParser
from tests.export.reading import pages_of, restyled


def test_it_reads_what_pdfminers_own_parser_reads(qapp, monkeypatch):
    puzzle = restyled(drawn("PIG XYZ ZYX", at("pig", 0, 0, "E", picture="pig")), pictures=True)
    quickly = [page.objects for page in pages_of(puzzle)]
    monkeypatch.setattr(pdfinterp, "PDFContentParser", QuickParser.__base__)
    assert quickly == [page.objects for page in pages_of(puzzle)]
