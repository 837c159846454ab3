"""Tell the reader what the options and the task say of an answer."""

from nqueens_conformance.engine.options import Options, compiled_pattern
from nqueens_conformance.problem import Task
from nqueens_conformance.reading import ReadingOptions


def reading_options(options: Options) -> ReadingOptions:
    return ReadingOptions(
        one_board=options.task is Task.ONE,
        only_total=options.task is Task.COUNT,
        lists_all=not options.first and options.task is not Task.COUNT,
        states_calls=options.validation_calls,
        notation=options.notation,
        pattern=compiled_pattern(options),
        none=options.none,
    )


def task_of(options: Options, only_counts: bool) -> Task:
    return options.task or (Task.COUNT if only_counts and not (options.order or options.first) else Task.ALL)
