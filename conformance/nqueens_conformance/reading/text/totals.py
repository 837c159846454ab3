"""Decide which of an output's numbers are claims, and which leave a doubt. Being right never makes one the total."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from math import factorial

from nqueens_conformance.problem.answer import Answer, Doubt, Unsure
from nqueens_conformance.problem.quoting import excerpt
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text.lines import split_at_prompt
from nqueens_conformance.reading.text.names import (
    Name,
    counts_boards,
    counts_solutions,
    sums_up,
)
from nqueens_conformance.reading.text.numbers import MOST_NUMBERS, Number, as_count
from nqueens_conformance.reading.text.outlines import integers
from nqueens_conformance.reading.text.sentences import is_prompt, states_a_number, without_sizes
from nqueens_conformance.reading.text.series import (
    Role,
    Statement,
    fundamental_count,
    is_size_of_search,
    name_of,
    role_of,
    series_of,
    solution_count,
)
from nqueens_conformance.reading.text.subtotals import subtotals_in
from nqueens_conformance.reading.text.vocabulary import is_plain, mentions_a_result

_HINT = "say where the total stands with --pattern REGEX, such as --pattern 'Total: (\\d+)'"
_MOST_FACTORS = 40
"""No total is known this far, and a lone board may have a million rows."""
_TOTALS = (Role.TOTAL, Role.NAMED_TOTAL)
_UNEXPLAINED = (Role.NEAR, Role.UNKNOWN)
_UNNAMED = (Name.NONE, Name.LABEL)


@dataclass(frozen=True)
class Judged:
    """A number with what its series says of it."""

    number: Number
    role: Role
    name: Name
    sizes: int
    """At how many of the learnt sizes its position was seen."""
    right_sizes: int
    """At how many it was the number of solutions."""
    is_huge: bool
    """At every size it exceeds n!, which is as many boards as a search could take for solutions."""
    is_size_of_search: bool


class Totals:
    def __init__(self, samples: list[Statement], unsolvable: list[Statement], options: ReadingOptions) -> None:
        """`samples` are the outputs at rising sizes from 4, which show what each position holds.

        `unsolvable` are those at n = 2 and 3.
        """
        self._samples, self._options = samples, options
        self._echoes = [any(x.line.text == str(each.n) for x in each.numbers) for each in unsolvable]
        """If n stands alone even where there are no solutions, it is not the length of a board given for the total."""
        each_size = [self._claims(self._judged(sample), sample) for sample in reversed(samples)]
        # The largest size tells best where the total stands, unless it has lost a total that the others state.
        usual = next((x for x in each_size if x and (x is each_size[0] or x[0].role is Role.TOTAL)), [])
        self._positions = {claim.number.position for claim in usual}
        self._is_named = any(claim.name is Name.SOLUTIONS for claim in usual)

    def _judged(self, statement: Statement) -> list[Judged]:
        numbers, subtotals = [], subtotals_in(statement, self._samples)
        for number in statement.numbers:
            series = series_of(number, statement, self._samples)
            sizes = sum(sample in self._samples for sample, _ in series)
            right_sizes = sum(other.value == solution_count(sample.n) for sample, other in series)
            is_huge = all(other.value > factorial(min(sample.n, _MOST_FACTORS)) for sample, other in series)
            role = Role.SUBTOTAL if number in subtotals else role_of(series)
            numbers.append(
                Judged(number, role, name_of(series), sizes, right_sizes, is_huge, is_size_of_search(series))
            )
        return numbers

    def claims(self, statement: Statement) -> list[Judged]:
        """Give the numbers that stand for the total: those where it always stands, or new ones named as it."""
        numbers = self._judged(statement)
        if not self._samples:
            return self._claims(numbers, statement)
        new = [each for each in numbers if not each.sizes]
        usual = [each for each in numbers if each.number.position in self._positions]
        is_bare = not statement.lists_all
        return usual or [x for x in new if x.role is Role.NAMED_TOTAL or (is_bare and x.number.line.text.isdigit())]

    def answer(self, statement: Statement) -> Answer:
        """Give an answer that has the numbers and the doubts about them, and nothing else."""
        n, numbers, claims = statement.n, self._judged(statement), self.claims(statement)
        if any(len(each.numbers) > MOST_NUMBERS for each in (statement, *self._samples)):
            return Answer(doubts=(_doubt("there are too many numbers to find a total among", numbers[:5]),))
        if self._positions and not claims and (statement.listed or 0) > 1:
            return Answer(doubts=(_doubt("the total that it states at other sizes is missing", numbers),))
        calls = self._calls(numbers, statement)
        rest = [each for each in numbers if each not in (*claims, calls)]
        classes, total = _with_role(rest, Role.CLASSES), _total(claims, statement)
        unsure = self._unsure(rest, statement, claims)
        may_be_the_size = total == n and any(each.role is Role.NEAR for each in unsure)
        return Answer(
            total=None if may_be_the_size else total,
            # Alone, a number of classes would be judged as the total, which may be among the numbers in doubt.
            classes=None if total is None and claims + unsure else _agreed(classes, n),
            calls=calls.number.value if calls else None,
            doubts=tuple(_doubts(claims, unsure, classes, n)),
        )

    def doubts_beside_one_board(self, statement: Statement) -> Iterator[Doubt]:
        """No total is due, but one that is stated must not be wrong. "1 solution" may only count the board."""
        n, due = statement.n, solution_count(statement.n)
        claims, shown = self.claims(statement), 1 if due else statement.listed
        stated = [x for x in claims if x.role is Role.TOTAL or (x.name is Name.SOLUTIONS and x.number.value != shown)]
        stated += filter(_is_before_solutions, self._judged(statement))
        wrong = [x for x in stated if as_count(x.number, n) != due]
        if wrong and due and statement.listed is None and wrong[0].role is not Role.TOTAL:
            yield replace(_doubt("this number may be a board in some code", wrong), unsure=Unsure.BOARDS)
        elif wrong:
            yield replace(
                _doubt("a number that seems to be the total is wrong", wrong), hint="judge it with --task count"
            )

    def _unsure(self, rest: list[Judged], statement: Statement, claims: list[Judged]) -> list[Judged]:
        """Give the other numbers that may be the total, and would make it another."""
        n = statement.n
        agreed = (_total(claims, statement), statement.listed) if claims or statement.listed is not None else (0,)
        others = [each for each in rest if as_count(each.number, n) not in agreed]
        unnamed = [] if self._is_named else [claim.number for claim in claims]
        return [
            x
            for x in others
            if self._is_open(x, statement, claims) or _is_labelled_by(unnamed, x, n) or _is_second_answer(x, claims)
        ]

    def notes(self, statement: Statement) -> list[tuple[Number, str]]:
        """Give each number, with a sentence on what it was taken for."""
        claims, notes = self.claims(statement), []
        for each in self._judged(statement):
            is_guess = each in claims and each.role not in _TOTALS
            reason = "the total: no other number could be" if is_guess else each.role.value
            notes.append((each.number, f"{each.number.value:f}"[:30] + f" is {reason}"))
        return notes

    def _claims(self, numbers: list[Judged], statement: Statement) -> list[Judged]:
        """Give the numbers of the first kind that there are any of, from the surest kind to the least sure."""
        calls = self._calls(numbers, statement)
        numbers = [each for each in numbers if each != calls]
        named = [each for each in numbers if each.name is Name.SOLUTIONS]
        kinds = [
            _with_role(numbers, Role.TOTAL),
            _with_role(numbers, Role.NAMED_TOTAL),
            _with_role(named, Role.CLASSES) if len(self._samples) > 1 else [],
            _with_role(named, Role.CONSTANT),
        ]
        if not statement.lists_all:
            kinds.append(_unnamed_totals([x for x in numbers if x.name is Name.NONE or (statement.listed or 0) <= 1]))
        return next(filter(None, kinds), [])

    def _is_open(self, judged: Judged, statement: Statement, claims: list[Judged]) -> bool:
        """Tell whether a number that is no claim may be the total all the same."""
        number, n = judged.number, statement.n
        if not self._positions and _is_fixed_count_of_boards(judged, n):
            return True
        if judged.role is Role.CONSTANT:
            return self._may_be_stuck(judged, statement)
        if judged.role is Role.SIZE:
            return not self._positions and _may_be_n_by_mistake(judged, self._echoes)
        if _is_title(judged):
            return counts_solutions(number.line.text) or not (claims or number.line.after == 0)
        is_work = (self._is_named and judged.is_huge) or (judged.is_size_of_search and claims)
        return judged.role in (*_TOTALS, *_UNEXPLAINED) and not (judged.role is Role.UNKNOWN and is_work)

    def _may_be_stuck(self, constant: Judged, statement: Statement) -> bool:
        """Tell whether a constant may be a count that was never raised, or one that is written into the program."""
        number, name = constant.number, constant.name
        if name is Name.CLASSES:
            return number.value != fundamental_count(statement.n)
        # Where the boards and a named total agree, a 0 that opens a sentence explains them, as "0 is empty" does.
        is_legend = self._is_named and statement.lists_all and re.search(r"(?:\A|[:：(] ?)0 ?[^\W\d]", number.line.text)
        if name is Name.SOLUTIONS or (name in (Name.LABEL, Name.PROSE) and _is_unraised(number) and not is_legend):
            return True
        if self._is_named:
            return False
        is_unnamed = not self._positions and name in (*_UNNAMED, Name.PROSE)
        is_plain_claim = number.name is Name.SOLUTIONS or number.line.text in ("0", "1")
        return is_plain_claim or (is_unnamed and _is_like_a_total(number, statement))

    def _calls(self, numbers: list[Judged], statement: Statement) -> Judged | None:
        """Unasked, only a name marks validation calls, as a number without one is more likely the total."""
        found = [each for each in numbers if each.name is Name.CALLS]
        if self._options.states_calls:
            unexplained = _with_role(numbers, Role.UNKNOWN)
            is_second = statement.listed is not None or len(numbers) > 1
            found = found or [each for each in numbers if each.name is Name.WORK] or unexplained * is_second
        return found[0] if len(found) == 1 and found[0].role not in (*_TOTALS, Role.NEAR) else None


def _is_labelled_by(claims: list[Number], other: Judged, n: int) -> bool:
    """Tell whether a claim stands where the number of a case would, and that number where the answer would.

    "Case 92: 1" is so. A bare row, such as "92 0" with a time of 0, has no such places.
    """
    number = other.number
    follows = any(number.line is claim.line and number.position > claim.position for claim in claims)
    is_fixed = number.value in (0, 1, n) and other.role in (Role.CONSTANT, Role.SIZE)
    is_bare_row = re.fullmatch(r"(?:\.?\d|[\s,;|])+", number.line.text)
    return follows and is_fixed and other.name in (*_UNNAMED, Name.PROSE) and not is_bare_row


def _is_second_answer(other: Judged, claims: list[Judged]) -> bool:
    """A call with a fixed size that was left in the program prints its total just as the real one is printed."""
    line, place = other.number.line, other.number.position[-1]
    places = {(claim.number.line.shape, claim.number.position[-1]) for claim in claims}
    return other.role is Role.CONSTANT and (line.shape, place) in places


def _is_fixed_count_of_boards(judged: Judged, n: int) -> bool:
    """Its words count the boards, but it is a constant, or only n."""
    is_fixed = judged.number.value in (0, 1, n) or judged.role is Role.CONSTANT
    return is_fixed and n >= 4 and counts_boards(without_sizes(judged.number.line.text))


def _is_unraised(constant: Number) -> bool:
    """A count that is never raised is 0, but so is the choice that a prompt offers to end with."""
    return constant.value == 0 and not is_prompt(constant.line.text)


def _is_like_a_total(constant: Number, statement: Statement) -> bool:
    is_closing = constant.value in (0, 1) and constant.line.after == (statement.listed or None)
    if is_closing and not any(_asks_again(constant, first) for first in statement.numbers):
        return True
    return (bool(statement.listed) and _is_unraised(constant)) or constant.value == solution_count(8)


def _asks_again(number: Number, first: Number) -> bool:
    """Tell whether the number stands in a prompt, such as "Size (0 to quit):", that came above the boards too."""
    prompt = split_at_prompt(first.line)[0]
    is_same = number.line.text.startswith(prompt.text) and number.position[-1] < prompt.shape[1]
    return is_same and not first.line.after and is_prompt(prompt.text)


def _unnamed_totals(numbers: list[Judged]) -> list[Judged]:
    """Give what a counter must mean as its total, if no number follows that or is named so."""
    has_classes = bool(_with_role(numbers, Role.CLASSES))
    unexplained = [x for x in _with_role(numbers, *_UNEXPLAINED) if x.name is Name.NONE or not has_classes]
    # If it states nothing else, it has stated this, even if it is a constant or has a fraction.
    is_alone = len(numbers) == 1 and numbers[0].name in _UNNAMED and not has_classes
    return numbers if is_alone else [x for x in unexplained if not (_is_title(x) or x.name is Name.CIRCUMSTANCE)]


def _total(claims: list[Judged], statement: Statement) -> Decimal | None:
    """Give the claims' value. Where they differ, give a wrong one only if the solver is wrong whichever it means."""
    if (agreed := _agreed(claims, statement.n)) is not None:
        return agreed
    wrong = [each for each in claims if as_count(each.number, statement.n) != solution_count(statement.n)]
    sure = wrong if wrong == claims else [each for each in wrong if _is_surely_the_total(each, statement)]
    return as_count(sure[0].number, statement.n) if sure and sure[0].role in _TOTALS else None


