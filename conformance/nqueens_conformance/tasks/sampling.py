"""Use Hypothesis outside a test run: quietly, from a seed, and leaving no files."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import hypothesis
from hypothesis.configuration import set_hypothesis_home_dir, storage_directory
from hypothesis.strategies import SearchStrategy

Example = TypeVar("Example")


def quiet_settings(count: int, steps: int = 1) -> hypothesis.settings:
    """Settings for so many examples, which no profile of the user's can change."""
    return hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=count,
        stateful_step_count=steps,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        report_multiple_bugs=False,
        print_blob=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )


@contextmanager
def leaving_no_files() -> Iterator[None]:
    """Even with no database, Hypothesis would leave a folder in the user's directory."""
    home = storage_directory(intent_to_write=False)
    with tempfile.TemporaryDirectory() as scratch:
        set_hypothesis_home_dir(scratch)
        try:
            yield
        finally:
            set_hypothesis_home_dir(home.path)


def examples(strategy: SearchStrategy[Example], count: int, seed: int) -> list[Example]:
    """Drawing before any call gives every solver the same cases, however it answers."""
    drawn: list[Example] = []

    @hypothesis.seed(seed)
    @quiet_settings(count)
    @hypothesis.given(strategy)
    def keep(example: Example) -> None:
        drawn.append(example)

    with leaving_no_files():
        keep()
    return drawn
