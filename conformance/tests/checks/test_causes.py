"""A cause is named when the answers are exactly what one known fault gives, and only then."""

from dataclasses import replace
from decimal import Decimal
from functools import cache
from itertools import combinations, product

import pytest
from fakes import solutions

from nqueens_conformance.checks.causes import Cause, likely_cause
from nqueens_conformance.problem.answer import Answer, BadBoard
from nqueens_conformance.reading.listing import listing_of

# Whether a solver sees two queens attack, from the rows and the columns between them.
FAULTY_ATTACKS = [
    (Cause.NO_COLUMNS, lambda down, across: abs(across) == down),
    (Cause.ONE_DIAGONAL, lambda down, across: across in (0, down)),
    (Cause.ONE_DIAGONAL, lambda down, across: across in (0, -down)),
    (Cause.NO_DIAGONALS, lambda down, across: across == 0),
    (Cause.PREVIOUS_ROW, lambda down, across: down == 1 and abs(across) <= 1),
    (Cause.SHORT_DIAGONALS, lambda down, across: across == 0 or down == 1 == abs(across)),
]


def really_attacks(down, across):
    return abs(across) in (0, down)


@cache
def boards(n, attacks=really_attacks):
    pairs = list(combinations(range(n), 2))
    return [b for b in product(range(n), repeat=n) if not any(attacks(j - i, b[j] - b[i]) for i, j in pairs)]


def listed(n, given):
    return Answer(listing_of(list(given), n))


def malformed(n, texts):
    examples = tuple(BadBoard(number, (text,), "is no board") for number, text in enumerate(texts[:3], 1))
    return Answer(replace(listing_of([], n), count=len(texts), malformed=len(texts), examples=examples))


def cause_of(answers):
    """`answers` maps each size to an Answer, a total or a list of boards."""

    def as_answer(n, given):
        if isinstance(given, Answer):
            return given
        return Answer(total=Decimal(given)) if isinstance(given, int) else listed(n, given)

    return likely_cause({n: as_answer(n, given) for n, given in answers.items()})


@pytest.mark.parametrize(("cause", "attacks"), FAULTY_ATTACKS)
def test_an_unchecked_line_is_named_from_boards_or_from_totals(cause, attacks):
    assert cause_of({n: boards(n, attacks) for n in range(7)}) == cause
    assert cause_of({n: len(boards(n, attacks)) for n in range(7)}) == cause


def test_the_order_of_the_boards_does_not_matter():
    assert cause_of({4: boards(4, FAULTY_ATTACKS[1][1])[::-1]}) == Cause.ONE_DIAGONAL


def test_as_many_boards_as_a_fault_gives_but_other_ones_are_not_that_fault():
    assert cause_of({4: [*boards(4, FAULTY_ATTACKS[1][1])[1:], (0, 0, 0, 0)]}) is None


def test_malformed_boards_beside_those_of_a_fault_are_not_that_fault():
    assert cause_of({4: [*boards(4, FAULTY_ATTACKS[1][1]), (9, 0, 0, 0)]}) is None


