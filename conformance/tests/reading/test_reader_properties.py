"""Right answers conform in generated notations; spoilt ones never do; no bytes upset the reader."""

from dataclasses import dataclass
from datetime import datetime

from fakes import certified, checked, solutions
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from notations import NOTATIONS, each, grid, joined, pairs

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=40)

brackets = st.sampled_from(["{}", "[{}]", "({})", "{{ {} }}", "| {} |", "queens = {};"])
separators = st.sampled_from([" ", "  ", "\t", ",", ", ", " | ", "; ", " - "])
labels = st.sampled_from(["", "{i}: ", "#{i} ", "Solution {i}: ", "Lösung Nr. {i}\n", "{i}) ", "第{i}个: "])
heads = st.sampled_from(["", "N-Queens\n========\n", "Enter n: ", "Solving for n = {n}\n\n", "{k} solutions:\n"])
tails = st.sampled_from(["", "{k}\n", "Total: {k}\n", "\nFound {k} solutions in 0.02 s\n", "Done.\n"])
glyphs = st.sampled_from(["Q.", "Q_", "X-", "10", "♛·", "#~", "*o", "@+", "Qx", "●○"])


@st.composite
def board_writers(draw):
    label, base, separator = draw(labels), draw(st.integers(0, 1)), draw(separators)
    form, bracket = draw(st.sampled_from(["vector", "pairs", "grid"])), draw(brackets)
    if form == "vector":
        return lambda board, i: label.format(i=i) + bracket.format(joined(board, separator, base)) + "\n"
    if form == "pairs":
        item = draw(st.sampled_from(["({},{})", "[{}, {}]", "{}:{}", "r{}c{}", "{}->{}"]))
        return lambda board, i: label.format(i=i) + bracket.format(pairs(board, item, separator, base)) + "\n"
    (queen, empty), between = draw(glyphs), draw(st.sampled_from(["", " ", "  ", "\t", " | ", ", "]))
    row, rule = (
        draw(st.sampled_from(["{cells}\n", "[{cells}]\n", "{j} | {cells} |\n"])),
        draw(st.sampled_from(["", "\n", "====\n"])),
    )
    title = label and label.rstrip() + "\n"
    return lambda board, i: title.format(i=i) + grid(board, queen, empty, between, row) + rule


@dataclass
class Style:
    write: object
    line_end: str
    encoding: str

    def bytes_of(self, text):
        return text.replace("\n", self.line_end).encode(self.encoding)


