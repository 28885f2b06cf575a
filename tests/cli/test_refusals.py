from pathlib import Path

import pytest

from editor.files.puzzle_file import save_puzzle
from tests.builders import at, drawn

MAKE = "make pets.txt -o out.pdf"
FILES = {
    "empty.txt": b"",
    "class.txt": b"Amy\nBen\nCal\n",
    "ragged.txt": b"ABCD\nABC\nABCD\nABCD\n",
    "grid.txt": b"CAT\nDOG\nQQQ\n",
    "broken.png": b"\x89PNG\r\n\x1a\nno picture",
    "broken.json": b'{"format": "wordsearch", "version": 1, "grid": [',
    "out.pdf": b"the last export",
}


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("make missing.txt -o out.pdf", "“missing.txt” could not be opened"),
        ("make empty.txt -o out.pdf", "empty.txt: "),
        ("make broken.png -o out.pdf", "broken.png: "),
        ("make -o out.pdf", "either a word list or --theme"),
        ("make --theme spaec -o out.pdf", "“space”"),
        ("make pets.txt -o out.doc", "must end in .json, .pdf"),
        ("make pets.txt -o gone/out.pdf", "its folder does not exist"),
        ("make pets.txt -o pets.txt", "would be lost"),
        ("make pets.txt -o out.json --copies 2", "holds one puzzle"),
        (f"{MAKE} --size 2", "3 to 50"),
        (f"{MAKE} --size 12x51", "3 to 50"),
        (f"{MAKE} --size big", "not a size"),
        (f"{MAKE} --size 9 --smallest", "not both"),
        (f"{MAKE} --shape hart", "heart"),
        (f"{MAKE} --shape heart --mask grid.txt", "not both"),
        (f"{MAKE} --mask grid.txt", "grid.txt: Line 1"),
        (f"{MAKE} --mask broken.png", "broken.png"),
        (f"{MAKE} --directions up", "not a set of directions"),
        (f"{MAKE} --language xx", "no language “xx”"),
        (f"{MAKE} --encoding xx", "cannot be read as xx"),
        (f"{MAKE} --exact-fit", "hidden message has no letters"),
        (f"{MAKE} --time-limit nan", "not a number"),
        (f"{MAKE} --copies 201", "1 to 200"),
        (f"{MAKE} --copies 0", "1 to 200"),
        (f"{MAKE} --copies 2 --levels", "not both"),
        (f"{MAKE} --names empty.txt", "empty.txt: "),
        (f"{MAKE} --names class.txt --copies 2", "3 names"),
        ("export broken.json -o out.pdf", "“broken.json” is damaged"),
        ("export pets.txt -o out.pdf", "not a Word Search Studio puzzle"),
        ("booklet good.json broken.json -o out.pdf", "“broken.json” is damaged"),
        ("booklet good.json -o out.txt", "A booklet is a PDF"),
        ("check broken.json", "“broken.json” is damaged"),
        ("words empty.txt", "empty.txt: "),
        ("solve ragged.txt pets.txt -o out.pdf", "ragged.txt: Line 2"),
        ("solve grid.txt pets.txt -o grid.txt", "would be lost"),
    ],
)
def test_bad_input_gets_one_message_and_nothing_is_written(run, folder, line, says):
    for name, data in FILES.items():
        Path(name).write_bytes(data)
    save_puzzle(drawn("CAT QQQ QQQ", at("cat", 0, 0, "E")), Path("good.json"))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    result = run(line, status=2)
    (message,) = [x for x in result.stderr.splitlines() if not x.startswith("Read ")]
    assert message.startswith("wordsearch: ")
    assert says in message
    assert result.stdout == ""
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize("line", ["mkae", "make pets.txt", f"{MAKE} --seed x", f"{MAKE} --colour"])
def test_bad_usage_exits_with_two(run, line):
    assert "Error: " in run(line, status=2).stderr
    assert not Path("out.pdf").exists()
