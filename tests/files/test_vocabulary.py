"""Lists as textbooks, glossaries and flash-card sites set them out."""

import json
from pathlib import Path

import pytest

from editor.files.lists.reading import Choices, parse_list, read_list
from editor.model.rules import Rules
from editor.model.spelling import spell_word

SAMPLES = Path(__file__).parent / "samples" / "vocabulary"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
DROP = Choices(drop_articles=True)


def hidden(entry):
    return "".join(spell_word(entry.sought, Rules()))


def shown(text):
    entries = parse_list(text, DROP).entries
    return "|".join(f"{hidden(e)}={e.clue}" if e.clue else hidden(e) for e in entries)


def said(text):
    reading = parse_list(text)
    return " ".join([reading.summary, *reading.doubts])


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_hidden_parts_and_clues(name):
    choices = Choices(drop_articles="--drop-articles" in EXPECTED[name]["options"])
    entries = read_list(SAMPLES / name, choices).entries
    assert [[hidden(e), e.clue] for e in entries] == EXPECTED[name]["entries"]


@pytest.mark.parametrize(
    "text",
    [
        "Farm\ncow\nhen\n\nSea\ncod\neel",
        "Farm\n\ncow\nhen\n\nSea\n\ncod\neel",
        "Animals\n\nFarm\ncow\nhen\n\nSea\ncod\neel",
        "FARM\ncow\nhen\nSEA LIFE\ncod\neel",
        "FARM\nCow\nHen\n\nSEA\nCod\nEel",
        "// farm\ncow\nhen\n// sea\ncod\neel",
        "% A list\n% by topic\ncow\nhen\n% sea 2\ncod\neel",
        "=== Farm ===\ncow\nhen\n=== Sea ===\ncod\neel",
        "--- farm ---\ncow\nhen\n\n-- sea\ncod\neel",
        "[Farm]\ncow\nhen\n[Sea]\ncod\neel",
        "#farm\ncow\nhen\n#sea\ncod\neel",
        "<farm>\ncow\nhen\n\n<sea>\ncod\neel",
        "**Farm**\nCow\nHen\n**Sea**\nCod\nEel",
        "*Farm*\ncow\nhen\n\n*Sea*\ncod\neel",
        "* Farm\ncow\nhen\n* Sea\ncod\neel",
        "1. Farm\ncow\nhen\n2. Sea\ncod\neel",
        "Farm\n  Cow\n  Hen\nSea\n  Cod\n  Eel",
        "farm\n\tcow\n\then\nsea\n\tcod\n\teel",
        "- Farm\n  - cow\n  - hen\n- Sea\n  - cod\n  - eel",
        "Farm\n1. Cow\n2. Hen\nSea\n1. Cod\n2. Eel",
        "Farm\n----\ncow\nhen\n\nSea\n---\ncod\neel",
        "Farm\ncow, hen, cod\n\nSea\ncod, eel, cod",
        "Topic: Farm\ncow\nhen\nTopic: Sea\ncod\neel",
        "On the farm\ncow\nhen\n\nUnder the sea\ncod\neel",
        "cow, hen. cod, eel",
        "Cow. Hen, Cod, Eel; Cow, Hen.",
        "cow, hen, cod. eel,\ncow, hen, cod",
        "word_list\ncow\nhen\ncod\neel",
        "cow (n)\nhen (n.)\ncod (noun)\neel (n, pl)",
        "cow /kaʊ/\nhen /hɛn/\ncod /kɒd/\neel /iːl/",
        "cow [kaʊ]\nhen [hɛn]\ncod [kɒd]\neel [i:l]",
        "cow (cows)\nhen (hens)\ncod (cod)\neel (eels)",
        "C O W X\nH E N X\nC O D X\nE E L X\n\ncow\nhen\ncod\neel",
    ],
)
def test_words_among_headings_and_notes(text):
    assert shown(text) == "COW|HEN|COD|EEL"


