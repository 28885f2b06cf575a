import pytest

from editor.art.picture_matching import decorations, matched
from tests.benchmarks.pictures import LEAST_RIGHT, LISTS, judged


def first_of(words, language="", title=""):
    return matched(words.split(", "), language, title)[0]


@pytest.mark.parametrize(
    ("word", "language", "picture"),
    [
        ("lorry", "", "lorry"),
        ("TRUCKS", "", "lorry"),
        ("the teddy bear", "", "teddy"),
        ("ice-cream", "", "ice cream"),
        ("cherries", "", "cherry"),
        ("wolves", "", "wolf"),
        ("firemen", "", "firefighter"),
        ("mice", "", "mouse"),
        ("shorts", "", "shorts"),
        ("plates", "", "plate"),
        ("cares", "", None),
        ("los leones", "es", "lion"),
        ("estrellas de mar", "es", "starfish"),
        ("lapices", "es", "pencil"),
        ("l’âne", "fr", "donkey"),
        ("les chevaux", "fr", "horse"),
        ("oeuf (m)", "fr", "egg"),
        ("der Hund, -e", "de", "dog"),
        ("Loewen", "de", "lion"),
        ("FUSS", "de", "foot"),
        ("Eis", "de", "ice cream"),
        ("la mela", "it", "apple"),
        ("BALIK", "tr", "fish"),
        ("лошадь", "", "horse"),
        ("الكلب", "", "dog"),
        ("boot", "nl", None),
        ("", "", None),
    ],
)
def test_a_word_is_known_as_people_write_it(word, language, picture):
    assert matched([word], language) == [picture]


@pytest.mark.parametrize(
    ("words", "picture"),
    [
        ("bat, owl, fox", "bat"),
        ("bat, ball, goal", "cricket bat"),
        ("bat, hat, mat", "bat"),
        ("mouse, cat, rat", "mouse"),
        ("mouse, screen, printer", "computer mouse"),
        ("seal, whale, crab", "seal"),
        ("seal, envelope, stamp", None),
        ("orange, pear, plum", "orange"),
        ("orange, red, blue", "orange paint"),
        ("orange, red, pear", None),
        ("nail, hammer, saw", "nail"),
        ("nail, thumb, knee", "fingernail"),
        ("glasses, hat, coat", "glasses"),
        ("glasses, plates, forks", "glass"),
        ("hat, shirt, skirt, socks", "hat"),
        ("hat, scarf, mittens", "woolly hat"),
        ("turkey, France, Spain", None),
        ("calf, thigh, shin", None),
        ("pants, shirt, socks", "trousers"),
        ("pants, trousers, socks", None),
        ("cricket, grasshopper, ant, bee", None),
        ("brush, paintbrush, pencil, glue", None),
        ("nut, bolt, hammer, saw", "metal nut"),
        ("helmet, bike, wheel", "helmet"),
        ("helmet, knight, castle", "knight's helmet"),
        ("helmet, rocket, moon", "space helmet"),
        ("cone, cube, sphere", "cone"),
        ("cone, acorn, squirrel", "pine cone"),
        ("shell, crab, bucket", "shell"),
        ("shell, snail, slug", "snail shell"),
        ("straw, cup, juice", "drinking straw"),
        ("straw, sticks, bricks", "hay"),
        ("temple, toga, gladiator", None),
        ("Jupiter, toga, gladiator", None),
        ("Jupiter, Mars, Venus, Neptune", "Jupiter"),
        ("pen, hen, pig, bed", "pen"),
        ("can, pan, van", "tin"),
        ("martes, lunes, sol", None),
    ],
)
def test_the_rest_of_the_list_chooses_the_meaning(words, picture):
    assert first_of(words) == picture


def test_the_title_can_choose_it_too():
    assert first_of("mouse, desk", title="Computers") == "computer mouse"


@pytest.mark.parametrize("words", ["can, will, saw", "because, said, fly, back, watch, well"])
def test_sight_words_get_nothing(words):
    assert set(matched(words.split(", "))) == {None}


@pytest.mark.parametrize(
    ("words", "picture"),
    [
        ("pain, lait, fromage", "bread"),
        ("pain, rain, train", None),
        ("pie, mano, nariz", "foot"),
        ("pie, cake, bread", "pie"),
        ("Rock, Hose, Hemd", "skirt"),
        ("burro, caballo, vaca", "donkey"),
        ("burro, pane, latte", "butter"),
        ("plant, buwch, mochyn, dafad, ceffyl, ysgol", None),
    ],
)
def test_the_list_settles_the_language(words, picture):
    assert first_of(words) == picture


def test_topic_lists_get_right_pictures_and_no_wrong_one():
    results = list(judged(LISTS))
    assert [result for result in results if result[2] == "wrong"] == []
    assert sum(verdict == "right" for *_, verdict in results) >= LEAST_RIGHT * len(results)


def test_decorations_suit_the_topic_and_give_nothing_away():
    assert "tractor" in decorations(["cow", "pig", "hen"], "", "", 4)
    found = decorations(["vaca", "cerdo", "tractor", "girasol"], "", "", 4)
    assert len(found) == 4
    assert not {"tractor", "sunflower"} & set(found)
    assert not {"snowman", "snowflake"} & set(decorations(["snow", "ice"], "", "Winter", 9))


def test_a_list_with_no_clear_topic_has_no_decorations():
    assert decorations(["because", "cat", "jug", "rocket", "seven"], "", "", 4) == []
    assert decorations([], "", "", 4) == []
