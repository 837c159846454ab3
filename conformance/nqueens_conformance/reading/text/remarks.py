"""Tell what each line that is not a board is, and which lines leave a doubt."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import Enum
from itertools import dropwhile

from nqueens_conformance.problem.answer import Doubt, Unsure
from nqueens_conformance.problem.quoting import as_bytes, as_text, excerpt
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text import words
from nqueens_conformance.reading.text.lines import Line, Place
from nqueens_conformance.reading.text.notation import Form, Notation
from nqueens_conformance.reading.text.outlines import MEASURE, NULL, RULE_GLYPHS, WORD, counts_along, integers, is_ruler
from nqueens_conformance.reading.text.tokens import Alphabet
from nqueens_conformance.reading.text.words import Name

QUOTED_LINES = 12


class Kind(Enum):
    """What a line is. Each value gives the rule that says so."""

    ABRIDGED = "a doubt: it stands for something that was left out"
    LIKE_A_BOARD = "a doubt: it holds half a board or more, but is not written as the boards are"
    STRAY = "a doubt: it is no board, and nothing explains it"
    SPARE = "a doubt: it holds a queen, a square or a null item, outside any board"
    UNCLEAR = "a doubt: there are no boards, and it does not plainly deny a solution"
    CRASH = "a doubt: it is the mark of a crash or an error"
    DENIAL = "a doubt: it denies a solution, beside boards"
    NO_TOTAL = "a doubt: the total is not a number"
    REFUSAL = "a refusal: it sets a limit on the size"
    NONE = "no solution: it says so"
    FRAME = "a frame: it comes with every board"
    BANNER = "a banner: it comes with every answer"
    LOG = "progress: it is a running count, or one of many lines that differ only in their numbers"
    RULE = "a rule, a ruler or brackets"
    TALK = "talk: only its numbers can claim anything"


_DOUBTS = {
    Kind.ABRIDGED: (Unsure.NOTATION, "the output seems to be abridged", "print every board"),
    Kind.LIKE_A_BOARD: (
        Unsure.BOARDS,
        "these lines look like boards, but are not written as the boards are",
        Doubt.hint,
    ),
    Kind.STRAY: (Unsure.COMPLETENESS, "these lines stand among the boards, and are none", Doubt.hint),
    Kind.CRASH: (Unsure.COMPLETENESS, "these lines tell of a crash or an error", Doubt.hint),
    Kind.UNCLEAR: (
        Unsure.COMPLETENESS,
        "found no boards, and cannot tell what these lines say",
        "if this is how the solver says that there is no solution, name it with --none TEXT",
    ),
    Kind.SPARE: (Unsure.NOTHING, "a queen, a square or a null item stands outside the boards", Doubt.hint),
    Kind.DENIAL: (Unsure.TOTAL, "boards are listed, and then it says that there are none", Doubt.hint),
    Kind.NO_TOTAL: (Unsure.TOTAL, "the total is not a number", Doubt.hint),
}
_FIGURES = (Name.WORK, Name.CIRCUMSTANCE, Name.CALLS)
_RULE = re.compile(r"[\s\[\](){},;=*#_+~|.\u2500-\u257f-]*")
_ELISION = re.compile(r"(?:\A\W*|,\s*|\d )(?<!\.)(?:\.\.\.|…)(?:\s*[,\])]|\s*\(?(?:and )?\d)|\A(?:\.\.\.|…),?\Z")


class Remarks:
    def __init__(
        self,
        outputs: list[list[Line]],
        unsolvable: set[str],
        notation: Notation | None,
        frame: list[str],
        options: ReadingOptions,
    ) -> None:
        """`outputs` are the solver's lines at sizes from 4, and `unsolvable` the outlines of those at n = 2 and 3."""
        self._unsolvable = unsolvable
        self._notation, self._frame, self._none = notation, frame, options.none
        shapes = list(map(_shapes, outputs))
        seen = Counter(outline for each in shapes for outline in dict(each))
        self._familiar = dict(sorted(x for each in shapes for x in each if seen[x[0]] >= min(2, len(outputs))))
        """The outlines that stand in two outputs, or in the only one, with the most numbers that each has held."""
        self._banners = _banners(outputs)
        self._one_board = options.one_board

    def kinds(self, lines: list[Line], n: int, has_boards: bool, has_total: bool) -> list[Kind]:
        if has_boards:
            headings = {line.outline for line in lines if not line.after and line.place is Place.OUTSIDE}
            scraps = _scraps(lines, n)
            return [scraps.get(x) or self._alarming(x, n) or self._beside_boards(x, n, headings) for x in lines]
        # Once the answer is plain, other sentences are only talk.
        is_plain = has_total or any(words.says_none(line.text, self._none) for line in lines)
        blank = _blank_board(list(dropwhile(lambda x: words.name_in(x.text) is not Name.SOLUTIONS, lines)), n)
        return [blank.get(line) or self._alarming(line, n) or self._alone(line, n, is_plain) for line in lines]

    def denies_now(self, line: Line) -> bool:
        """Tell whether the line denies a solution, and is not said at every size."""
        shows_none = line.text.endswith(": []") or (
            words.announces_an_example(line.text) and words.says_none(line.text, None)
        )
        return shows_none or (words.denies(line.text, self._none) and line.text not in self._banners)

    def _alarming(self, line: Line, n: int) -> Kind | None:
        """Give the kind of a line that is a doubt wherever it stands."""
        is_usual = line.text in self._banners or (n < 4 and line.shape[1] <= self._familiar.get(line.outline, -1))
        is_search = line.is_log and line.outline in self._unsolvable
        if not (is_usual or is_search) and _holds_half_a_board(line, n, self._notation):
            return Kind.ABRIDGED if _ELISION.search(line.text) else Kind.LIKE_A_BOARD
        if line.place is not Place.FRAME and line.text not in self._banners and _ELISION.search(line.text):
            return Kind.ABRIDGED
        return Kind.CRASH if words.marks_a_crash(line.text) else None

    def _beside_boards(self, line: Line, n: int, headings: set[str]) -> Kind:
        text = line.text
        if words.denies(text, self._none) or self._is_false_result(line):
            return Kind.DENIAL
        if words.lacks_its_total(text) or words.marks_an_error(text):
            return Kind.NO_TOTAL if words.lacks_its_total(text) else Kind.CRASH
        if _is_miscounted(line):
            return Kind.STRAY
        if n > 1 and self._is_spare(line, n):
            return Kind.SPARE
        if line.place is Place.AMONG:
            return self._among_boards(line, n, headings)
        if usual := self._usual(line, n):
            return usual
        # A heading whose board is missing, or marks that may be what is left of a board.
        is_left_over = line.outline in self._frame or not re.search(r"[^\W_]|[\udc80-\udcff]", text)
        return Kind.STRAY if is_left_over and n > 1 else Kind.TALK

    def _is_spare(self, line: Line, n: int) -> bool:
        return self._is_of_the_alphabet(line.text) or _frames_nothing(line) or self._is_stub_row(line, n)

    def _is_false_result(self, line: Line) -> bool:
        """Tell whether the boards end in something negative that is said at n = 2 too, as "Solved: False" is."""
        has_label = len(_split_at_prompt(line)) > 1 or "=" in line.text  # With none, False is a return value.
        is_negative = (has_label and words.is_false(line.text)) or (
            _is_sentence(line.text) and words.negates(line.text)
        )
        return line.after > 0 and line.outline in self._unsolvable and is_negative

    def _is_of_the_alphabet(self, text: str) -> bool:
        """Tell whether a line with no words holds a queen or a null item. A lone `None` is a printed return value."""
        rest = re.sub(NULL, "", text)
        queen = as_text(self._notation.alphabet.queen).strip() if self._notation else ""
        has_queen = queen and queen in text and not _RULE.fullmatch(queen) and not re.search(r"\d", text)
        return bool(rest and (rest != text or has_queen) and not WORD.search(rest))

    def _is_stub_row(self, line: Line, n: int) -> bool:
        """Tell whether a line between the grids is a few empty squares. Those that touch may draw a rule instead."""
        empties = {as_text(empty).strip() for empty in self._notation.alphabet.empties} if self._notation else set()
        cells = re.sub(r"[][|,\"']", " ", line.text).split()
        if len(cells) == 1 and not set(cells[0]) <= set(RULE_GLYPHS):
            cells = list(cells[0])
        return line.place is not Place.OUTSIDE and 0 < len(cells) < n and empties.issuperset(cells)

    def _among_boards(self, line: Line, n: int, headings: set[str]) -> Kind:
        if _RULE.fullmatch(line.text) or is_ruler(line.text, n):
            return Kind.RULE
        if line.is_log and line.outline in self._unsolvable:
            return Kind.LOG
        if line.outline in self._frame or not (WORD.search(line.text) or MEASURE.search(line.text)):
            return Kind.STRAY
        is_running = "#" in line.symbols and {line.after, line.after + 1, n}.issuperset(integers(line.text))
        return Kind.LOG if line.is_log or is_running or line.outline in headings else Kind.STRAY

    def _alone(self, line: Line, n: int, is_plain: bool) -> Kind:
        """Give the kind of a line in an output with no boards."""
        text, usual = line.text, self._usual(line, n)
        if words.says_none(text, self._none):
            return Kind.NONE
        if self._may_claim_a_solution(line, n, is_plain):
            return Kind.UNCLEAR
        if usual and not self._may_hide_a_board(line, n):
            return usual
        if words.is_refusal(text) or words.marks_an_error(text):
            return Kind.REFUSAL if words.is_refusal(text) else Kind.CRASH
        return Kind.TALK if self._is_giving_up(line, n) or self._is_talk(line, n, is_plain) else Kind.UNCLEAR

    def _may_claim_a_solution(self, line: Line, n: int, is_plain: bool) -> bool:
        """A search for one board that does not deny a solution may claim one in any words that we do not know."""
        is_claim = words.claims_a_solution(line.text)
        if is_plain:
            return is_claim and n in (2, 3) and 0 not in integers(line.text)
        last = _split_at_prompt(line)[-1].text
        is_unknown = _is_sentence(last) and not (words.is_prompt(last) or words.is_plain(last))
        return is_claim or (self._one_board and n in (2, 3) and is_unknown)

    def _may_hide_a_board(self, line: Line, n: int) -> bool:
        """A part of one may stand among a line's usual numbers, and one square among its labels looks like a ruler."""
        is_labelled_square = n == 1 and self._notation and line.shape[1] > 1 and not WORD.search(line.text)
        return bool(is_labelled_square) or line.shape[1] > self._familiar.get(line.outline, len(line.text))

    def _is_giving_up(self, line: Line, n: int) -> bool:
        """Whatever a sentence means, it holds no solution if the solver says it where there is none."""
        return bool(n >= 4 and self._notation and line.outline in self._unsolvable and WORD.search(line.text))

    def _is_talk(self, line: Line, n: int, is_plain: bool) -> bool:
        """Beside a plain answer any sentence is talk. Else only a time or a count of work is, as "Took 3 ms"."""
        text = line.text
        *prompt, rest = _split_at_prompt(line)
        if n == 1 and self._notation and prompt and not WORD.search(rest.text) and not words.name_in(text):
            return False  # The one square of the board may have run into a prompt.
        if is_plain and (WORD.search(text) or text.isdigit() or not self._notation):
            return True
        is_figure = line.symbols.count("#") > integers(text).count(n) and words.name_in(text) in _FIGURES
        return is_figure or bool(MEASURE.fullmatch(text)) or (n <= 1 and line.outline in self._frame)

    def _usual(self, line: Line, n: int) -> Kind | None:
        if line.place is Place.FRAME or line.is_log:
            return Kind.LOG if line.is_log else Kind.FRAME
        if _RULE.fullmatch(line.text) or is_ruler(line.text, n):
            return Kind.RULE
        is_prompted = all(part.outline in self._familiar for part in _split_at_prompt(line))
        return Kind.BANNER if line.outline in self._familiar or is_prompted else None


