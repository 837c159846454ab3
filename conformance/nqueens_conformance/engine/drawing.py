"""Draw examples from a Hypothesis strategy outside a test, and shrink a failing one."""

import tempfile
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

Example = TypeVar("Example")
Failure = TypeVar("Failure")

SHRINK_CALLS = 80


def examples(strategy: "SearchStrategy[Example]", count: int, seed: int) -> list[Example]:
    """Drawing before any call gives every solver the same cases, however it answers."""
    import hypothesis  # It takes longer to import than most commands take to certify.
    from hypothesis.configuration import set_hypothesis_home_dir, storage_directory

    drawn: list[Example] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(strategy)
    def keep(example: Example) -> None:
        drawn.append(example)

    # Even with no database, Hypothesis would leave a folder in the user's directory.
    home = storage_directory(intent_to_write=False)
    with tempfile.TemporaryDirectory() as scratch:
        set_hypothesis_home_dir(scratch)
        try:
            keep()
        finally:
            set_hypothesis_home_dir(home.path)
    return drawn


def shrink(
    example: Example,
    failure: Failure,
    smaller: Callable[[Example], Iterable[Example]],
    failure_of: Callable[[Example], Failure | None],
) -> tuple[Example, Failure]:
    """Hypothesis cannot bound its own shrinking, and here each try starts a process."""
    tried = {example}
    while True:
        for candidate in smaller(example):
            if candidate not in tried and len(tried) <= SHRINK_CALLS:
                tried.add(candidate)
                if found := failure_of(candidate):
                    example, failure = candidate, found
                    break
        else:
            return example, failure
