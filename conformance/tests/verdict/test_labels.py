"""What the words around a number call it, and which number is then the total."""

from decimal import Decimal

import pytest

from nqueens_conformance.reading.text import vocabulary
from nqueens_conformance.reading.text.labels import stated_numbers
from nqueens_conformance.reading.text.totals import Sighting, read_totals

MUTATED = "labels totals vocabulary masks"


def read(lines, n=8):
    found = stated_numbers([], lines.split("\n"), n)
    return " ".join(f"{each.value}:{'n' if each.is_named_size else each.label.name.lower()}" for each in found)


@pytest.mark.parametrize(
    ("lines", "labels"),
    [
        ("92", "92:bare"),
        ("Wynik: 92", "92:unknown"),
        ("92 wynikow", "92:prose"),
        ("frob, 92", "92:prose"),
        ("frob: 7, 92", "7:unknown 92:prose"),
        ("Total 92", "92:generic"),
        ("Total 92 solutions", "92:solutions"),
        ("Total: 92 nodes", "92:generic"),
        ("Found 92 in all, total 17 steps", "92:generic 17:effort"),
        ("92 total 17 nodes", "92:generic 17:effort"),
        ("7 nodes 92 total", "7:effort 92:generic"),
        ("Frob: 92 solutions", "92:solutions"),
        ("92 of these fine solutions", "92:prose"),
        ("92 very fine solutions", "92:solutions"),
        ("92, solutions", "92:prose"),
        ("solutions, frob 92", "92:prose"),
        ("all solutions 92 nodes 17", "92:solutions 17:effort"),
        ("the nodes 17 solutions 92 for us", "17:effort 92:solutions"),
        ("visited 17 nodes 92 solutions today", "17:effort 92:solutions"),
        ("total 17 nodes 92", "17:effort 92:effort"),
        ("92 nodes: 17", "92:prose 17:effort"),
        ("92 solutions, nodes: 17", "92:solutions 17:effort"),
        ("92 solutions:", "92:solutions"),
        ("Solutions (n = 8): 92", "8:n 92:solutions"),
        ("Solutions (all) 92", "92:prose"),
        ("7 solutions, (): 92", "7:solutions 92:unknown"),
        ("expected 92 solutions", "92:aside"),
        ("time 92 solutions", "92:solutions"),
        ("Solution 3", "3:aside"),
        ("solution time: 3", "3:aside"),
        ("solutions time: 3", "3:unknown"),
        ("Solutions tried: 3", "3:unknown"),
        ("validated solutions: 3", "3:solutions"),
        ("validated 17 steps", "17:validations"),
        ("validated 92 solutions", "92:solutions"),
        ("unique solutions: 12", "12:classes"),
        ("92 in 3 ms, v1.2.3 (1-20) n>4 5<=n", "92:prose"),
        ("solutions 3 ms 92", "92:prose"),
        ("8 X 8, 8 BY 8, N=8, 8 queens", "8:n 8:n 8:n 8:n 8:n 8:n"),
        ("size 9, 9x9, 9 queens", "9:prose 9:prose 9:prose 9:prose"),
        ("8 damer:", "8:n"),
        ("frob 8", "8:prose"),
        ("Solutions:\n---\n92", "92:solutions"),
        ("Solutions:\n8", "8:n"),
        ("Solutions\n92", "92:bare"),
        ("Solutions:\n92 17", "92:bare 17:bare"),
        ("nodes solutions\n8 92", "8:effort 92:solutions"),
        ("all nodes  all solutions  time\n17 92 3", "17:bare 92:bare 3:bare"),
        ("all nodes  all solutions  time\n17  92  3", "17:effort 92:solutions 3:aside"),
        ("| nodes | total |\n| 17 | 92 |", "17:effort 92:generic"),
        ("a b c\n17 92", "17:bare 92:bare"),
        ("-3 x-4 1e3 1,234 8,123 1.500", "-3:prose 4:prose 1E+3:prose 1234:prose 8:prose 123:prose 1.500:prose"),
        ("1 2 3 4", ""),
        ("7\n7\n7\n7", "7:bare 7:bare"),
        ("7\n7\n7\n9\n11\n13", "7:bare 7:bare 9:bare"),
    ],
)
def test_a_number_takes_its_label_from_the_words_around_it(lines, labels):
    assert read(lines) == labels


def test_some_marks_group_thousands_only_where_the_total_has_thousands():
    assert [read("Total: 2.680", n) for n in (10, 11)] == ["2.680:generic", "2680:generic"]
    assert [read("Total: 2 680", n) for n in (10, 11)] == ["2:generic 680:prose", "2680:generic"]
    assert [read(line, 11) for line in ("2.680", "Total: 2.000", "2 680", "-2,680")] == [
        "2.680:bare",
        "2.000:generic",
        "2:bare 680:bare",
        "-2680:bare",
    ]
    assert read("8 queens", 5) == "8:n"


