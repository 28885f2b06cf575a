"""A term's lists as teachers lay them out, and the groups that each gives."""

from pathlib import Path

import openpyxl
import pytest

from editor.files.groups.gathering import (
    groups_in_file,
    groups_in_files,
    in_natural_order,
    with_numbers_in_order,
)
from editor.files.groups.reading import read_groups
from editor.files.lists.table import Choices
from editor.files.source import Source
from editor.model.errors import UserError
from editor.model.group import Group, split
from editor.model.puzzle import Entry


def read(text):
    """A bar stands for a tab, and a slash for a new line."""
    return read_groups(
        [Source(text.replace("|", "\t").replace(" / ", "\n"))], Choices(), "", "List"
    )


def shown(grouping):
    def entry(each):
        return f"{each.text}={each.clue}" if each.clue else each.text

    return {group.title: ",".join(map(entry, group.entries)) for group in grouping.groups}


WEEKS = {"Week 1": "rain,train,paid", "Week 2": "night,light"}
RULES = {"Week 1: ai words": "rain,train,paid", "Week 2: igh words": "night,light"}
TOPICS = {"Pets": "cat,dog,fish", "Fruit": "pear,plum,lime", "Trees": "oak,elm,ash"}
CLUES = {"Week 1": "rain=It falls,train=It runs on rails", "Week 2": "night=Not day,light=Not dark"}
COLUMNS = "rain|night / train|light / paid|"
NUMBERED = "1|rain|night / 2|train|light / 3|paid|"


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        (f"Week 1|Week 2 / {COLUMNS}", WEEKS),
        ("Week 1,Week 2 / rain,night / train,light / paid,", WEEKS),
        ("sep=; / Week 1;Week 2 / rain;night / ; / train;light / paid;", WEEKS),
        (f"Year 3 spellings /  / Week 1|Week 2 / {COLUMNS}", WEEKS),
        (f"Term 1|Term 1 / Week 1|Week 2 / {COLUMNS}", WEEKS),
        (f"Week 1|Week 2 / 7 Sept|14 Sept / {COLUMNS}", WEEKS),
        (f"2026-09-07|2026-09-14 / Week 1|Week 2 / {COLUMNS}", WEEKS),
        (f"Week 1|Week 2 / {COLUMNS} /  / Please practise every night", WEEKS),
        (f"|Week 1|Week 2 / {NUMBERED}", WEEKS),
        (f"No.|Week 1|Week 2 / {NUMBERED} / Score|3|2", WEEKS),
        ("Week|1|2 / Word 1|rain|night / Word 2|train|light / Word 3|paid|", WEEKS),
        ("Week 1|Week 2 / 1. rain|1. night / 2. train|2. light / 3. paid|", WEEKS),
        ("Week 1||Week 2| / 1|rain|1|night / 2|train|2|light / 3|paid||", WEEKS),
        ("Week 1|Week 2|Notes / rain|night|easy / train|light| / paid||", WEEKS),
        ("Week 1|Week 2 / rain|night / train| / paid|light", WEEKS),
        (f"Week 1|Week 2 / ai words|igh words / w/c 7/9|w/c 14/9 / {COLUMNS}", RULES),
        (f"|Week 1|Week 2 / Date|7/9|14/9 / Rule|ai words|igh words / {NUMBERED}", RULES),
        (f"Week 1|Week 2 / Rule: ai words|Rule: igh words / {COLUMNS}", RULES),
        (
            f"Autumn 1 / Week 1|Week 2 / {COLUMNS} / Spring term / Week 1|Week 2 / {COLUMNS}",
            {f"{t}, {week}": WEEKS[week] for t in ("Autumn 1", "Spring term") for week in WEEKS},
        ),
        (f"Focus|ai words|igh words / |Week 1|Week 2 / {NUMBERED}", RULES),
        ("Week|Word / 1|rain / 1|train / 1|paid / 2|night / 2|light", WEEKS),
        ("week,word / 1,rain / 1,train / 1,paid / 2,night / 2,light", WEEKS),
        ("Week|Word / 1.0|rain / 1.0|train / 1.0|paid / 2.0|night / 2.0|light", WEEKS),
        ("Word|Week / night|2 / rain|1 / light|2 / train|1 / paid|1", WEEKS),
        ("Spellings / Week|Word / Week 1|rain / |train / |paid /  / Week 2|night / |light", WEEKS),
        ("Week 1|rain / Week 1|train / Week 2|night / Week 2|light / Week 1|paid", WEEKS),
        ("Week 1| / |rain / |train / |paid / Week 2| / |night / |light", WEEKS),
        ("Week 1|rain|train|paid / Week 2|night|light|", WEEKS),
        ("Week|Word 1|Word 2|Word 3 / 1|rain|train|paid / 2|night|light|", WEEKS),
        ("Week|1|2|3 / 1|rain|train|paid / 2|night|light|", WEEKS),
        ("Week|Words|| / 1|rain|train|paid / 2|night|light|", WEEKS),
        (
            "Week|Date|Rule|Words / 1|7 Sep|ai words|rain, train, paid / "
            "2|14 Sep|igh words|night, light",
            RULES,
        ),
        ("Week 1|ai words|rain|train|paid / Week 2|igh words|night|light|", RULES),
        (
            "Week|Focus|Word / 1|ai words|rain / ||train / ||paid / 2|igh words|night / ||light",
            RULES,
        ),
        ("Week 1 / rain / train / paid / Week 2 / night / light", WEEKS),
        ("Year 3 Spellings / Week 1 / rain / train / paid /  / Week 2 / night / light", WEEKS),
        (
            "# Spellings / ## Week 1 / - rain / - train / - paid / ## Week 2 / - night / - light",
            WEEKS,
        ),
        ("Week 1: / 1. rain / 2. train / 3. paid / Week 2: / 1. night / 2. light", WEEKS),
        ("Week 1: rain, train, paid / Week 2: night, light", WEEKS),
        ("Week 1 / rain, train, paid / Week 2 / night, light", WEEKS),
        ("Week 1 / 7 Sept / rain / train / paid / Week 2 / 14 Sept / night / light", WEEKS),
        ("Week 1: ai words / rain / train / paid / Week 2: igh words / night / light", RULES),
        ("Week 1|ai words / rain / train / paid / Week 2|igh words / night / light", RULES),
        (
            "Week 1 / Rule: ai words / rain / train / paid / "
            "Week 2 / Rule: igh words / night / light",
            RULES,
        ),
        ("Pets|Fruit|Trees / cat|pear|oak / dog|plum|elm / fish|lime|ash", TOPICS),
        (
            "Pets / cat / dog / fish /  / Fruit / pear / plum / lime /  / Trees / oak / elm / ash",
            TOPICS,
        ),
        (
            "Topic|Word / Pets|cat / Pets|dog / Pets|fish / Fruit|pear / Fruit|plum / Fruit|lime / "
            "Trees|oak / Trees|elm / Trees|ash",
            TOPICS,
        ),
        (
            "Week 1||Week 2| / rain|It falls|night|Not day / train|It runs on rails|light|Not dark",
            CLUES,
        ),
        (
            "Week 1|Clue|Week 2|Clue / rain|It falls|night|Not day / "
            "train|It runs on rails|light|Not dark",
            CLUES,
        ),
        (
            "Week 1|||Week 2| / Word|Meaning||Word|Meaning / rain|It falls||night|Not day / "
            "train|It runs on rails||light|Not dark",
            CLUES,
        ),
        (
            "Week|Clue|Word / 1|It falls|rain / 1|It runs on rails|train / 2|Not day|night / "
            "2|Not dark|light",
            CLUES,
        ),
        (
            "Week 1 / rain: It falls / train: It runs on rails / Week 2 / night: Not day / "
            "light: Not dark",
            CLUES,
        ),
        (
            "Week 1 / Word|Clue / rain|It falls / train|It runs on rails /  / Week 2 / Word|Clue / "
            "night|Not day / light|Not dark",
            CLUES,
        ),
    ],
)
def test_each_layout_gives_its_groups(text, groups):
    grouping = read(text)
    assert list(shown(grouping).items()) == list(groups.items())
    assert grouping.is_plain