@pytest.mark.parametrize(
    "layout",
    [
        "{w}\n: {c}",
        "{w}\n:\xa0{c}",
        "**{w}**\n:   {c}\n",
        "**{w}** {c}",
        "**{w}:** {c}",
        "- **{w}** – {c}",
        "`{w}`: {c}",
        "[{w}](https://example.org/{w}): {c}",
        "### {w}\n\n{c}\n",
        "{w}\n  {c}",
        "{w}:\n    {c}",
        "{w}\n{c}\n",
        "{w}\n{c}\nI saw one by the {w} today.\n",
        "{w}\n/{w}/\nnoun\n{c}\n",
        "Word: {w}\nDefinition: {c}\nExample: One {w}.\n",
        "Question: {c}\nAnswer: {w}",
        "{w}\nMeaning: {c}",
        "{w}: {c}\nExample: Look, a {w}!",
        "{w}\t{c}\nExample: The {w} is here.",
        "{w} - {c}\n  e.g. a big {w}",
        "{w} - {c}\nSynonyms: {w}s, thing\nUsage: my {w}",
        "{w}: {c}\nBeispiel - Ein {w}",
        "{w}: {c}\n  I like the {w}.",
        "1. {w}: {c}\n   - Example: See the {w}.",
        '{w} - {c}\n"Look at that {w}"',
        "{w}: {c}\n> here is a {w}",
        "{w}: {c}\nEx. a big {w}",
        "{w} (n) {c}",
        "{w} (n.): {c}",
        "{w} n. {c}",
        "{w}, n. - {c}",
        "{w} (m, pl),{c}",
        "{w}\tn.\t{c}",
        "{w},noun,{c}",
        "{w} /θ{w}/ {c}",
        "{w} /{w}/\t{c}",
        "{w} - /{w}/ - {c}",
        "{w}: [ˈ{w}] {c}",
        "{w}\t[{w}]\t{c}",
        "{w};ˈ{w};{c}",
        "{w}\t{w}-KAY\t{c}",
        "{w},{w}.png,{c}",
        "{w}, -s\t{c}",
        "{w}, -s: {c}",
        "{w}, -s, {c}",
        "the {w}, the {w}s - {c}",
        "{w},{w}s,{c}",
        "der,{w},{c}",
        "{w}////{c}",
        "{w} :: {c}",
        "{w}##{c}",
        "{w}~{c}",
        "{w} @ {c}",
        "{w} ==> {c}",
        "{w}->{c}",
        "{w}--{c}",
        "{w}||{c}",
        "{w} / {c}",
        "{w} ........ {c}",
    ],
)
def test_ways_of_setting_out_a_word_and_its_clue(layout):
    pairs = {"oak": "it has acorns", "fern": "a shy plant", "moss": "soft green cover"}
    text = "\n".join(layout.format(w=word, c=clue) for word, clue in pairs.items())
    assert shown(text) == "OAK=it has acorns|FERN=a shy plant|MOSS=soft green cover"


