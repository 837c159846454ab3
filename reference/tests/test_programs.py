"""What a caller sees of the ports. Expected values are the compiled originals' and the published counts."""

from dataclasses import FrozenInstanceError
from itertools import islice, permutations

import pytest

from nqueens_reference import (
    GO_ITERATIVE_1,
    GO_ITERATIVE_2,
    GO_PSEUDOCODE,
    GO_RECURSIVE,
    JAVA,
    PROGRAMS,
    Check,
    Panic,
    Put,
)

each_program = pytest.mark.parametrize("program", PROGRAMS.values(), ids=PROGRAMS)


def brute_force(n):
    return [
        board
        for board in permutations(range(n))
        if len({j - i for i, j in enumerate(board)}) == len({j + i for i, j in enumerate(board)}) == n
    ]


@pytest.mark.parametrize("n", range(9))
def test_all_five_find_the_solutions_of_brute_force_in_its_order(n):
    assert {name: list(program.solutions(n)) for name, program in PROGRAMS.items()} == dict.fromkeys(
        PROGRAMS, brute_force(n)
    )


@each_program
def test_the_first_solution_comes_without_the_rest_being_searched(program):
    # Counting all 95,815,104 would take days.
    assert next(program.solutions(17)) == (0, 2, 4, 1, 7, 10, 14, 6, 15, 13, 16, 3, 5, 8, 11, 9, 12)


@each_program
def test_steps_and_trace_are_lazy(program):
    assert len(list(islice(program.steps(100), 50))) == len(list(islice(program.trace(100), 50))) == 50


def test_output_is_lazy():
    assert next(JAVA.output(15)).startswith("1\t3\t5\t2\t")


@each_program
@pytest.mark.parametrize("method", ["solutions", "count", "validation_calls", "steps", "trace", "output"])
def test_a_negative_size_is_refused_at_the_call(program, method):
    with pytest.raises(ValueError, match="n must be 0 or more, not -1"):
        getattr(program, method)(-1)


def test_validation_calls_at_8_are_the_originals():
    calls = [program.validation_calls(8) for program in (JAVA, GO_RECURSIVE, GO_ITERATIVE_1, GO_ITERATIVE_2)]
    assert calls == [15720, 15720, 15719, 15720]


def test_a_second_java_run_starts_its_counters_again():
    list(JAVA.output(5))
    assert list(JAVA.output(5))[-2:] == [
        "摆放5皇后游戏位置共【10】种解法\n",
        "摆放5皇后游戏需要验证是否已经皇后冲突存在【220】次\n",
    ]


def test_a_step_keeps_its_arrays_as_the_run_goes_on():
    check, put, *_ = GO_RECURSIVE.steps(2)
    assert (check.call, check.arrays["b"]) == (Check(0, 0, 1), (0, 0))
    assert (put.call, put.arrays["b"]) == (Put(0, 0, 1), (1, 0))
    with pytest.raises(FrozenInstanceError):
        put.call.flag = 0


@pytest.mark.parametrize(("n", "count"), [(1, 0), (7, 0), (8, 92), (9, 1066)])
def test_as_published_go_recursive_always_places_eight_queens(n, count):
    assert GO_RECURSIVE.count(n, as_published=True) == count


@pytest.mark.parametrize(
    ("program", "n", "message"),
    [
        (GO_ITERATIVE_1, 1, "array pos: index out of range [-1]"),
        (GO_ITERATIVE_1, 9, "array c: index out of range [-1]"),
        (GO_ITERATIVE_2, 0, "array c: index out of range [-1]"),
        (GO_ITERATIVE_2, 9, "array row: index out of range [9] with length 9"),
    ],
)
def test_as_published_an_index_out_of_range_panics_and_never_wraps(program, n, message):
    with pytest.raises(Panic) as panic:
        program.count(n, as_published=True)
    assert str(panic.value) == message


def test_what_was_printed_before_a_panic_is_still_yielded():
    printed = []
    with pytest.raises(Panic):
        printed.extend(GO_RECURSIVE.output(81, as_published=True))
    assert len(printed) == 80


def test_as_published_the_pseudocode_prints_736():
    assert list(GO_PSEUDOCODE.output(8, as_published=True)) == ["736\n"]