@pytest.mark.parametrize(
    "text",
    [
        "cat / dog / fish",
        "Pets / cat / dog / fish / mouse",
        "Word|Clue / cat|It purrs / dog|It barks / fish|It swims",
        "French|English / chat|cat / chien|dog / poisson|fish",
        "cat|dog|fish / pear|plum|lime / oak|elm|ash",
        "week: seven days / day: 24 hours / year: twelve months",
        "week|semaine / day|jour / year|an / month|mois",
        "Year 1 / Year 2 / Year 3 / Year 4",
        "cat / It purrs /  / dog / It barks /  / fish / It swims",
        "Word|Clue|Date / cat|It purrs|1/2/26 / dog|It barks|2/2/26 / fish|It swims|3/2/26",
    ],
)
def test_a_single_list_stays_one_group(text):
    assert len(read(text).groups) == 1


def test_the_title_above_names_the_pack_and_nothing_is_dropped_unsaid():
    grouping = read(f"Year 3 spellings / Week 1|Week 2|Week 3 / 7 Sept|14 Sept / {COLUMNS} / rain|")
    assert grouping.title == "Year 3 spellings"
    notes = " ".join(grouping.notes)
    assert "no words under “Week 3”" in notes
    assert "“Week 1”: Skipped 1 repeat (“rain”)" in notes
    assert "7 Sept" in notes


