"""The habits of language, maths and phonics teachers."""

import pytest

from editor.files.lists.reading import Choices, parse_list
from editor.model.rules import Rules
from editor.model.spelling import spell_word


def shown(text):
    parts = []
    for entry in parse_list(text, Choices(drop_articles=True)).entries:
        letters = "".join(spell_word(entry.sought, Rules()))
        parts.append(f"{letters}={entry.clue}" if entry.clue else letters)
    return "|".join(parts)


def said(text):
    reading = parse_list(text)
    return " ".join([reading.summary, *reading.doubts])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("r Tisch, -e\ne Lampe, -n\ns Bett", "TISCH|LAMPE|BETT"),
        ("s a t\ns i t\nr a t", "SAT|SIT|RAT"),
        ("jdm. helfen\njdm. etw. geben\nauf·stehen\nami·e", "HELFEN|GEBEN|AUFSTEHEN|AMI"),
        ("manger vt\nélève n.m./f.\nacheter qqch", "MANGER|ÉLÈVE|ACHETER"),
        ("соба́ка ж.\nдом м.\nчай", "СОБАКА|ДОМ|ЧАЙ"),
        ("قلم ج أقلام\nمدرسة", "قلم|مدرسة"),
        (
            "mouse, pl. mice\tMaus\nmit + Dat.\twith\nlift BrE\tAufzug",
            "MOUSE=Maus|MIT=with|LIFT=Aufzug",
        ),
        ("win·dow\nel·e·phant\nsh·i·p\nami·e·s", "WINDOW|ELEPHANT|SHIP|AMI"),
        ("猫 (māo) - cat\n熊猫 (xióngmāo) - panda", "熊猫=panda"),
        ("run\nruns\nrunning\ngo\ngoes\ngoing", "RUN|RUNS|RUNNING|GO|GOES|GOING"),
        ("hop + ing = hopping\nun + do = undo", "HOPPING=hop + ing|UNDO=un + do"),
        ("an|rufen\nessen\ntrinken", "ANRUFEN|ESSEN|TRINKEN"),
        ("der Hund, die Hunde\tdog\ndie Maus, die Mäuse\tmouse", "HUND=dog|MAUS=mouse"),
        ("Le Chien\nLa Maison\nL'École\nLe Havre", "CHIEN|MAISON|ÉCOLE|LEHAVRE"),
        ("El Perro, La Casa", "PERRO|CASA"),
        ("Los Angeles\nLas Vegas\nEl Paso\nLa Jolla", "LOSANGELES|LASVEGAS|ELPASO|LAJOLLA"),
        ("The Hobbit\nThe Twits\nThe Witches", "THEHOBBIT|THETWITS|THEWITCHES"),
        (
            "Français\tAnglais\t\tFrançais\tAnglais\npain\tbread\t\tlait\tmilk\nriz\trice",
            "PAIN=bread|RIZ=rice|LAIT=milk",
        ),
    ],
)
def test_language_lists(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "sh: ship, shop\na-e: cake, lane",
        "sh - ship, shop\na-e - cake, lane",
        "sh\tship\tshop\na_e\tcake\tlane",
        "sh\nship\nshop\n\na-e\ncake\nlane",
        "sh,a-e\nship,cake\nshop,lane",
        "sh words\nship\nshop\na-e words\ncake\nlane",
    ],
)
def test_the_sound_over_a_group_is_neither_a_word_nor_the_title(text):
    assert sorted(shown(text).split("|")) == ["CAKE", "LANE", "SHIP", "SHOP"]
    assert parse_list(text).title == ""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7 x 8,56\n6 x 9,54\nTotal,110", "56=7 x 8|54=6 x 9"),
        ("half\t50\ntotal\t100", "HALF=50|TOTAL=100"),
        ("7 · 8;56\n2,5 + 1,25;3,75", "56=7 · 8|3,75=2,5 + 1,25"),
        ("7,x,8,=,56\n20,-,9,=,11", "56=7 x 8|11=20 - 9"),
        ("½ + ¼\t¾\n10 ÷ 4\t2.5", "3/4=½ + ¼|2.5=10 ÷ 4"),
        ("7 x 8 =\n2 + 3 × 4 =\n10 ÷ 4 =", "56=7 x 8|14=2 + 3 × 4|2.5=10 ÷ 4"),
        ("7 x 8 = ____\n3 - 15 = ____", "56=7 x 8|-12=3 - 15"),
        ("20 - 8\n30 - 5\n144 : 4", "12=20 - 8|25=30 - 5|36=144 : 4"),
        ("1/2 + 1/4\n(2 + 3) x 1,000", "3/4=1/2 + 1/4|5000=(2 + 3) x 1,000"),
        ("56 = 7 x 8\n54 = 6 x 9", "56=7 x 8|54=6 x 9"),
        ("Quick quiz\n1. 7 x 8 =\n2. 6 x 9 =", "56=7 x 8|54=6 x 9"),
        ("7 x 8 = 56   6 x 9 = 54\n5 x 5 = 25", "56=7 x 8|54=6 x 9|25=5 x 5"),
        ("7 x 8\t56\t6 x 9\t54\n5 x 5\t25", "56=7 x 8|54=6 x 9|25=5 x 5"),
        ("250 x 10 = 2 500\n11 x 11 = 121", "2500=250 x 10|121=11 x 11"),
        ("Half of 90? 45\nDays in May? 31", "45=Half of 90?|31=Days in May?"),
        ("1914-1918\n1939-1945", "19141918|19391945"),
    ],
)
def test_sums(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("7 x 8,56\n6 x 9,54\nTotal,110", "1 row of totals (“Total, 110”)"),
        ("3 + 1/2\t3 1/2\n1/2 + 1/4\t3/4", "“3 1/2” is hidden as 31/2"),
        ("7 x 8 = 54\n6 x 6 = 36", "Check the arithmetic of “7 x 8 = 54”."),
        ("7 x 8\n6 x 6\n9 x 9\n10 ÷ 3\n5 ÷ 0", "2 rows with no word (“10 ÷ 3” and “5 ÷ 0”)"),
    ],
)
def test_what_is_said_of_sums(text, note):
    assert note in said(text)


def test_right_answers_raise_no_doubt():
    assert not parse_list("0.1 + 0.2\t0.3\n1/4 + 1/4\t1/2\n250 x 10\t2,500").doubts