@pytest.mark.parametrize(
    "text",
    [
        "milk,leche;bread,pan;egg,huevo;",
        "milk;leche,bread;pan,egg;huevo",
        "milk\tleche##bread\tpan##egg\thuevo",
        "milk\tleche,bread\tpan,egg\thuevo",
        "milk=leche|bread=pan|egg=huevo",
        "milk////leche;bread////pan;egg////huevo",
        "milk\n  leche\nbread\n  pan\negg\n  huevo",
        "en,es\nmilk,leche\nbread,pan\negg,huevo",
        "english,spanish\nmilk,leche\nbread,pan\negg,huevo",
        "Inglés;Español\nmilk;leche\nbread;pan\negg;huevo",
        "source\ttarget\nmilk\tleche\nbread\tpan\negg\thuevo",
        "termA_x,termB_x\nmilk,leche\nbread,pan\negg,huevo",
        "EnglishWord,SpanishWord\nmilk,leche\nbread,pan\negg,huevo",
        "Column 1,Column 2\nmilk,leche\nbread,pan\negg,huevo",
        "#word,meaning\nmilk,leche\nbread,pan\negg,huevo",
        "word,ipa,pos,sens_es\nmilk,mlk,n,leche\nbread,brd,n,pan\negg,eg,n,huevo",
        "kategorie,englisch,spanisch\nfood,milk,leche\nshop,bread,pan\nfarm,egg,huevo",
        "| Engelsk | Spansk |\n|---|---|\n| milk | leche |\n| bread | pan |\n| egg | huevo |",
        "Masculine,Feminine,Spanish\nmilk,x,leche\nbread,y,pan\negg,z,huevo",
        "milk,,leche\nbread,new,pan\negg,,huevo",
        "milk,,,leche\nbread,*,,pan\negg,,hard,huevo",
        "Drinks\nmilk\tleche\n\nFood\nbread\tpan\negg\thuevo",
        "DRINKS,\nmilk,leche\nFOOD,\nbread,pan\negg,huevo",
    ],
)
def test_ways_of_setting_out_translations(text):
    assert shown(text) == "MILK=leche|BREAD=pan|EGG=huevo"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("老师 lǎoshī teacher\n朋友 péngyou friend", "老师=teacher|朋友=friend"),
        ("老师,lao3shi1,teacher\n朋友,peng2you5,friend", "老师=teacher|朋友=friend"),
        ("老师\tteacher\tlǎoshī\n朋友\tfriend\tpéngyou", "老师=teacher|朋友=friend"),
        ("老师\t老師\tlǎoshī\tteacher\n学生\t學生\txuésheng\tpupil", "老师=teacher|学生=pupil"),
        ("Hanzi,Pinyin,English\n老师,laoshi,teacher", "老师=teacher"),
        ("老师\tlǎoshī\n朋友\tpéngyou", "老师=lǎoshī|朋友=péngyou"),
        (
            "先生\tせんせい\tsensei\tteacher\n学校\tがっこう\tgakkou\tschool",
            "先生=teacher|学校=school",
        ),
        ("кот\tkot\tcat\nдом\tdom\thouse", "КОТ=cat|ДОМ=house"),
        ("apple 苹果\npear 梨子", "APPLE=苹果|PEAR=梨子"),
        ("Thing,Other\nкот,cat\nдом,house", "КОТ=cat|ДОМ=house"),
        (
            "Plant,Fact\nOak,It has acorns\nIvy,It climbs walls",
            "PLANT=Fact|OAK=It has acorns|IVY=It climbs walls",
        ),
        (
            "plant,definition\noak,it has acorns\nivy,it climbs walls",
            "OAK=it has acorns|IVY=it climbs walls",
        ),
        ("der Hund, -e\ndie Katze, -n\ndas Buch, ¨-er", "HUND|KATZE|BUCH"),
        ("beau / belle\nfou / folle\nblanc / blanche", "BEAU|FOU|BLANC"),
        ("The ___ barks.\tdog\nA ___ purrs.\tcat", "DOG=The ___ barks.|CAT=A ___ purrs."),
        (
            "mañana\ttomorrow; morning;pan\tbread;sal\tsalt",
            "MAÑANA=tomorrow; morning|PAN=bread|SAL=salt",
        ),
        ("St. Ives, Mrs. Claus, Dr. Who, T. rex", "STIVES|MRSCLAUS|DRWHO|TREX"),
        ("noun, verb, adjective, plural", "NOUN|VERB|ADJECTIVE|PLURAL"),
        ("-ing, -ed, -er, -est", "ING|ED|ER|EST"),
        ("english,inglés\nfrench,francés\nart,arte", "ENGLISH=inglés|FRENCH=francés|ART=arte"),
        ("note: a sound\nrest: a silence\nExample: a model", "NOTE=a sound|REST=a silence"),
        (
            "bat: it flies\nball: it rolls\nnet: it catches\n"
            "bat: it hits\nrun: go fast\nhop: jump\nsit: rest",
            "BAT=it flies|BALL=it rolls|NET=it catches|RUN=go fast|HOP=jump|SIT=rest",
        ),
        ("play,played,playing\njump,jumped,jumping", "PLAY|PLAYED|PLAYING|JUMP|JUMPED|JUMPING"),
        ("NASA\nrocket\nmoon\nMars\nstar\nsun", "NASA|ROCKET|MOON|MARS|STAR|SUN"),
        ("*because\nfriend\npeople\n*said\nwere\nthey", "BECAUSE|FRIEND|PEOPLE|SAID|WERE|THEY"),
        ("c a t s\nd o g s\nh e n s", "CATS|DOGS|HENS"),
        ("Towns\nLima\nOslo\n\nFarm\ncow\nhen\n\nSea\ncod\neel", "LIMA|OSLO|COW|HEN|COD|EEL"),
        (
            "thumb\tθʌm\ta digit\nknee\tniː\ta joint\nbed\tbed\ta cot",
            "THUMB=a digit|KNEE=a joint|BED=a cot",
        ),
        ("Oak: a tree\nExample: It is old.\nIvy: a plant", "OAK=a tree|IVY=a plant"),
        ("comet\n: a ball of ice\n  and dust\n: a streak", "COMET=a ball of ice and dust"),
        ("cat\n---\ndog\n...\nhen\n–", "CAT|DOG|HEN"),
        ("net: a trap\nbat: it flies\nrun: go\nbat: it hits", "NET=a trap|BAT=it flies|RUN=go"),
        ("la\nverb\nsun\nla\nverb", "LA|VERB|SUN"),
        ("0,5\n0,25\n250", "0,5|0,25|250"),
    ],
)
def test_columns_and_lines_are_told_apart(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize(
    "gap", ["\t", ",", ";", "=", " = ", " ", "   ", ": ", " - ", " -> ", " | "]
)
@pytest.mark.parametrize(
    "sums",
    [
        {"7x8": "56", "12x12": "144", "9x6": "54"},
        {"1 x 11": "11", "2 x 6": "12", "3 + 10": "13"},
        {"20 - 5": "15", "3 - 15": "-12", "40-4": "36"},
        {"144/12": "12", "99 ÷ 9": "11", "60 : 4": "15"},
        {"0.2 + 0.3": "0.5", "1/2 + 1/4": "3/4", "5 * 5 * 2": "50"},
    ],
)
def test_the_answers_to_sums_are_hidden_however_they_are_spaced(sums, gap):
    expected = "|".join(f"{answer}={clue}" for clue, answer in sums.items())
    assert shown("\n".join(f"{clue}{gap}{answer}" for clue, answer in sums.items())) == expected


@pytest.mark.parametrize(
    "text",
    [
        "56\t7 x 8\n54\t9 x 6",
        "56 = 7 x 8\n54 = 9 x 6",
        "Sum,Total\n7 x 8,56\n9 x 6,54",
        "Question\tAnswer\n7 x 8\t56\n9 x 6\t54",
        "Times tables\n7 x 8 = 56\n9 x 6 = 54",
        "1. 7 x 8 = 56\n2. 9 x 6 = 54",
        "1\t7 x 8\t56\n2\t9 x 6\t54",
        "1,7 x 8,56\n2,9 x 6,54",
        "7\tx\t8\t=\t56\n9\tx\t6\t=\t54",
        "7 x 8 = 56, 9 x 6 = 54",
    ],
)
def test_sums_in_tables_and_under_headings(text):
    assert shown(text) == "56=7 x 8|54=9 x 6"


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("cat\n--\ndog", "“--”"),
        ("cat\tpet\n--\t--\ndog\tpet too", "--"),
        ("cat, --, dog, hen", "“--”"),
        ("cat\na\nb\nc\nd\ne\n?\ndog", "“e” and “?”"),
        ("2x4\t8\n7x8\t56\n8x7\t56", "“2x4 = 8”"),
        ("2x4\t8\n7x8\t56\n8x7\t56", "“8x7 = 56”"),
        ("oak: a tree\nExample: An old oak.\nivy: a plant", "An old oak."),
        ("Farm\nCow\nHen\n\nSea\nCod\nEel", "“Farm” and “Sea”"),
        ("Farm\ncow\nhen\n\nSea\ncod\neel", "not a word: “Farm” and “Sea”"),
        ("Farm\ncow\nhen\nSea\ncod\neel\nfox\nowl\nbee", "“Farm” and “Sea”"),
        ("Farm: cow, hen, pig\nSea: cod, eel, ray", "taken as clues"),
        ("cow, hen. cod, eel", "“hen. cod”"),
        ("cloud/nube\nrain/lluvia", "“/” in it"),
        ("oak,tree,it has acorns\nivy,plant,it climbs up walls", "was left out"),
        ("milk-leche\nbread-pan", "“-” in it"),
        ("milk\nleche\n\nbread\npan\n\negg\nhuevo", "pairs"),
        ("oak;a tree\nivy - a plant\nfern;a plant too", "no clue for “ivy - a plant”"),
        ("Amy\nSam\nBen\nSam", "add an initial"),
    ],
)
def test_what_is_skipped_or_doubtful_is_named(text, subject):
    assert subject in said(text)


