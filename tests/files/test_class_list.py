import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from editor.files.class_list import read_class_list
from editor.files.register import pupils_in
from tests.files.test_lists_office import with_table, workbook


@pytest.mark.parametrize(
    "text",
    [
        "Amy Li\nSeán O’Neil\nAmy Li\n",
        "\r\n Amy\u00a0Li \r\n\r\nSeán  O’Neil\rAmy Li",
        "Amy Li, Seán O’Neil, Amy Li",
        "Amy Li; Seán O’Neil; Amy Li;",
        "Amy Li,\nSeán O’Neil,\nAmy Li",
        "1.\tAmy Li\n2) Seán O’Neil\n3 Amy Li",
        "• Amy Li\n- Seán O’Neil\n*\tAmy Li",
        "Names:\nAmy Li\nSeán O’Neil\nAmy Li",
        "Amy\tLi\nSeán\tO’Neil\nAmy\tLi",
        '"Amy","Li"\n"Seán","O’Neil"\n"Amy","Li"',
        "1,Amy Li,03/04/2017\n2,Seán O’Neil,05/06/2017\n3,Amy Li,07/08/2017",
        'Name,Group\n"Amy\nLi",Red\nSeán\tO’Neil,Blue\nAmy Li,Red',
        "Class 4B;;\n\nFirst name;Surname;Group\nAmy;Li;Red\nSeán;O’Neil;Blue\n;;\nAmy;Li;Red",
        "sep=;\nNo.;Pupil’s name;Notes\n1;Amy Li;glasses\n2;Seán O’Neil\n3;Amy Li;",
    ],
)
def test_a_register_however_it_was_typed(text):
    assert pupils_in(text) == ["Amy Li", "Seán O’Neil", "Amy Li"]


def test_a_name_is_kept_as_typed():
    names = ["Anne-Marie", "Sam 2", "<b>Jo</b> & %s", "שרה", "Ian Child"]
    assert pupils_in("\n".join(names)) == names


def test_a_pupil_called_child_or_last_is_no_heading():
    assert pupils_in("Amy,Li\nIan,Child\nJo,Last") == ["Amy Li", "Ian Child", "Jo Last"]


@pytest.mark.parametrize("text", ["", " \n\n", "Name", ",,\n---"])
def test_no_names(text):
    assert pupils_in(text) == []


def test_a_stray_quotation_mark_swallows_nobody():
    assert pupils_in('"Amy\nBen\nCal') == ["Amy", "Ben", "Cal"]


@given(st.text(st.sampled_from('ab1 ",;|\t\r\n\0•.')))
def test_half_typed_text_gives_only_tidy_names(text):
    """The window counts the names at each keystroke."""
    assert all(name and name == " ".join(name.split()) for name in pupils_in(text))


def test_a_register_may_be_a_workbook_or_a_word_table(tmp_path):
    rows = [["First name", "Surname", "Group"], ["Amy", "Li", "Red"], ["Seán", "Cole", "Blue"]]
    document = docx.Document()
    document.add_heading("Class 4B")
    for file in (workbook(Notes=[["Exported in May"]], Class=rows), with_table(document, rows)):
        file.save(tmp_path / "class")
        assert read_class_list(tmp_path / "class").names == ["Amy Li", "Seán Cole"]


@pytest.mark.parametrize(
    ("names", "encoding"), [("Ibáñez Hall Cole", "cp1252"), ("Łukasz Kamińska Hall", "cp1250")]
)
def test_a_guessed_encoding_is_said_and_a_chosen_one_is_not(tmp_path, names, encoding):
    path = tmp_path / "class.csv"
    path.write_bytes(names.replace(" ", "\r\n").encode(encoding))
    guessed = read_class_list(path)
    assert guessed.names == names.split()
    assert "encoding" in guessed.doubts[0]
    assert read_class_list(path, encoding).doubts == ()


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize("header", ["First,Surname", "First,Last", "Prénom,Nom"])
def test_an_old_register_keeps_both_names_and_their_accents(tmp_path, header, encoding):
    path = tmp_path / "class.csv"
    path.write_bytes(f"{header}\nRené,Müller\nZoë,Côté\nSam,Hall".encode(encoding))
    assert read_class_list(path).names == ["René Müller", "Zoë Côté", "Sam Hall"]
