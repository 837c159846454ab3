"""Let Hypothesis find a failure and shrink it, under a budget of calls to the solver."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Generic, NoReturn, TypeVar

import hypothesis
from hypothesis import strategies as st
from hypothesis.errors import Flaky

from nqueens_conformance.tasks.sampling import leaving_no_files, quiet_settings

Example = TypeVar("Example")
Failure = TypeVar("Failure")

SHRINK_TRIES = 80
"""No setting of Hypothesis bounds its shrinking, and here each try may start a process."""
SEARCH_TRIES = 60
KEPT_ODDS = 30
"""An item is left out about once in so many draws, so that the whole list is among the first examples."""


class _Failed(Exception):
    pass


class _OutOfTries(BaseException):
    """Hypothesis would take any ordinary exception for one more failure."""


class Search(Generic[Failure]):
    """A test calls `begin_try` before each example, and `fail` on a failure."""

    def __init__(self) -> None:
        self._failure: Failure | None = None
        self._tries_left = SHRINK_TRIES

    def begin_try(self) -> None:
        self._tries_left -= self._failure is not None
        if self._tries_left < 0:
            raise _OutOfTries

    def fail(self, failure: Failure, may_shrink: bool = True) -> NoReturn:
        self._failure = failure
        raise _Failed if may_shrink else _OutOfTries

    def run(self, test: Callable[[], None]) -> Failure | None:
        """The last failure is the smallest, since Hypothesis tries only what is simpler than its best so far."""
        try:
            with leaving_no_files():
                test()
        except (_Failed, _OutOfTries, Flaky):  # A solver that fails only now and then has still failed.
            if self._failure is None:
                raise
        return self._failure


def smallest_failure(
    strategy: st.SearchStrategy[Example], failure_of: Callable[[Example], Failure | None], seed: int
) -> Failure | None:
    """The examples must be hashable: each is tried once."""
    search = Search[Failure]()

    @cache
    def tried(example: Example) -> Failure | None:
        search.begin_try()
        return failure_of(example)

    @hypothesis.seed(seed)
    @quiet_settings(SEARCH_TRIES)
    @hypothesis.given(strategy)
    def test(example: Example) -> None:
        if (failure := tried(example)) is not None:
            search.fail(failure)

    return search.run(test)


def parts_of(items: Sequence[Example]) -> st.SearchStrategy[tuple[Example, ...]]:
    """Some of the items, in order. It draws nearly all of them, and shrinks towards none."""
    choices = st.tuples(*[st.sampled_from(range(KEPT_ODDS))] * len(items))
    return choices.map(lambda drawn: tuple(item for item, is_kept in zip(items, drawn, strict=True) if is_kept))
