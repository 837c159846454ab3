"""Tell what each line that is not a board is, from the solver's other outputs and then from its words."""

import re
from collections import Counter
from itertools import dropwhile

from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text import names, sentences, vocabulary
from nqueens_conformance.reading.text.drawings import blank_board, broken_drawing, like_rows, starts_with_a_blank_board
from nqueens_conformance.reading.text.headings import headings_of_boards
from nqueens_conformance.reading.text.line_kinds import Kind
from nqueens_conformance.reading.text.lines import Line, Place, split_at_prompt
from nqueens_conformance.reading.text.names import Name
from nqueens_conformance.reading.text.notation import Form, Grid, Notation
from nqueens_conformance.reading.text.outlines import MEASURE, NULL, RULE_GLYPHS, WORD, integers, is_lettering, is_ruler
from nqueens_conformance.reading.text.scraps import (
    broken_list,
    frames_nothing,
    holds_a_square,
    holds_half_a_board,
    is_miscounted,
    scraps_in,
)

_FIGURES = (Name.WORK, Name.CIRCUMSTANCE, Name.CALLS)
_RULE = re.compile(r"[\s\[\](){},;=*#_+~|.\u2500-\u257f-]*")
_MARKUP = re.compile(r"\\(?:begin|end)\{|</?[a-z]+\b[^>]*>\Z")
_ELISION = re.compile(r"(?:\A\W*|,\s*|\d )(?<!\.)(?:\.\.\.|…)(?:\s*[,\])]|\s*\(?(?:and )?\d)|\A(?:\.\.\.|…),?\Z")