def _agreed(numbers: list[Judged], n: int) -> Decimal | None:
    values = {as_count(each.number, n) for each in numbers}
    return values.pop() if len(values) == 1 else None


def _is_surely_the_total(claim: Judged, statement: Statement) -> bool:
    """Beside the right total, "9 more" and "10 shown" are true as well, though they move with it."""
    counts_shown = not statement.lists_all and claim.number.value == statement.listed
    is_usually_right = 2 * claim.right_sizes > claim.sizes and claim.name is not Name.CIRCUMSTANCE
    is_meant = is_usually_right or (claim.name is Name.SOLUTIONS and is_plain(claim.number.line.text))
    return claim.role is Role.TOTAL and is_meant and not counts_shown


def _doubts(claims: list[Judged], unsure: list[Judged], classes: list[Judged], n: int) -> Iterator[Doubt]:
    if unsure or len({claim.number.value for claim in claims}) > 1:
        yield _doubt_between(claims + unsure, n)
    names = {each.name for each in claims}
    is_classes = names == {Name.CLASSES} and any(each.number.name is Name.SOLUTIONS for each in classes)
    if Name.SIZE in names or is_classes:
        yield _doubt("the total seems to have changed places with another number", claims + classes)
    if len({each.number.value for each in classes}) > 1:
        yield _doubt("cannot tell which number counts the classes", classes)