def test_a_number_knows_its_place():
    found = stated_numbers(["a 1 5"], ["a 7", "a 9"], 8)
    assert [(each.position, each.line, each.is_alone, each.is_before_boards) for each in found] == [
        (("a #", 0, 0), "a 1 5", False, True),
        (("a #", 0, 1), "a 1 5", False, True),
        (("a #", 1, 0), "a 7", True, False),
        (("a #", 2, 0), "a 9", True, False),
    ]
    assert [each.label.name for each in stated_numbers(["Total:"], ["7"], 8)] == ["BARE"]
    assert len(stated_numbers([], ["7 " * 150, "x 7"], 8)) == 101
    assert len(stated_numbers([], ["7 " * 100, "x 7", "yy 7"], 8)) == 101


def sighting(n, said, listed=None):
    head, _, tail = said.rpartition("^")
    return Sighting(n, tuple(stated_numbers(head.split("\n"), tail.split("\n"), n)), listed)


def total(*outputs, asked=None):
    """The total of the last output, or of `asked`; or "doubt"."""
    samples = [sighting(*output) for output in outputs]
    answer = read_totals(sighting(*asked) if asked else samples[-1], samples, False)
    return "doubt" if answer.doubts else answer.total


@pytest.mark.parametrize(
    ("outputs", "due"),
    [
        ([(8, "Total: 90\nFrob: 30")], "doubt"),
        ([(8, "Total: 90\nFrob: 29")], 90),
        ([(8, "Total: 90\nFrob: 270")], "doubt"),
        ([(8, "Total: 90\nFrob: 271")], 90),
        ([(8, "Total: 1\nFrob: 2")], "doubt"),
        ([(8, "Total: 0\nFrob: 1")], 0),
        ([(8, "Total: 0\nFrob: 0.0")], 0),
        ([(5, "Total: 9\nFrob: 10"), (6, "Total: 9\nFrob: 11"), (8, "Total: 90\nFrob: 900")], 90),
        ([(8, "8 solutions: 90\nFrob: 91")], "doubt"),
        ([(8, "Total: 90\n5000")], "doubt"),
        ([(5, "nodes 10", 10), (6, "nodes 4", 4), (7, "nodes 41", 40)], "doubt"),
        ([(4, "nodes 2", 2), (6, "nodes 4", 4), (7, "nodes 41", 40)], None),
        ([(5, "nodes 0", 0), (6, "nodes 0", 0), (7, "nodes 41", 40)], None),
        ([(5, "nodes 1", 1), (6, "nodes 1", 1), (7, "nodes 41", 40)], "doubt"),
        ([(5, "time 10", 10), (6, "time 4", 4), (7, "time 41", 40)], "doubt"),
        ([(5, "Total 10, known 10"), (6, "Total 4, known 4"), (7, "Total 41, known 40")], 41),
        ([(5, "Total 10, nodes 10"), (6, "Total 4, nodes 4"), (7, "Total 40, nodes 41")], "doubt"),
        ([(5, "Frob: 11", 11), (7, "Frob: 11", 40)], "doubt"),
        ([(5, "Frob: 10", 10), (7, "Frob: 10", 40)], None),
        ([(5, "nodes 3\nTotal: 3"), (7, "nodes 3\nTotal: 3")], 3),
        ([(8, "team 7^", 92)], None),
        ([(8, "team 90^", 92)], "doubt"),
        ([(8, "team 7", 92)], "doubt"),
        ([(8, "team: 7^", 92)], "doubt"),
        ([(7, "team 5^", 40), (8, "team 7^", 92)], "doubt"),
        ([(8, "0.5\n92")], 92),
        ([(8, "1.0\n92")], 92),
        ([(8, "2.0\n92")], "doubt"),
        ([(8, "2.5\n92")], 92),
        ([(8, "1e-9\n92")], 92),
        ([(7, "2.5\n40"), (8, "3.0\n92")], 92),
        ([(8, "0.5\n0.25")], Decimal("0.25")),
        ([(8, "0.5 0.25")], None),
        ([(8, "0.5", 92)], None),
        ([(8, "8", 92)], None),
        ([(8, "8\n8")], 8),
        ([(8, "8, time 3")], 8),
        ([(8, "8 8 92")], "doubt"),
        ([(7, "7\nTotal: 40"), (8, "9\nTotal: 92")], "doubt"),
        ([(7, "8 queens: 40"), (9, "8 queens: 352")], 352),
        ([(8, "frob 1\nfrob 2\nfrob 3\n92")], 92),
        ([(8, "frob 1\nfrob 2\n92")], "doubt"),
        ([(8, "count 1\ncount 2\ncount 3\nFrob: 92")], "doubt"),
        ([(8, "8 96 12")], 96),
        ([(8, "8 97 12")], "doubt"),
        ([(8, "8 72 12")], 72),
        ([(8, "8 71 12")], "doubt"),
        ([(5, "5 10 2")], 10),
        ([(5, "5 10 3")], "doubt"),
        ([(8, "7 92 12")], "doubt"),
        ([(8, "8 92 frob 12")], "doubt"),
        ([(4, "4 9 9"), (5, "5 9 9"), (8, "8 92 12")], 92),
        ([(8, "-1")], 0),
        ([(8, "Total: -1", 92)], -1),
    ],
)
def test_the_total_is_chosen_by_place_and_label(outputs, due):
    assert total(*outputs) == due


