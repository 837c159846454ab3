"""How an output was saved and how long it is change nothing, up to the limits."""

import pytest
from fakes import checked, finding, outcome, plain, solutions
from notations import NOTATIONS, grid

from nqueens_conformance.reading import BLOCK

SIX, SEVEN = solutions(6), solutions(7)


SAVED = {
    "CRLF": lambda t: t.replace("\n", "\r\n").encode(),
    "CR": lambda t: t.replace("\n", "\r").encode(),
    "BOM": lambda t: t.encode("utf-8-sig"),
    "UTF-16": lambda t: t.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda t: ("\ufeff" + t).encode("utf-16-be"),
    "GBK banner": lambda t: "八皇后问题\n".encode("gbk") + t.encode(),
    "BOM and GBK banner": lambda t: b"\xef\xbb\xbf" + "八皇后问题\n".encode("gbk") + t.encode(),
    "trailing blanks": lambda t: t.replace("\n", " \t \n").encode(),
    "double spacing": lambda t: t.replace("\n", "\n\n").encode(),
    "stray empty lines": lambda t: ("\n\n" + t.replace("\n", "\n\n", 1) + "\n\n").encode(),
    "no final newline": lambda t: t.rstrip().encode(),
    "title": lambda t: ("My solutions\n------------\n" + t).encode(),
    "window title and cleared screen": lambda t: ("\x1b]0;7 queens\a\x1b[2J" + t).encode(),
}


@pytest.mark.parametrize("saving", SAVED)
@pytest.mark.parametrize("name", ["0-based, bare total", "grid: dots"])
def test_how_a_file_was_saved_changes_nothing(name, saving):
    assert outcome(checked(SAVED[saving](NOTATIONS[name](6, SIX)))) == ("conforms",)
    assert outcome(checked(SAVED[saving](NOTATIONS[name](6, SIX[1:])))) == ("fails", "missing-solution", 6)


@pytest.mark.parametrize("name", ["colour", "JSON", "grid: framed", "grid: vector and grid"])
def test_an_output_of_many_blocks_is_read_to_its_end(name):
    boards = solutions(10) * (2 if "grid" in name else 30)
    boards[-9] = boards[-4] = (boards[0][1], boards[0][0], *boards[0][2:])
    text = NOTATIONS[name](10, boards)
    message = checked(text).findings[0].message
    assert len(text) > BLOCK or "grid" in name
    assert message.startswith(f"board {len(boards) - 8}: ") and message.endswith("(2 such boards)")


@pytest.mark.parametrize(
    "junk", [("junk " * 9 + "\n") * 90_000, "x" * 3000, "-\n" * 3000], ids=["bytes", "line", "lines"]
)
def test_text_past_a_limit_is_never_passed_over(junk):
    assert finding(checked(plain(SIX) + junk, 6))[2] == "there is more text that is not boards than can be read"


def test_a_sea_of_numbers_is_undecided():
    assert (
        finding(checked("7 " * 100 + "\nTotal: 4", 4, task="count"))[2]
        == "there are too many numbers to find a total among: 7"
    )


def test_a_large_grid_gives_its_size():
    assert checked(grid((*range(1, 70, 2), *range(0, 70, 2))), task="one").sizes == (70,)