def _doubt_between(numbers: list[Judged], n: int) -> Doubt:
    like_totals = (x for x in numbers if x.right_sizes or x.role in (*_TOTALS, Role.NEAR))
    is_rival = any(each.number.value != solution_count(n) for each in like_totals)
    which = "which number" if len(numbers) > 1 else "whether this number"
    return replace(_doubt(f"cannot tell {which} is the total", numbers), is_rival_total=is_rival)


def _may_be_n_by_mistake(size: Judged, echoes: list[bool]) -> bool:
    """Tell whether a number that goes with n stands where a total would: among its words, or in unknown last ones."""
    line = size.number.line
    if line.text.isdigit():
        return line.after > 0 or not all(echoes)
    # It may open a pair whose other item is the boards.
    if not line.after and re.fullmatch(r"[\[(]\d+,[\s\[(]*", line.text):
        return not (echoes and all(echoes))
    is_unknown = size.name in (Name.LABEL, Name.PROSE) and (line.after > 0 or mentions_a_result(line.text))
    is_only_number = set(integers(line.text)) == {size.number.value} and states_a_number(line.text)
    return is_unknown or (is_only_number and sums_up(line.text) and not is_prompt(line.text))


def _is_before_solutions(judged: Judged) -> bool:
    """As in "Showing 1 of 8 solutions", whose other words keep it from being a claim."""
    return judged.role is Role.UNKNOWN and counts_solutions(judged.number.line.text)


def _is_title(judged: Judged) -> bool:
    """With no other size to compare, a number in prose that is far from the total is taken for a banner's."""
    return judged.role is Role.UNKNOWN and judged.name is Name.PROSE and judged.sizes < 2


def _with_role(numbers: list[Judged], *roles: Role) -> list[Judged]:
    return [each for each in numbers if each.role in roles]


def _doubt(message: str, numbers: list[Judged]) -> Doubt:
    values = ", ".join(dict.fromkeys(f"{each.number.value:f}"[:30] for each in numbers[:6]))
    lines = excerpt(dict.fromkeys(each.number.line.text for each in numbers))
    return Doubt(Unsure.TOTAL, f"{message}: {values}" if values else message, lines, _HINT)