def test_a_position_keeps_its_meaning_at_the_smallest_sizes():
    assert total((8, "Size: 92"), asked=(1, "Size: 1")) == 1
    assert total((8, "8\n92"), asked=(1, "1\n0")) == 0
    assert total((7, "8 queens\n40"), asked=(1, "8 queens\n1")) == 1
    assert total((8, "Frob 92"), asked=(2, "took 0.5")) is None
    assert total((8, "92"), asked=(2, "Frob 0.5")) is None
    assert total((8, "92"), asked=(2, "2 0 5")) == "doubt"


def test_a_doubt_shows_the_numbers_and_their_lines():
    def doubt(*output):
        (found,) = read_totals(sighting(*output), [sighting(*output)], False).doubts
        assert found.hint.startswith("say where the total stands with --pattern")
        return found.unsure.name, found.message, found.lines

    assert doubt(8, "5 5 6 7\n9 10 11") == (
        "TOTAL",
        "cannot tell which number is the total: 5, 6, 7, 9, 10",
        ("5 5 6 7", "9 10 11"),
    )
    assert doubt(8, "1" * 31, 92) == (
        "TOTAL",
        f"cannot tell what these numbers count, beside a list of 92: {'1' * 30}",
        ("1" * 31,),
    )
    assert doubt(8, "unique 1\nclasses 2") == (
        "TOTAL",
        "cannot tell which number counts the classes",
        ("unique 1", "classes 2"),
    )
    lines = [f"{word} " + "7 " * 17 for word in ("aa", "bb", "cc", "dd", "ee", "ff")]
    assert doubt(8, "\n".join(lines)) == (
        "TOTAL",
        "there are too many numbers to find a total among",
        tuple(line.strip() for line in lines[:5]),
    )
    assert read_totals(sighting(8, "7 " * 100), [], False).total == 7


@pytest.mark.parametrize(
    ("output", "is_wanted", "calls"),
    [
        ((8, "checks 5\nnodes 6"), False, 5),
        ((8, "nodes 6"), False, None),
        ((8, "nodes 6"), True, 6),
        ((8, "92\n5"), False, None),
        ((8, "92\n5"), True, 5),
        ((8, "5"), True, None),
        ((8, "5", 92), True, 5),
        ((8, "92\n5\n6"), True, None),
        ((8, "92\n5\n6", 92), True, None),
        ((8, "Total: 92", 92), True, None),
    ],
)
def test_validation_calls_are_a_labelled_number_or_the_second(output, is_wanted, calls):
    assert read_totals(sighting(*output), [], is_wanted).calls == calls


def test_a_vocabulary_matches_in_any_case_and_in_both_chinese_encodings():
    words, at_end = vocabulary._any_of("ab|cd", "解 种"), vocabulary._any_of("ab", around=r"^(?:{})$")
    said = [b"AB", b"cd", "解".encode(), "种".encode("gbk"), b"XXXX", b"a"]
    assert [bool(words.fullmatch(each)) for each in said] == [True] * 4 + [False] * 2
    assert [bool(at_end.search(each)) for each in (b"ab", b"abc", b"XXXX")] == [True, False, False]


def test_a_number_that_was_n_at_only_one_of_two_sizes_is_not_n():
    assert total((7, "9\nTotal: 40"), (8, "8\nTotal: 92")) == "doubt"


def test_a_position_keeps_its_label_where_a_coincidence_blurs_it():
    line = "It took {} queen placements to find {} solutions"
    assert total((7, line.format(551, 40)), (8, line.format(2056, 92)), asked=(2, line.format(2, 0))) == 0


def test_a_new_number_under_an_unknown_label_does_not_rival_the_total():
    assert total((8, "Total: 92"), asked=(9, "Total: 352\nFrob: 7")) == 352
    assert total((8, "Total: 0\nFrob: 0"), asked=(9, "Total: 352\nFrob: 7")) == 352


def test_digits_that_count_along_are_a_ruler_only_if_there_are_n():
    assert (read("1234", 4), read("1234", 8), read("5 queens", 5)) == ("", "1234:bare", "5:n")


def test_a_bare_total_that_happens_to_be_n_is_still_the_total():
    assert total((7, "7", 40), (8, "92", 92), asked=(7, "7", 40)) == "doubt"
