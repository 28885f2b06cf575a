import pytest

from editor.model.hidden_part import hidden_part, hidden_span, with_hidden_parts
from editor.model.puzzle import Entry


def parts(texts, language="", drop_articles=True):
    entries = map(Entry, texts.split(" | "))
    return " | ".join(e.sought for e in with_hidden_parts(entries, language, drop_articles))


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("whistle (n)", "whistle"),
        ("les devoirs (m pl)", "devoirs"),
        ("l’oiseau (m)", "oiseau"),
        ("l'eau [f]", "eau"),
        ("de l'eau", "eau"),
        ("chien nm", "chien"),
        ("vacances, f. pl.", "vacances"),
        ("chat n.m.", "chat"),
        ("die Eltern Pl.", "Eltern"),
        ("n. apple", "apple"),
        ("/θʌm/ thumb", "thumb"),
        ("étudiant.e", "étudiant"),
        ("die Stadt, =e", "Stadt"),
        ("der Mann, Männer", "Mann"),
        ("il cane", "cane"),
        ("wander v.", "wander"),
        ("un/une élève", "élève"),
        ("le / la professeur", "professeur"),
        ("un(e) ami(e)", "ami"),
        ("étudiant·e", "étudiant"),
        ("Lehrer*in", "Lehrer"),
        ("(se) laver", "laver"),
        ("beau/belle", "beau"),
        ("beau, belle", "beau"),
        ("heureux, -euse", "heureux"),
        ("amigo -a", "amigo"),
        ("alto, ta", "alto"),
        ("el profesor / la profesora", "profesor"),
        ("der Hund, -e", "Hund"),
        ("der Apfel, ¨-", "Apfel"),
        ('der Baum, "-e', "Baum"),
        ("der Lehrer, -", "Lehrer"),
        ("die Katze, -n", "Katze"),
        ("Der Hund", "Hund"),
        ("das Haus, die Häuser", "Haus"),
        ("Hund, der", "Hund"),
        ("go, went, gone", "go"),
        ("see - saw - seen", "see"),
        ("big, large", "big"),
        ("to start, to begin", "start"),
        ("to swim", "swim"),
        ("(to) swim", "swim"),
        ("Le chien", "chien"),
        ("la France", "France"),
        ("la pomme de terre", "pomme de terre"),
        ("un'amica", "amica"),
        ("老师（lǎoshī）", "老师"),
        ("1,000", "1000"),
        ("3/4 (three quarters)", "3/4"),
    ],
)
def test_notes_endings_forms_and_articles_stay_out_of_the_grid(text, part):
    assert hidden_part(text, drop_articles=True) == part


@pytest.mark.parametrize(
    "text",
    [
        "tomato",
        "Los Angeles",
        "La Paz",
        "The Hague",
        "El Salvador",
        "L’Aquila",
        "LOS ANGELES",
        "as well",
        "de rien",
        "lo siento",
        "die cast",
        "Paris, France",
        "Washington, D.C.",
        "no, thank you",
        "AC/DC",
        "<b>Buch</b>",
        "Smith, Sam",
        "i.e",
        "T-shirt",
        "vitamin C",
        "Henry V",
        "col·legi",
        "f(x)",
        "(adj)",
        "the",
        "a b",
        'say "hello"',
        "0,5",
        "-12",
        "3/4",
        "0,125",
        "5 m",
    ],
)
def test_names_and_phrases_stay_whole(text):
    assert hidden_part(text, drop_articles=True) == text


def test_articles_stay_unless_the_switch_is_on():
    listed = "le chien (m) | un/une élève | l’eau | to swim"
    assert parts(listed, drop_articles=False) == "le chien | un élève | l’eau | to swim"


@pytest.mark.parametrize(
    ("listed", "language", "hidden"),
    [
        ("de hond | het paard | de kat", "", "hond | paard | kat"),
        ("o gato | as mesas | a casa", "", "gato | mesas | casa"),
        ("el perro | la casa | a veces", "", "perro | casa | a veces"),
        ("LE CHIEN | LA VACHE", "", "CHIEN | VACHE"),
        ("Los Angeles | Las Vegas | El Paso", "", "Los Angeles | Las Vegas | El Paso"),
        ("Die Hard | Jaws | Up | Cars", "", "Die Hard | Jaws | Up | Cars"),
        ("il pleut | il fait beau | la pluie", "", "il pleut | il fait beau | pluie"),
        ("To Swim | To Run", "", "Swim | Run"),
        ("de hond", "nl", "hond"),
        ("a veces | le gusta | el sol", "es", "a veces | le gusta | sol"),
        ("the dog | a cat", "fr", "dog | cat"),
        ("3,142", "de", "3,142"),
    ],
)
def test_the_list_and_its_language_settle_doubts(listed, language, hidden):
    assert parts(listed, language) == hidden


def test_a_part_that_was_chosen_is_kept():
    chosen = Entry("beau/belle", hidden="belle")
    assert with_hidden_parts([chosen], "", True) == [chosen]


@pytest.mark.parametrize(
    ("text", "hidden", "marked"),
    [
        ("le chien (m)", "chien", "chien"),
        ("L’ÉLÈVE", "élève", "ÉLÈVE"),
        ("la pomme de terre", "pomme de terre", "pomme de terre"),
        ("a mishap", "mis-hap", "mishap"),
        ("mishap", "mis-hap", None),
        ("dog", "", None),
        ("dog", "chien", None),
    ],
)
def test_the_span_to_underline(text, hidden, marked):
    span = hidden_span(text, hidden)
    assert (span and text[slice(*span)]) == marked


def test_a_whole_word_is_underlined_rather_than_the_same_letters_inside_another():
    assert hidden_span("eine Ei", "Ei") == (5, 7)
