"""Lists that are typed, pasted or saved as text."""

import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from editor.files.lists.reading import NO_CLUES, Choices, parse_list, read_list
from editor.files.text import ENCODINGS, decode, read_text
from editor.model.errors import UserError

SAMPLES = Path(__file__).parent / "samples" / "lists"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
PETS = "cat|dog|guinea pig"
CLUED = "cat=it purrs, softly|dog=it barks|guinea pig=a small rodent"


def shown(reading):
    return "|".join(f"{e.text}={e.clue}" if e.clue else e.text for e in reading.entries)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_entries(name):
    assert [[e.text, e.clue] for e in read_list(SAMPLES / name).entries] == EXPECTED[name]


@pytest.mark.parametrize(
    "text",
    [
        "cat\rdog\rguinea\xa0pig",
        "cat,\ndog,\nguinea pig",
        "cat; dog; guinea pig",
        "cat,dog,guinea pig",
        "cat\tdog\tguinea pig",
        "cat, dog, and guinea pig.",
        "cat   dog   guinea pig",
        "cat - dog - guinea pig",
        "cat / dog / guinea pig",
        "“cat”, “dog”, “guinea pig”",
        "cat • dog • guinea pig",
        "cat、dog、guinea pig",
        '"cat", "dog", "guinea pig"',
        '"cat"\n"dog"\n"guinea pig"',
        "Pets: cat, dog, guinea pig",
        "Pets:\ncat, dog, guinea pig",
        "Pets\n\ncat, dog, guinea pig",
        "1\tcat\t3\tdog\n2\tguinea pig\t4",
        '"cat\ndog\nguinea pig"',
        "1) cat\n2) dog\n3) guinea pig",
        "1.cat\n2.dog\n3.guinea pig",
        "1 cat\n2 dog\n3 guinea pig",
        "1 - cat\n2 - dog\n3 - guinea pig",
        "1\tcat\n2\tdog\n3\tguinea pig",
        "(a) cat\n(b) dog\n(c) guinea pig",
        "i.\tcat\nii.\tdog\niii.\tguinea pig",
        "1. cat 2. dog 3. guinea pig",
        "1.\tcat\t2.\tdog\n3.\tguinea pig",
        "1. cat ________\n2. dog ________\n3. guinea pig ________",
        "\uf0b7\tcat\no\tdog\n\uf0a7\tguinea pig",
        "o\tcat\no\tdog\no\tguinea pig",
        "\tcat\n\tdog\nguinea pig",
        "# Pets\n```\n- **cat**\n- **dog**\n- **guinea pig**\n```",
        "Pets\n1. cat\n2. dog\nChallenge words\n3. guinea pig",
        "Name: ________  Date: ______\nSpelling: Week 4\ncat\ndog\nguinea pig",
        "Learn these words for the test on Friday.\ncat\ndog\nguinea pig",
        "Year 3, autumn term\ncat\ndog\nguinea pig",
        "Pets\n\ncat\ndog\nguinea pig",
        "Pets\n====\ncat\ndog\nguinea pig",
        "Word\ncat\ndog\nguinea pig",
        "Week 1,Week 2\ncat,dog\nguinea pig,",
        "No.,Word\n7,cat\n9,dog\n4,guinea pig",
    ],
)
def test_ways_of_writing_words(text):
    assert shown(parse_list(text)) == PETS


@pytest.mark.parametrize(
    "text",
    [
        "cat - it purrs, softly\ndog – it barks\nguinea pig — a small rodent",
        "cat: it purrs, softly\ndog - it barks\nguinea pig: a small rodent",
        "cat = it purrs, softly\ndog = it barks\nguinea pig = a small rodent",
        "cat (it purrs, softly)\ndog (it barks)\nguinea pig (a small rodent)",
        "cat, it purrs, softly\ndog, it barks\nguinea pig, a small rodent",
        "cat    it purrs, softly\ndog    it barks\nguinea pig  a small rodent",
        "cat\t\tit purrs, softly\ndog\t\tit barks\nguinea pig\ta small rodent",
        "cat - it purrs, softly; dog - it barks; guinea pig - a small rodent",
        "1.\tcat: it purrs, softly\n2.\tdog: it barks\n3.\tguinea pig: a small rodent",
        "Unit 3: Pets\ncat: it purrs, softly\ndog: it barks\nguinea pig: a small rodent",
        "Pets\ncat: it purrs, softly\ndog: it barks\nguinea pig: a small rodent",
        'sep=,\nWord,Clue\ncat,"it purrs,\nsoftly"\ndog,it barks\nguinea pig,a small rodent',
        'cat , "it purrs, softly" \ndog , it barks\n"guinea pig" , a small rodent',
        "Clue;Level;Word\nit purrs, softly;1;cat\nit barks;2;dog\na small rodent;2;guinea pig",
        "No.\tWord\tClue\n1.\tcat\tit purrs, softly\n2.\tdog\tit barks\n"
        "3.\tguinea pig\ta small rodent",
        "Animal\tClue\ncat\tit purrs, softly\ndog\tit barks\nguinea pig\ta small rodent",
        "By;Ann\nOn;3 May\n\nword;clue\ncat;it purrs, softly\ndog;it barks\nword;clue\n"
        "guinea pig;a small rodent",
        "| # | Word | Clue |\n|---|:--|---|\n| 1 | cat | it purrs, softly |\n"
        "| 2 | dog | it barks |\n| 3 | guinea pig | a small rodent |",
        "#separator:Semicolon\ncat;it purrs, <i>softly</i>\ndog;it barks\n"
        "guinea pig;a small rodent",
    ],
)
def test_ways_of_writing_clues(text):
    assert shown(parse_list(text)) == CLUED