@pytest.mark.parametrize(
    ("cause", "totals"),
    [
        (Cause.ONE_DIAGONAL, {8: 2113}),
        (Cause.NO_DIAGONALS, {8: 40_320}),
        (Cause.SHORT_DIAGONALS, {8: 5242}),
        (Cause.MIDDLE_DOUBLED, {1: 2, 4: 2, 5: 12, 6: 4, 7: 46}),
        (Cause.MIDDLE_DROPPED, {1: 0, 4: 2, 5: 8, 6: 4, 7: 34}),
        (Cause.MIDDLE_DROPPED, {9: 298}),
        (Cause.FIRST_ONLY, {2: 0, 4: 1, 5: 1}),
        (Cause.CLASSES, {2: 0, 4: 1, 5: 2, 8: 12}),
        (Cause.CLASSES, {27: 29_363_495_934_315_694}),
        (Cause.PARTIAL_BOARDS, {4: 17, 8: 2057}),
        (Cause.PARTIAL_BOARDS, {8: 2056}),
        (Cause.ALWAYS_EIGHT, {1: 92, 8: 92, 27: 92}),
        (Cause.EIGHT_ROWS, {4: 0, 5: 0, 8: 92}),
        (Cause.EIGHT_ROWS, {9: 1066}),
        (Cause.ONE_LARGER, {3: 2, 4: 10, 5: 4}),
        (Cause.ONE_SMALLER, {2: 1, 4: 0, 5: 2, 6: 10}),
        (Cause.WRAPPED, {18: 666_090_624, 19: 673_090_552}),
        (Cause.WRAPPED, {21: 314_666_222_712 & 0xFFFFFFFF, 22: 2_691_008_701_644 & 0xFFFFFFFF}),
        (Cause.WRAPPED, {22: (2_691_008_701_644 & 0xFFFFFFFF) - (1 << 32)}),
        (Cause.WRAPPED, {21: 314_666_222_712 & 0xFFFFFFFF, 22: (2_691_008_701_644 & 0xFFFFFFFF) - (1 << 32)}),
    ],
)
def test_a_fault_is_named_from_totals(cause, totals):
    assert cause_of(totals) == cause


def test_a_total_that_is_labelled_as_classes_counts_too():
    assert cause_of({8: Answer(classes=Decimal(12))}) == Cause.CLASSES
    assert cause_of({8: Answer(total=Decimal(2113), classes=Decimal(12))}) == Cause.ONE_DIAGONAL


def test_the_middle_column_is_named_from_boards():
    middle = [board for board in boards(5) if board[0] == 2]
    assert cause_of({4: boards(4), 5: boards(5) + middle}) == Cause.MIDDLE_DOUBLED
    assert cause_of({4: boards(4), 5: set(boards(5)) - set(middle)}) == Cause.MIDDLE_DROPPED
    assert cause_of({4: boards(4), 5: boards(5)[2:]}) is None


def test_a_wrong_answer_on_an_even_board_rules_the_middle_column_out():
    assert cause_of({5: 12, 7: 46, 12: 14_200}) == Cause.MIDDLE_DOUBLED
    assert cause_of({5: 12, 7: 46, 12: 14_201}) is None


def test_only_a_right_answer_on_a_trivial_board_is_passed_over():
    assert cause_of({0: 1, 1: 1, 5: 12, 7: 46}) == Cause.MIDDLE_DOUBLED
    assert cause_of({1: 3, 5: 12, 7: 46}) is None
    assert cause_of({2: 0, 5: 120}) is None


def test_any_one_solution_is_a_search_that_stopped():
    assert cause_of({4: boards(4)[1:], 5: boards(5)[3:4]}) == Cause.FIRST_ONLY
    assert cause_of({4: boards(4)[1:], 5: [(0, 1, 2, 3, 4)]}) is None


def test_listed_classes_must_be_of_different_classes():
    corner, its_transpose, centre = (0, 2, 4, 1, 3), (0, 3, 1, 4, 2), (1, 4, 2, 0, 3)
    assert cause_of({4: boards(4)[:1], 5: [corner, centre]}) == Cause.CLASSES
    assert cause_of({4: boards(4)[:1], 5: [corner, its_transpose]}) is None


def test_two_members_of_a_class_are_noticed_wherever_they_stand():
    one_of_each = [(0, 2, 4, 6, 1, 3, 5), (0, 3, 6, 2, 5, 1, 4), (1, 3, 0, 6, 4, 2, 5), (1, 4, 0, 3, 6, 2, 5)]
    one_of_each += [(1, 4, 6, 3, 0, 2, 5), (1, 5, 2, 6, 3, 0, 4)]
    assert cause_of({7: one_of_each}) == Cause.CLASSES
    for twin in one_of_each[:5]:
        assert cause_of({7: [*one_of_each[:5], twin[::-1]]}) is None