def test_a_word_with_two_meanings_in_a_long_list_is_no_label():
    others = [f"w{n}\tclue {n}" for n in range(12)]
    lines = ["back\tespalda", "letter\tcarta", *others, "back\tatrás", "letter\tletra"]
    assert shown("\n".join(lines)).startswith("BACK=espalda|LETTER=carta|W0=clue 0")


def test_the_first_of_several_headings_is_not_the_title():
    assert parse_list("Farm\ncow\nhen\n\nSea\ncod\neel").title == ""
    assert parse_list("% Farm\ncow\nhen\n% Sea\ncod\neel").title == ""
    assert parse_list("Animals\n\nFarm\ncow\nhen\n\nSea\ncod\neel").title == "Animals"


def test_a_note_stays_in_the_list_and_an_article_stays_unless_dropped():
    entry = parse_list("le chien (m)\tdog").entries[0]
    assert (entry.text, entry.hidden) == ("le chien (m)", "le chien")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("en hund\tdog\nett hus\thouse\nen katt\tcat", "HUND=dog|HUS=house|KATT=cat"),
        ("en été\nen hiver\nen automne", "ENÉTÉ|ENHIVER|ENAUTOMNE"),
        ("10 = dix\n11 = onze\n20 = vingt", "DIX=10|ONZE=11|VINGT=20"),
        ("1066 = Hastings\n1415 = Agincourt", "1066=Hastings|1415=Agincourt"),
        (
            "12 = months in a year\n60 = an hour's minutes",
            "12=months in a year|60=an hour's minutes",
        ),
        ("jouer à + sport\nfaire de + activité\nmanger", "JOUERÀ|FAIREDE|MANGER"),
        ("salt + pepper\nbread\njam", "SALTPEPPER|BREAD|JAM"),
        ("die Frau, en\nder Hund, e\ndas Kind, er", "FRAU|HUND|KIND"),
        ("die Frau, en, woman\nder Hund, e, dog", "FRAU=woman|HUND=dog"),
        ("das Ei, egg\ndas Ende, end", "EI=egg|ENDE=end"),
    ],
)
def test_articles_numerals_and_grammar_are_told_from_the_word(text, expected):
    assert shown(text) == expected
