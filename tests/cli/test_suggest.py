from pathlib import Path

from editor.files.pack_file import save_work
from editor.model.pack import Pack
from tests.authoring import made
from tests.builders import at, drawn


def test_the_themes_words_come_first_and_the_file_is_left_alone(run):
    saved = save_work(made("cow sheep goat horse barn", size=9), Path("farm.json"))
    words = run("suggest farm.json --count 3").stdout.split()
    farm = (Path(__file__).parents[2] / "resources/themes/farm.txt").read_text("utf-8").split()
    assert len(words) == 3
    assert set(words) <= set(farm) - {"cow", "sheep", "goat", "horse", "barn"}
    assert Path("farm.json").read_bytes() == saved


def test_words_that_fit_together_are_followed_by_others_that_could_take_their_place(run):
    save_work(drawn("CAT ... QQQ", at("cat", 0, 0, "E")), Path("gap.json"))
    Path("more.txt").write_text("elephant\ncat\ndog\nhen\n", "utf-8")
    result = run("suggest gap.json --from more.txt")
    assert result.stdout == "dog\nhen\n"
    assert "1 of these fit together" in result.stderr
    Path("more.txt").write_text("elephant\ngiraffe\n", "utf-8")
    result = run("suggest gap.json --from more.txt")
    assert (result.stdout, "No word fits" in result.stderr) == ("", True)


def test_a_pack_is_refused(run):
    save_work(Pack((drawn("CAT QQQ QQQ"),)), Path("term.json"))
    assert "is a pack" in run("suggest term.json", status=2).stderr