@pytest.mark.parametrize(
    "text",
    [
        "word\nwork\nworld",
        "Word\nWork\nWorld",
        "name\n\ngame\nsame",
        "Name\nDate\nClass",
        "ice cream\n\ncake\njelly",
        "Monday\nbecause\nfriend",
        "Year 1\nYear 2\nYear 3",
        "World War 2\nration\nblitz",
        "T. rex\nE. coli\nA. A. Milne",
        "3 little pigs\n7 dwarfs\n101 Dalmatians",
        "Washington, D.C.\nBoston\nNew York",
        "1,000\n25,000\n750",
        "3.14\n2.72\n10:30",
        "10\n11\n12",
        "-ing\n-ed\nun-",
        "<b>bold</b>\nR&D\n%s {} x",
        "The United States of America",
    ],
)
def test_lines_that_only_look_like_something_else_stay_whole(text):
    assert [entry.text for entry in parse_list(text).entries] == [x for x in text.split("\n") if x]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("word\tpalabra\nbook\tlibro\npen\tpluma", "word=palabra|book=libro|pen=pluma"),
        ("term: a third of a year\nbreak: a rest", "term=a third of a year|break=a rest"),
        ("Spanish\tEnglish\ngato\tcat\nperro\tdog", "gato=cat|perro=dog"),
        ("12\t3 x 4\n56\t7 x 8\n81\t9 x 9", "12=3 x 4|56=7 x 8|81=9 x 9"),
        ("1990\tone year\n1991\tthe next year", "1990=one year|1991=the next year"),
        ("cat\ndog: it barks\nfish:\nhen", "cat|dog=it barks|fish|hen"),
        ("cat\ndog\tit barks\nfish\nhen", "cat|dog=it barks|fish|hen"),
        ("magma: melted rock, under the ground", "magma=melted rock, under the ground"),
        ('cat\t"Miaow" it says\ndog\t"Woof', 'cat="Miaow" it says|dog="Woof'),
        ("cat\tdog\then\nfox\towl\tbee", "cat|dog|hen|fox|owl|bee"),
        ("1. Hastings: in 1066. Harold lost", "Hastings=in 1066. Harold lost"),
        ("What purrs?\tcat\nWhat barks?\tdog", "cat=What purrs?|dog=What barks?"),
        (
            "a pet that purrs\tcat\nit lays our eggs\then",
            "cat=a pet that purrs|hen=it lays our eggs",
        ),
        (
            "cat\na pet that purrs\n\nhen\nit lays our eggs",
            "cat=a pet that purrs|hen=it lays our eggs",
        ),
        ("der Hund, -e\tdog\ndie Kuh, -e\tcow", "der Hund, -e=dog|die Kuh, -e=cow"),
        ("Week 1: cat, dog, hen\nWeek 2: fox, owl, bee", "cat|dog|hen|fox|owl|bee"),
        ("Word,Added\n12.0,May\n345.0,June", "12=May|345=June"),
        ("cat, dog, hen\nfox\nowl", "cat|dog|hen|fox|owl"),
        ("pet,cat\npet,dog\nwild,fox\nwild,owl", "cat|dog|fox|owl"),
        ("#html:true\nA {{c1::cat::pet}} purrs\t", "cat=A ____ purrs"),
    ],
)
def test_columns_are_told_apart(text, expected):
    assert shown(parse_list(text)) == expected


def test_a_line_too_long_for_a_phrase_is_split_at_spaces():
    words = "because friend people should through thought enough answer believe"
    assert [entry.text for entry in parse_list(words).entries] == words.split()