class Remarks:
    def __init__(
        self,
        outputs: list[list[Line]],
        unsolvable: list[list[Line]],
        notation: Notation | None,
        frame: list[str],
        board_lines: set[str],
        options: ReadingOptions,
    ) -> None:
        """`outputs` are the solver's lines at sizes from 4, and `unsolvable` are those at n = 2 and 3.

        `frame` and `board_lines` are the outlines of the lines between the boards and within them.
        """
        self._board_lines = board_lines
        self._unsolvable = {line.outline for lines in unsolvable for line in lines}
        self._notation, self._frame, self._none = notation, frame, options.none
        self._row_labels = _row_labels(notation)
        shapes = list(map(_shapes, outputs))
        seen = Counter(outline for each in shapes for outline in dict(each))
        self._familiar = dict(sorted(x for each in shapes for x in each if seen[x[0]] >= min(2, len(outputs))))
        """The outlines that stand in two outputs, or in the only one, with the most numbers that each has held."""
        self._banners = _banners(outputs)
        self._fixed_logs = _fixed_logs(outputs)
        self._one_board = options.one_board
        self._starts_blank = not options.one_board and any(map(starts_with_a_blank_board, unsolvable))
        own = [x.text for lines in unsolvable for x in lines if x.text not in self._banners]
        self._denies_in_secret = bool(unsolvable) and not any(sentences.says_none(x, self._none) for x in own)
        """It has no plain words for "no solution", so any sentence that we do not know may be those."""

    def kinds(self, lines: list[Line], n: int, has_boards: bool, has_total: bool) -> list[Kind]:
        if has_boards:
            return self._kinds_with_boards(lines, n, has_total)
        # Once the answer is plain, other sentences are only talk.
        is_plain = has_total or any(sentences.says_none(line.text, self._none) for line in lines)
        below = list(dropwhile(lambda x: names.name_in(x.text) is not Name.SOLUTIONS, lines))
        drawn = blank_board(below, n) | like_rows(below, n) | self._broken_view(lines, n)
        return [drawn.get(line) or self._alarming(line, n) or self._alone(line, n, is_plain) for line in lines]

    def _kinds_with_boards(self, lines: list[Line], n: int, has_total: bool) -> list[Kind]:
        headings = {line.outline for line in lines if not line.after and line.place is Place.OUTSIDE}
        endings = filter(self._is_unknown_ending, lines) if n > 1 and not has_total else ()
        scraps = dict.fromkeys(endings, Kind.UNKNOWN) | scraps_in(lines, n, self._starts_blank)
        scraps |= self._broken_view(lines, n)
        kinds = [scraps.get(x) or self._alarming(x, n) or self._beside_boards(x, n, headings) for x in lines]
        labels = headings_of_boards(lines) if self._one_board else []
        return [Kind.TALK if kind is Kind.STRAY and x in labels else kind for x, kind in zip(lines, kinds, strict=True)]

    def _broken_view(self, lines: list[Line], n: int) -> dict[Line, Kind]:
        """A notation is learnt only if it holds whole boards, so one that never does is left among the lines."""
        drawing = broken_drawing(lines, n)
        drawing = {} if self._banners.issuperset(line.text for line in drawing) else drawing
        if self._notation and self._notation.form is Form.GRID:
            return drawing | broken_list([line for line in lines if line.outline not in self._unsolvable])
        return drawing

    def _is_unknown_ending(self, line: Line) -> bool:
        """Tell whether a sentence after the boards may deny them or count them, in words that we do not know."""
        text = line.text
        is_closing = line.after and line.place is Place.OUTSIDE and not line.is_log and not re.fullmatch(NULL, text)
        if not (is_closing and _is_sentence(text) and (self._denies_in_secret or self._may_count(line))):
            return False
        is_credit = text in self._banners and sentences.states_a_number(text)
        return not (is_credit or text.endswith(":") or vocabulary.takes_leave(text) or vocabulary.affirms(text))

    def _may_count(self, line: Line) -> bool:
        """A total in words comes with every list of boards, and never without. One in digits is a number."""
        comes_with_boards = line.outline in self._familiar and line.outline not in self._unsolvable
        return comes_with_boards and not (self._one_board or sentences.states_a_number(line.text))

    def contradicts_an_answer(self, line: Line) -> bool:
        """Tell whether the line says "none" in a way that no printed return value, such as a bare False, does."""
        text = line.text
        names_answer = names.sums_up(text) or vocabulary.mentions_a_result(text) or sentences.announces_an_example(text)
        is_flag = sentences.is_false(text) and (len(split_at_prompt(line)) > 1 or "=" in text)
        says_none = (
            text == "-1" or is_flag or text.endswith(": []") or (names_answer and sentences.says_none(text, None))
        )
        return says_none or sentences.denies(text, self._none)

    def _alarming(self, line: Line, n: int) -> Kind | None:
        """Give the kind of a line that is a doubt wherever it stands."""
        is_usual = line.text in self._banners or (n < 4 and line.shape[1] <= self._familiar.get(line.outline, -1))
        is_piece = line.outline in self._board_lines or holds_half_a_board(line, n, self._notation)
        if is_piece and not (is_usual or self._is_search(line)):
            return Kind.ABRIDGED if _ELISION.search(line.text) else Kind.LIKE_A_BOARD
        if line.place is not Place.FRAME and line.text not in self._banners and _ELISION.search(line.text):
            return Kind.ABRIDGED
        if sentences.marks_a_crash(line.text):
            return Kind.CRASH
        return Kind.UNPRINTED if sentences.lacks_a_value(line.text) and not sentences.is_prompt(line.text) else None

    def _is_search(self, line: Line) -> bool:
        """Tell whether the line is in a log that holds no solutions, however like them it looks."""
        return line.is_log and (line.outline in self._unsolvable or line.shape in self._fixed_logs)

    def _beside_boards(self, line: Line, n: int, headings: set[str]) -> Kind:
        text = line.text
        if self._denies_this_size(line) or self._ends_in_a_denial(line):
            return Kind.DENIAL
        if sentences.lacks_its_total(text) or sentences.marks_an_error(text):
            return Kind.NO_TOTAL if sentences.lacks_its_total(text) else Kind.CRASH
        if is_miscounted(line):
            return Kind.STRAY
        if n > 1 and self._is_spare(line, n) and not is_lettering(text, n):
            return Kind.SPARE
        if line.place is Place.AMONG:
            return self._among_boards(line, n, headings)
        if usual := self._usual(line, n):
            return usual
        # A heading whose board is missing, or marks that may be what is left of a board.
        is_left_over = line.outline in self._frame or not re.search(r"[^\W_]|[\udc80-\udcff]", text)
        return Kind.STRAY if is_left_over and n > 1 else self._aside(line, n)

    def _aside(self, line: Line, n: int) -> Kind:
        """Give the kind of a line that other sizes lack. At n = 1 it may come from a guard against small boards."""
        text = split_at_prompt(line)[-1].text if n == 1 else line.text
        is_known = vocabulary.affirms(text) or vocabulary.is_title(text) or vocabulary.takes_leave(text)
        may_be_guard = n == 1 and line.outline not in self._frame and not is_known
        return Kind.UNKNOWN if _is_sentence(text) and (may_be_guard or sentences.negates(text)) else Kind.TALK

    def _is_spare(self, line: Line, n: int) -> bool:
        is_square = line.after > 0 and line.text not in self._banners and holds_a_square(line, n)
        return is_square or self._is_of_the_alphabet(line.text) or frames_nothing(line) or self._is_stub_row(line, n)

    def _denies_this_size(self, line: Line) -> bool:
        """A banner above the boards may say that 2 and 3 have no solution. A false flag may deny one in any words."""
        is_general = not line.after and line.text in self._banners and tuple(integers(line.text)) == (2, 3)
        is_unsolved = sentences.is_false(line.text) and bool(re.search("[:=]", line.text))
        return is_unsolved or (sentences.denies(line.text, self._none) and not is_general)

    def _ends_in_a_denial(self, line: Line) -> bool:
        """Tell whether the boards end in "Solved: False", or in something negative that n = 2 has too."""
        is_negative = line.outline in self._unsolvable and _is_sentence(line.text) and sentences.negates(line.text)
        return line.after > 0 and (is_negative or self.contradicts_an_answer(line))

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
        is_label = line.outline in self._row_labels
        return line.place is not Place.OUTSIDE and 0 < len(cells) < n and empties.issuperset(cells) and not is_label

    def _among_boards(self, line: Line, n: int, headings: set[str]) -> Kind:
        if _RULE.fullmatch(line.text) or is_ruler(line.text, n):
            return Kind.RULE
        if self._is_search(line):
            return Kind.LOG
        if line.outline in self._frame or not (WORD.search(line.text) or MEASURE.search(line.text)):
            return Kind.STRAY
        is_running = "#" in line.symbols and {line.after, line.after + 1, n}.issuperset(integers(line.text))
        return Kind.LOG if line.is_log or is_running or line.outline in headings else Kind.STRAY

    def _alone(self, line: Line, n: int, is_plain: bool) -> Kind:
        """Give the kind of a line in an output with no boards."""
        text, usual = line.text, self._usual(line, n)
        if sentences.says_none(text, self._none):
            is_empty_board = line.outline in self._frame and WORD.search(text) and text.endswith("]")
            return Kind.UNCLEAR if is_empty_board else Kind.NONE
        if self._may_claim_a_solution(line, n, is_plain) or self._is_labelled_square(line, n):
            return Kind.UNCLEAR
        if usual and not self._may_hide_a_board(line):
            return usual
        if sentences.is_refusal(text) or sentences.marks_an_error(text):
            return Kind.REFUSAL if sentences.is_refusal(text) else Kind.CRASH
        return Kind.TALK if self._is_giving_up(line, n) or self._is_talk(line, n, is_plain) else Kind.UNCLEAR

    def _may_claim_a_solution(self, line: Line, n: int, is_plain: bool) -> bool:
        """A search for one board that does not deny a solution may claim one in any words that we do not know."""
        is_claim = sentences.claims_a_solution(line.text)
        if is_plain:
            return is_claim and n in (2, 3) and 0 not in integers(line.text)
        parts = split_at_prompt(line)
        last = parts[-1].text if vocabulary.asks_for_input(parts[0].text) else line.text
        is_unknown = _is_sentence(last) and not (vocabulary.asks_for_input(last) or vocabulary.is_title(last))
        return is_claim or (self._one_board and n in (2, 3) and is_unknown)

    def _is_labelled_square(self, line: Line, n: int) -> bool:
        """One square among its labels looks like a ruler."""
        return bool(n == 1 and self._notation and line.shape[1] > 1 and not WORD.search(line.text))

    def _may_hide_a_board(self, line: Line) -> bool:
        """A part of one may stand among a line's usual numbers."""
        return line.shape[1] > self._familiar.get(line.outline, len(line.text))

    def _is_giving_up(self, line: Line, n: int) -> bool:
        """Whatever a sentence means, it holds no solution if the solver says it where there is none."""
        return bool(n >= 4 and self._notation and line.outline in self._unsolvable and WORD.search(line.text))

    def _is_talk(self, line: Line, n: int, is_plain: bool) -> bool:
        """Beside a plain answer any sentence is talk. Else only a time or a count of work is, as "Took 3 ms"."""
        text = line.text
        *prompt, rest = split_at_prompt(line)
        if n == 1 and self._notation and prompt and not WORD.search(rest.text) and not names.name_in(text):
            return False  # The one square of the board may have run into a prompt.
        if is_plain and (WORD.search(text) or text.isdigit() or not self._notation):
            return True
        is_figure = line.symbols.count("#") > integers(text).count(n) and names.name_in(text) in _FIGURES
        return is_figure or bool(MEASURE.fullmatch(text)) or (n <= 1 and line.outline in self._frame)

    def _usual(self, line: Line, n: int) -> Kind | None:
        if line.place is Place.FRAME or line.is_log:
            return Kind.LOG if line.is_log else Kind.FRAME
        if _RULE.fullmatch(line.text) or is_ruler(line.text, n):
            return Kind.RULE
        is_prompted = all(part.outline in self._familiar for part in split_at_prompt(line))
        return Kind.BANNER if line.outline in self._familiar or is_prompted else None