@pytest.mark.parametrize("answer", [[(4, 4, 4, 4, 4)] * 10, [(0, 2, 4, 1, 3)] * 10, malformed(5, ["[]"] * 10)])
def test_one_board_in_the_place_of_every_solution_is_aliasing(answer):
    assert cause_of({1: malformed(1, ["[]"]), 2: [], 5: answer}) == Cause.ALIASED


@pytest.mark.parametrize(
    "answers",
    [
        {4: [(3, 3, 3, 3)] * 3},
        {4: [(3, 3, 3, 3), (3, 3, 3, 2)]},
        {5: [(0, 0, 0, 0, 0)] + [(4, 4, 4, 4, 4)] * 9},
        {5: [(0, 0, 0, 0, 0)] * 9 + [(4, 4, 4, 4, 4)]},
        {4: malformed(4, ["1 3 0", "2 0 3"])},
        {4: [(9, 9, 9, 9), (1, 3, 0, 2)]},
        {4: [(3, 3, 3, 3)] * 2, 5: 10},
        {4: [(3, 3, 3, 3)] * 2, 2: [(1, 1)]},
    ],
)
def test_other_repeated_or_malformed_boards_are_not_aliasing(answers):
    assert cause_of(answers) is None


def test_boards_of_another_size_are_named_by_their_number():
    texts = [str(number) for number in range(92)]
    assert cause_of({4: malformed(4, texts)}) == Cause.ALWAYS_EIGHT
    assert cause_of({4: malformed(4, texts[:10])}) == Cause.ONE_LARGER
    assert cause_of({4: malformed(4, texts), 8: malformed(8, texts)}) is None
    assert cause_of({5: boards(5)[:4]}) is None


def test_a_size_too_large_to_model_is_passed_over_but_proves_nothing():
    assert cause_of({5: 120, 27: 5}) == Cause.NO_DIAGONALS
    assert cause_of({5: 120, 9: 5}) == Cause.NO_DIAGONALS
    assert cause_of({5: 12, 7: 46, 11: 5}) == Cause.MIDDLE_DOUBLED
    assert cause_of({9: 1066, 10: 5}) == Cause.EIGHT_ROWS
    assert cause_of({8: 92, 27: 5}) is None


@pytest.mark.parametrize(
    "totals",
    [{}, {4: 2, 5: 10}, {5: 120, 6: 719}, {4: 0}, {4: 1}, {5: 2}, {8: 91}],
    ids=["no answers", "right", "one size differs", "only zero", "first or classes", "classes or n - 1", "no model"],
)
def test_where_no_fault_fits_or_several_do_there_is_no_guess(totals):
    assert cause_of(totals) is None


def test_a_stated_total_must_agree_with_the_boards():
    answer = listed(8, solutions(8)[:1])
    assert cause_of({8: replace(answer, total=Decimal(1))}) == Cause.FIRST_ONLY
    assert cause_of({8: replace(answer, total=Decimal(92))}) is None


def test_an_answer_with_no_number_neither_names_a_cause_nor_rules_one_out():
    assert cause_of({4: Answer(refusal="at least 5")}) is None
    assert cause_of({4: Answer(refusal="at least 5"), 5: 120}) == Cause.NO_DIAGONALS


@pytest.mark.parametrize(
    "answers",
    [
        {4: 2, 5: 12, 6: 4},
        {5: 4},
        {4: [(1, 3, 0, 2)] * 2},
    ],
    ids=["two too many", "as many as at the next size", "one board twice"],
)
def test_a_small_number_that_fits_at_one_size_may_be_chance(answers):
    assert cause_of(answers) is None


def test_the_right_number_of_wrong_boards_at_eight_is_not_a_search_of_eight_rows():
    left = [board for board in solutions(8) if board[0] < 4]
    assert cause_of({8: left + [tuple(board.index(column) for column in range(8)) for board in left]}) is None