styles = st.builds(
    Style,
    st.builds(each, board_writers(), heads, tails),
    st.sampled_from(["\n", "\r\n", " \n", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
any_styles = styles | st.builds(Style, st.sampled_from(list(NOTATIONS.values())), st.just("\n"), st.just("utf-8"))


@SEEDED
@given(styles)
def test_right_answers_conform_in_generated_notations(style):
    report = certified(lambda n: style.bytes_of(style.write(n, solutions(n))))
    assert (report.verdict, report.task) == ("conforms", "all"), report.findings
    assert checked(style.bytes_of(style.write(7, solutions(7)))).verdict == "conforms"


@st.composite
def spoilt_lists(draw, n):
    boards = solutions(n)
    index = draw(st.sampled_from([0, len(boards) - 1]) | st.integers(0, len(boards) - 1))
    board, row = boards[index], draw(st.integers(0, n - 1))
    moved = (*board[:row], (board[row] + draw(st.integers(1, n - 1))) % n, *board[row + 1 :])
    off_the_board = (*board[:row], draw(st.sampled_from([-1, n])), *board[row + 1 :])
    spoilt = draw(st.sampled_from([moved, off_the_board, board[:-1], board[:3], (*board, 0), tuple(range(n))]))
    other = boards[index - 1]
    boards[index : index + 1] = draw(
        st.sampled_from([[], [board, board], [other], [spoilt], [board, spoilt], [spoilt, board]])
    )
    return boards


def never_conforms(style, n, text):
    def say(size):
        return style.bytes_of(text if size == n else style.write(size, solutions(size)))

    assert certified(say, sizes="4..8").verdict != "conforms"
    assert checked(say(n)).verdict != "conforms"


@SEEDED
@given(any_styles, st.data())
def test_no_list_with_a_board_dropped_repeated_shortened_spoilt_or_added_conforms(style, data):
    n = data.draw(st.sampled_from([4, 5, 8]))
    never_conforms(style, n, style.write(n, data.draw(spoilt_lists(n))))


@SEEDED
@given(any_styles, st.data())
def test_no_output_with_a_line_of_a_board_garbled_conforms(style, data):
    n = data.draw(st.sampled_from([5, 8]))
    boards = solutions(n)
    index = data.draw(st.integers(0, len(boards) - 1))
    text = style.write(n, boards)
    # What differs when the board is mirrored belongs to that board.
    other = style.write(n, [*boards[:index], tuple(n - 1 - column for column in boards[index]), *boards[index + 1 :]])
    start = next(place for place, (ours, theirs) in enumerate(zip(text, other, strict=False)) if ours != theirs)
    junk = data.draw(st.text("?%z9 \n", min_size=1, max_size=4).filter(str.strip))
    garbled = text[:start] + junk + text[start + 1 :]
    assume(garbled.split() != text.split())
    never_conforms(style, n, garbled)


@SEEDED
@given(
    board_writers(),
    st.sampled_from(["{}\n", "Total: {}\n", "{} solutions\n", "Wynik: {}\n"]),
    st.integers(0, 200),
    st.booleans(),
)
def test_no_output_with_its_total_changed_conforms(writer, form, total, is_first):
    assume(total not in (8, 92))

    def say(n):
        stated, boards = form.format(total if n == 8 else len(solutions(n))), each(writer)(n, solutions(n))
        return stated + boards if is_first else boards + stated

    assert certified(say).verdict != "conforms"
    assert checked(say(8)).verdict != "conforms"


fragments = st.lists(st.sampled_from([*'0123456789Q.[](),:-| \n\n"♛\x1b', "1 3 0 2\n", ".Q..\n", "Total ", "e9"]))


@SEEDED
@given(
    st.binary() | fragments.map("".join),
    st.none() | st.integers(0, 9),
    st.sampled_from([None, "one", "count", "fundamental"]),
)
def test_any_bytes_are_read_without_a_crash_and_are_no_answer_at_every_size(text, n, task):
    report = checked(text, n, task=task)
    assert (report.verdict == "conforms") == (not report.findings)
    assert certified(lambda size: text, task=task, sizes="0..2,4,7").verdict != "conforms"


BOARD_FAULTS = {
    "a queen too few": lambda board: board[:-1],
    "the first queen lost": lambda board: board[1:],
    "a queen too many": lambda board: (*board, board[-1]),
    "a column too many": lambda board: (*board, len(board)),
    "a first row that is never set": lambda board: (0, *board[1:]),
    "the last queen off the board": lambda board: (*board[:-1], len(board)),
    "the rows shifted": lambda board: (*board[1:], board[0]),
    "one column for all": lambda board: (board[0],) * len(board),
    "the rows for the columns": lambda board: tuple(range(len(board))),
}
LIST_FAULTS = {
    "the last lost": lambda boards: boards[:-1],
    "the first lost": lambda boards: boards[1:],
    "each twice": lambda boards: [board for board in boards for _ in range(2)],
    "aliases of the last": lambda boards: boards[-1:] * len(boards),
    **{name: lambda boards, fault=fault: list(map(fault, boards)) for name, fault in BOARD_FAULTS.items()},
}
WORDS = ["depth-first", "search", "time", "nodes", "steps", "threads", "expected", "unique", "solution", "solutions"]
WORDS += ["total", "count", "number of", "version", "run", "checks", "boards", "Wynik", "解", "first", "n", "size"]
phrases = st.lists(st.sampled_from(WORDS) | st.text("abcxyz", min_size=2, max_size=6), max_size=3).map(" ".join)
wrong_totals = st.sampled_from(
    [
        lambda n: len(solutions(n)) + 1,
        lambda n: len(solutions(n)) - 1,
        lambda n: len(solutions(n)) * 2,
        lambda n: len(solutions(n)) // 2,
        lambda n: len(solutions(n - 1)),
        lambda n: len(solutions(n)) + (n == 7),
        lambda n: len(solutions(n)) + n,
    ]
)


@SEEDED
@given(st.sampled_from(list(NOTATIONS)), st.data())
def test_a_spoilt_printer_never_conforms(name, data):
    """The fault is on every board, or in the total at every size, so no size or board shows what is usual."""
    if data.draw(st.booleans(), label="the boards are spoilt"):
        fault, stated = LIST_FAULTS[data.draw(st.sampled_from(list(LIST_FAULTS)))], lambda n: ""
    else:
        before, mark, after = data.draw(st.tuples(phrases, st.sampled_from([" ", ": ", " = "]), phrases))
        total = data.draw(wrong_totals)
        fault, stated = list, lambda n: f"\n{before}{mark}{total(n)} {after}\n"
    report = certified(lambda n: NOTATIONS[name](n, fault(solutions(n))) + stated(n), sizes="4..8")
    assert report.verdict != "conforms"


numbers = st.integers(0, 30)
decorations = st.one_of(
    st.builds(
        "{} {} v{}.{}".format, st.sampled_from(["N-Queens", "Acme Solutions", "count"]), phrases, numbers, numbers
    ),
    st.builds("version {}.{}.{}".format, numbers, numbers, numbers),
    st.builds("(c) {} {}".format, st.integers(1990, 2035), st.sampled_from(["Acme Solutions", "Ann Lee", "team 7"])),
    st.builds("team{}@example.com".format, numbers),
    st.builds("{} {}".format, st.sampled_from(["Lab", "Homework", "Group", "CS"]), st.integers(0, 400)),
    st.builds(
        format,
        st.datetimes(datetime(1990, 1, 1), datetime(2035, 1, 1)),
        st.sampled_from(["%Y-%m-%d", "%d/%m/%Y %H:%M", "%d.%m.%y", "%c", "%B %d, %Y", "%Y%m%d", "%Y-%m-%dT%H:%M:%S"]),
    ),
    st.sampled_from(["=" * 20, "-" * 8, "*** Queens ***", "+---+", "Done.", "Solving for n = {n}"]),
    st.sampled_from(["Took {t} ms", "Time: 0.0{t}", "{t}us", "real 0m0.{t}s", "Solutions found in {t} ms", "CPU {t}"]),
)


@SEEDED
@given(
    st.sampled_from([None, *NOTATIONS]),
    st.lists(decorations, max_size=3),
    st.lists(decorations, max_size=3),
    st.lists(st.integers(0, 999), min_size=9, max_size=9),
)
def test_right_answers_never_fail_whatever_banners_dates_versions_and_timings_stand_around_them(
    name, head, tail, times
):
    def say(n):
        answer = NOTATIONS[name](n, solutions(n)) if name else f"Total: {len(solutions(n))}"
        return "\n".join(
            [*(x.format(n=n, t=times[n]) for x in head), answer, *(x.format(n=n, t=times[n]) for x in tail)]
        )

    assert certified(say, sizes="1..8").verdict != "fails"
    assert checked(say(8), 8).verdict != "fails"