def test_a_word_that_only_looks_like_a_topic_stays():
    grouping = read("Week 1|Week 2|Week 3 / February|night|oak / rain|light|elm / paid|high|ash")
    assert shown(grouping)["Week 1"] == "February,rain,paid"


def test_weeks_may_be_set_in_bands():
    grouping = read(
        f"Week 1|Week 2 / {COLUMNS} /  / Second half / Week 3|Week 4 / oak|cat / elm|dog /  / "
        "Week 5 / pear / plum"
    )
    later = {"Week 3": "oak,elm", "Week 4": "cat,dog", "Week 5": "pear,plum"}
    assert shown(grouping) == WEEKS | later


def test_weeks_that_start_again_are_told_apart_by_their_term():
    grouping = read(
        "Term|Week|Words / Autumn|1|cat, dog / |2|oak, elm / Spring|1|pear, plum / |2|red, blue"
    )
    assert list(shown(grouping)) == [
        f"{term}, Week {week}" for term in ("Autumn", "Spring") for week in (1, 2)
    ]


def test_empty_lines_alone_make_groups_only_for_someone_who_asks():
    grouping = read("cat / dog / fish /  / pear / plum / lime")
    assert shown(grouping) == {"List 1": "cat,dog,fish", "List 2": "pear,plum,lime"}
    assert not grouping.is_plain


def test_so_do_lines_that_could_be_words_with_their_clues():
    grouping = read("Pets: cat, dog, fish / Fruit: pear, plum, lime / Trees: oak, elm, ash")
    assert (shown(grouping), grouping.is_plain) == (TOPICS, False)


def test_each_worksheet_is_a_group_and_a_page_of_notes_is_named(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Read me"
    book.active.append(["Send one of these lists home every Friday afternoon."])
    for title, words in TOPICS.items():
        sheet = book.create_sheet(title)
        for word in words.split(","):
            sheet.append([word])
    book.save(tmp_path / "autumn_term.xlsx")
    grouping = groups_in_file(tmp_path / "autumn_term.xlsx", Choices(), "")
    assert (shown(grouping), grouping.title) == (TOPICS, "Autumn term")
    assert "“Read me”" in grouping.notes[0]


def test_files_are_titled_by_their_names_and_a_bad_one_is_named(tmp_path):
    for name in ("week1.txt", "week_2.txt"):
        (tmp_path / name).write_text("cat\ndog\n")
    paths = in_natural_order(list(tmp_path.iterdir()))
    assert list(shown(groups_in_files(paths, Choices(), ""))) == ["Week 1", "Week 2"]
    (tmp_path / "empty.txt").write_text("\n")
    with pytest.raises(UserError, match=r"empty\.txt.*no words"):
        groups_in_files([*paths, tmp_path / "empty.txt"], Choices(), "")


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("w1 w10 w2", "w1 w2 w10"),
        ("w10 w1 w2", "w1 w2 w10"),
        ("zoo w1 w10 w2 ant", "zoo w1 w2 w10 ant"),
        ("w3 w1 w2", "w3 w1 w2"),
    ],
)
def test_only_a_wildcards_order_is_put_right(given, used):
    paths = with_numbers_in_order([Path(f"{name}.txt") for name in given.split()])
    assert [path.stem for path in paths] == used.split()


def test_a_long_list_is_split_evenly_and_in_order():
    entries = tuple(Entry(f"word{number}") for number in range(21))
    parts = split(Group("Spellings", entries), 10)
    assert [(p.title, len(p.entries)) for p in parts] == [(f"Spellings {n}", 7) for n in (1, 2, 3)]
    assert sum((part.entries for part in parts), ()) == entries


def test_too_many_groups_are_refused():
    with pytest.raises(UserError, match=r"201 puzzles.*limit of 200"):
        read(" / ".join(f"Week {number} / cat / dog" for number in range(1, 202)))