def of_kind(kind: Kind, lines: list[Line], kinds: list[Kind]) -> list[str]:
    return [line.text for line, its_kind in zip(lines, kinds, strict=True) if its_kind is kind]


def doubts_about(lines: list[Line], kinds: list[Kind]) -> Iterator[Doubt]:
    """Give one doubt for each kind of line that leaves one, the gravest first."""
    for kind, (unsure, message, hint) in _DOUBTS.items():
        if kind in kinds:
            yield Doubt(unsure, message, excerpt(of_kind(kind, lines, kinds)[:QUOTED_LINES]), hint)


def _scraps(lines: list[Line], n: int) -> dict[Line, Kind]:
    """Find what is left of a board with a line for each queen, and a last label that no total follows."""
    loose = [line for line in lines if line.text.isdigit() and line.place is not Place.FRAME]
    closing = [line for line in lines if line.after and line.place is Place.OUTSIDE]
    is_announced = any(words.announces_a_blank(line.text) for line in lines if not line.after)
    scraps = dict.fromkeys(loose if len(loose) > max(3, n // 2) else (), Kind.LIKE_A_BOARD)
    return (
        scraps
        | _blank_board([x for x in lines if x.after or not is_announced], n)
        | {x: Kind.NO_TOTAL for x in closing[-1:] if words.sums_up_with_no_number(x.text)}
    )


def _blank_board(lines: list[Line], n: int) -> dict[Line, Kind]:
    """Find n rows of n like squares, which may be a drawing that has gone wrong."""
    cells = {line: re.sub(r"[][\s|,']", "", line.text) for line in lines}
    rows = Counter(line for line in lines if cells[line] == cells[line][:1] * n != "")
    return {line: Kind.LIKE_A_BOARD for line, count in rows.items() if count == n >= 4}


def _banners(outputs: list[list[Line]]) -> set[str]:
    texts = Counter(text for lines in outputs for text in {x.text for x in lines if x.place is Place.OUTSIDE})
    return {text for text, count in texts.items() if count == len(outputs) > 1}


def _is_sentence(text: str) -> bool:
    """Tell whether the text has words, and is no figure such as a time."""
    is_figure = MEASURE.search(text) or (words.states_a_number(text) and words.name_in(text))
    return bool(WORD.search(text)) and not is_figure


def _frames_nothing(line: Line) -> bool:
    """Tell whether every board comes with a value that is missing, as in "Queens: []"."""
    return line.place is Place.FRAME and bool(re.search(rf"\b{NULL}\b|[:=] *(?:\[\]|\(\)|{{}})", line.text))


def _is_miscounted(line: Line) -> bool:
    """A running total may follow every board, and must then end at their number."""
    numbers, is_closing = integers(line.text), line.place is Place.FRAME and line.after > 2
    is_total = words.name_in(line.text) is Name.SOLUTIONS and (words.sums_up(line.text) or words.is_plain(line.text))
    return (
        is_closing and is_total and len(numbers) == 1 and numbers[0] not in (line.after - 1, line.after, line.after + 1)
    )


def _shapes(lines: list[Line]) -> set[tuple[str, int]]:
    """Give the shapes of the lines outside the boards, and of a prompt that may run into one of the first."""
    prompts = [_split_at_prompt(line)[0] for line in lines[:2]]
    return {line.shape for line in lines + prompts if line.place is Place.OUTSIDE}


def _split_at_prompt(line: Line) -> list[Line]:
    """Split the line where a prompt with no line end would end."""
    return [Line(part) for part in re.split(r"(?<=[:：?>])", line.text, maxsplit=1) if part]


def _is_list(line: Line) -> bool:
    """No ruler stands in brackets, or has a label below its board."""
    is_labelled = line.after and re.search(r"[^\W\d]{3}[\s:=]+\d+[ ,]+\d", line.text)
    return bool(is_labelled or re.search(r"[\[(]\d+, ?\d", line.text))


def _holds_half_a_board(line: Line, n: int, notation: Notation | None) -> bool:
    text, is_list = line.text, _is_list(line)
    if is_ruler(text, n) and not is_list:
        return False
    # A counter's row of n, total, classes and time is short too, so without a notation only n or more count.
    enough = max(3, n // 2 + 1) if notation else max(n, 6)
    is_grid = notation is not None and notation.form is Form.GRID
    for numbers in map(integers, re.split(r"[^\W\d_]{2,}", MEASURE.sub("time", text))):
        is_long = sum(number <= n + 1 for number in numbers) >= enough or (is_grid and len(numbers) == n >= 4)
        if is_long and (is_list or not counts_along(numbers)):
            return True
    return notation is not None and _empties_beside_a_queen(text, notation.alphabet) >= enough


def _empties_beside_a_queen(text: str, alphabet: Alphabet) -> int:
    # Letters of an ordinary word are no cells.
    cells = as_bytes(re.sub(r"[^\W\d_]{3,}", lambda word: word[0] * (len(set(word[0])) < 4), text))
    has_queen = alphabet.queen and alphabet.queen.strip() in cells
    return sum(cells.count(empty) for empty in alphabet.empties if empty.strip()) if has_queen else 0
