import pytest
from hypothesis import given
from hypothesis import strategies as st

from editor.files.class_levels import levelled_pupils
from editor.files.class_list import read_class_list
from editor.files.classes import forget_class, load_classes, remember_class
from editor.model.errors import UserError
from editor.model.handout import Pupil

CLASS = [Pupil("Amy Li", "support"), Pupil("Seán Low", "core"), Pupil("Jo", "challenge")]


@pytest.mark.parametrize(
    "text",
    [
        "Amy Li,support\nSeán Low,core\nJo,challenge",
        "Name;Level\r\nAmy Li; Support \r\n\r\nSeán Low;CORE\r\nJo;Challenge;",
        "Class 4B\n\nNo.\tFirst name\tSurname\tReading group\n1\tAmy\tLi\tLA\n2\tSeán\tLow\tMA\n"
        "3\tJo\t\tHA",
        "Learner,Ability\nAmy Li,easy\nSeán Low,medium\nJo,hard",
        "level,name\nsupport,Amy Li\ncore,Seán Low\nchallenge,Jo",
        "suport,Amy Li\ncore,Seán Low\nchallange,Jo",
        "Amy,Li,support\nSeán,Low,core\nJo,,extension",
        "1. Amy Li - support\n2. Seán Low (core)\n3. Jo: Challenge",
        "Amy Li support\nSeán Low core\nJo challenge",
        "Amy Li,S\nSeán Low,C\nJo,Ch",
        "Name,Year group,Level\nAmy Li,3,support\nSeán Low,3,core\nJo,3,challenge",
        "Support\nAmy Li\n\nCore group:\nSeán Low\n\nCHALLENGE\nJo",
        "Support: Amy Li\nCore: Seán Low\nChallenge: Jo",
        "Support,Core,Challenge\nAmy Li,,Jo\n,Seán Low",
        "Nom;Niveau\nAmy Li;Soutien\nSeán Low;moyen\nJo;Défi",
        "Amy Li, Fördern\nSeán Low, Basis\nJo, Fordern",
        "Amy Li, Förderung\nSeán Low, Basis\nJo, Profi",
    ],
)
def test_levels_however_they_were_typed(text):
    assert levelled_pupils(text, is_strict=True) == (CLASS, ())


@pytest.mark.parametrize("ranks", ["1,2,3", "*,**,***", "Level 1,Level 2,Level 3"])
def test_numbers_are_read_from_easiest_to_hardest_and_that_is_said(ranks):
    text = "\n".join(f"{p.name},{rank}" for p, rank in zip(CLASS, ranks.split(","), strict=True))
    assert levelled_pupils(text) == (
        CLASS,
        ("Level 1 was read as support, 2 as core and 3 as challenge.",),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Amy,Li\nSeán,Low",
        "1,Amy Li\n2,Seán Low",
        "Amy Li, Seán Low",
        "First name,Surname\nAmy,Li\nSeán,Low",
        "Name,Year group\nAmy Li,3\nSeán Low,3",
    ],
)
def test_a_surname_or_a_register_number_is_no_level(text):
    assert levelled_pupils(text) == ([Pupil("Amy Li"), Pupil("Seán Low")], ())


def test_a_surname_that_could_be_a_level_stays_whole():
    assert levelled_pupils("Amy Li\nJo Stretch")[0] == [Pupil("Amy Li"), Pupil("Jo Stretch")]


def test_several_names_may_follow_a_level():
    support = [Pupil(name, "support") for name in ("Amy", "Ben", "Cal")]
    for text in ("Support: Amy, Ben, Cal\nCore: Di", "Support,Amy,Ben,Cal\nCore,Di"):
        assert levelled_pupils(text)[0] == [*support, Pupil("Di", "core")]


def test_a_pupil_with_no_level_is_named():
    pupils, (doubt,) = levelled_pupils("Amy, support\nBen\nCal")
    assert pupils == [Pupil("Amy", "support"), Pupil("Ben"), Pupil("Cal")]
    assert "“Ben” and “Cal”" in doubt


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Name,Group\nAmy,Red\nBen,Blue", "“Red”, beside “Amy”, is not a level"),
        ("Amy,support\nBen,red group\nCal,core", "“red group”, beside “Ben”"),
        ("Amy,S\nBen,C\nCal,C", "core or challenge"),
        ("Amy\nBen", "gives no levels"),
    ],
)
def test_groups_that_cannot_be_understood_are_refused(tmp_path, text, says):
    path = tmp_path / "groups.csv"
    path.write_text(text, "utf-8")
    with pytest.raises(UserError, match=says):
        read_class_list(path, with_levels=True)
    assert read_class_list(path, with_levels=None).names[:2] == ["Amy", "Ben"]


@given(st.lists(st.sampled_from([*'a1 ",;:\t\n*(', "core", "support", "level", "name"])))
def test_half_typed_text_gives_only_tidy_names(parts):
    pupils, _ = levelled_pupils("".join(parts))
    assert all(pupil.name and pupil.name == " ".join(pupil.name.split()) for pupil in pupils)


def test_forgetting_the_last_class_leaves_no_file(tmp_path):
    path = tmp_path / "data" / "classes.json"
    remember_class(path, "4B", CLASS)
    remember_class(path, "Club", [Pupil("Di")])
    assert load_classes(path) == {"4B": CLASS, "Club": [Pupil("Di")]}
    forget_class(path, "4B")
    assert "Amy" not in path.read_text("utf-8")
    forget_class(path, "Club")
    assert list(path.parent.iterdir()) == []


def test_damaged_classes_are_not_written_over(tmp_path):
    path = tmp_path / "classes.json"
    path.write_bytes(b'{"classes": {"4B": [{"na')
    with pytest.raises(UserError, match="cannot be read"):
        remember_class(path, "Club", CLASS)
    assert path.read_bytes().endswith(b'"na')