def test_everything_skipped_is_named():
    reading = parse_list(
        f"Unit 2:\nWord\tClue\tNotes\ncat\tpet\tnew\nI\tme\nCAT\n\torphan\n{'x' * 51}"
    )
    assert shown(reading) == "cat=pet"
    assert reading.title == "Unit 2"
    for part in ["Unit 2", "Word, Clue", "“Notes”", "“I”", "“CAT”", "orphan", "xxx"]:
        assert part in reading.summary
    assert "\n" not in reading.summary


def test_repeats_follow_the_language():
    assert shown(parse_list("sık\nsik")) == "sık"
    assert shown(parse_list("sık\nsik", language="tr")) == "sık|sik"


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("cat,dog\nhen,fox", "dog"),
        ("Planets\n\nMars\nVenus", "Planets"),
        ("word\ncat\ndog", "word"),
        ("1. ash: fine\n   grey dust\n2. lava: rock", "grey dust"),
        ("1.25E+03\n3456", "1.25E+03"),
        ("Kind words\nSharing\nSmiles", "Kind words"),
        ("red green blue pink", "red green"),
        ("Washington, D.C.\nBoston\nAustin", "Washington"),
        ("10,ten\n11,eleven\n12,twelve", "10"),
        ("Land,Seat\nFrance,Paris\nSpain,Madrid", "Seat"),
    ],
)
def test_what_is_ambiguous_is_said(text, subject):
    assert subject in " ".join(parse_list(text).doubts)


@pytest.mark.parametrize("name", ["plain.txt", "quizlet.txt", "colon-clues.txt", "one-line.txt"])
def test_a_clear_list_raises_no_doubt(name):
    assert read_list(SAMPLES / name).doubts == ()


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        (Choices(), "gato=cat|perro=dog"),
        (Choices(word_column=1), "cat=gato|dog=perro"),
        (Choices(clue_column=0), "cat=gato|dog=perro"),
        (Choices(clue_column=NO_CLUES), "gato|perro"),
        (Choices(every_cell=True), "gato|cat|perro|dog"),
        (Choices(first_row_is_word=True), "Word=Clue|gato=cat|perro=dog"),
    ],
)
def test_choices_overrule_the_reader(choices, expected):
    assert shown(parse_list("Word,Clue\ngato,cat\nperro,dog", choices)) == expected


def test_an_unrecognised_header_can_be_skipped():
    reading = parse_list("Land,Seat\nFrance,Paris\nPeru,Lima", Choices(first_row_is_word=False))
    assert shown(reading) == "France=Paris|Peru=Lima"
    assert (reading.columns, reading.word_column, reading.clue_column) == (("Land", "Seat"), 0, 1)


def test_a_column_that_is_not_there_is_refused():
    with pytest.raises(UserError, match="has 1 column"):
        parse_list("cat\ndog", Choices(word_column=3))


def test_a_chosen_encoding_is_used_and_a_guessed_one_is_said(tmp_path):
    path = tmp_path / "list.txt"
    path.write_bytes("école\nforêt\ncœur".encode("mac-roman"))
    chosen = read_list(path, Choices(encoding="mac-roman"))
    assert (shown(chosen), chosen.encoding, chosen.doubts) == ("école|forêt|cœur", "mac-roman", ())
    assert "encoding" in " ".join(read_list(path).doubts)
    with pytest.raises(UserError, match="Choose another encoding"):
        read_list(path, Choices(encoding="utf-8"))


def test_a_byte_order_mark_is_not_text(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("año", encoding="utf-8-sig")
    assert read_text(path) == "año"
    assert decode(path.read_bytes()) == ("año", "utf-8")


def test_each_offered_encoding_comes_back_under_its_own_name():
    assert [decode("cat".encode(name), name)[1] for name in ENCODINGS] == list(ENCODINGS)


words = st.text("bdfgjkqxzéñж", min_size=2, max_size=8)
clues = st.lists(st.sampled_from(["a", "big,", "one;", '"so"', "x:", "-", "<b>"]), min_size=1)


@given(
    st.dictionaries(words, clues.map(lambda parts: " ".join(["is", *parts])), min_size=1),
    st.sampled_from(",;\t"),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_a_spreadsheet_writes_is_read_back(entries, delimiter, end, quoting):
    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter, lineterminator=end, quoting=quoting)
    writer.writerows([("Word", "Clue"), *entries.items()])
    assert {e.text: e.clue for e in parse_list(out.getvalue()).entries} == entries


@pytest.mark.parametrize("first", ["BMX", "MZ", "ID3"])
def test_a_list_that_begins_as_some_binary_files_do_is_text(tmp_path, first):
    (tmp_path / "list.txt").write_text(f"{first}\nskateboard\nscooter\n")
    assert shown(read_list(tmp_path / "list.txt")) == f"{first}|skateboard|scooter"