def _row_labels(notation: Notation | None) -> set[str]:
    """Give the outlines of what parts a grid's rows, such as "2 |". A bare number there may be a square too many."""
    return set(notation.layout.row_gap) - {"#"} if notation and isinstance(notation.layout, Grid) else set()


def _banners(outputs: list[list[Line]]) -> set[str]:
    texts = Counter(text for lines in outputs for text in {x.text for x in lines if x.place is Place.OUTSIDE})
    return {text for text, count in texts.items() if count == len(outputs) > 1}


def _fixed_logs(outputs: list[list[Line]]) -> set[tuple[str, int]]:
    """Give the shapes of the logs that have as many numbers at every size, as no board has."""
    shapes = Counter(shape for lines in outputs for shape in {line.shape for line in lines if line.is_log})
    return {shape for shape, count in shapes.items() if count == len(outputs) > 2}


def _is_sentence(text: str) -> bool:
    """Tell whether the text has words, and is neither markup nor a figure such as a time."""
    is_figure = MEASURE.search(text) or (sentences.states_a_number(text) and names.name_in(text))
    return bool(WORD.search(text)) and not (is_figure or _MARKUP.match(text))


def _shapes(lines: list[Line]) -> set[tuple[str, int]]:
    """Give the shapes of the lines outside the boards, and of a prompt that may run into one of the first."""
    prompts = [split_at_prompt(line)[0] for line in lines[:2]]
    return {line.shape for line in lines + prompts if line.place is Place.OUTSIDE}
