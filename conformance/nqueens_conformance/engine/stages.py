"""The order of a certification: the sizes, generated boards, repeated calls, and the climb.

Each stage runs only while the earlier ones have found nothing that is not excused.
"""

from collections.abc import Sequence
from dataclasses import replace

from nqueens_conformance.engine import repeats
from nqueens_conformance.engine.asker import Asker
from nqueens_conformance.engine.built_in import other_size_refused
from nqueens_conformance.engine.calls import Call, parse_calls
from nqueens_conformance.engine.climb import climb
from nqueens_conformance.engine.generated import check_boards
from nqueens_conformance.engine.options import Sizes
from nqueens_conformance.engine.results import Examination, Result
from nqueens_conformance.problem import LARGEST_SMALL, Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.replies import Reply

REPEATED_BOARDS = 6


def examine(asker: Asker, sizes: Sizes, first_replies: Sequence[Reply], excused: frozenset[str]) -> Examination:
    options = asker.caller.options
    calls = _replayed_calls(asker, options.replay, sizes) if options.replay else None
    examination = Examination(excused)
    _check_sizes(asker, examination, sizes.required, first_replies)
    if calls:
        examination.notes.append("Only the replayed calls were made, in place of the generated ones.")
        if examination.may_go_on():
            repeats.replay(asker, examination, calls)
        return examination
    if options.repeat:
        repeats.measure_rates(asker, examination, options.repeat)
    generated = _check_generated(asker, examination, sizes.required) if examination.may_go_on() else []
    if examination.may_go_on() and (cases := _cases_to_repeat(asker, examination, generated)):
        repeats.check_repeats(asker, examination, cases)
    if examination.may_go_on() and sizes.is_open:
        climb(asker, examination)
    return examination


def _replayed_calls(asker: Asker, text: str, sizes: Sizes) -> tuple[Call, ...]:
    calls = parse_calls(text, asker.judge.task)
    others = [call.case.n for call in calls if call.case and call.case.n not in sizes.required]
    if others and not asker.caller.solver.setup.takes_size:
        raise UsageError(f"the program takes no n, so n={others[0]} cannot be replayed: use PATH:NAME or --resize NAME")
    return calls


def _check_sizes(asker: Asker, examination: Examination, sizes: Sequence[int], replies: Sequence[Reply]) -> None:
    results = [_first_result(asker, reply) for reply in replies if reply.case.n in sizes]
    faulted = [result for result in results if not result.answer]
    # Small sizes cannot be read without a larger one to learn from, so a fault is then all that is known.
    examination.results += results if asker.judge.reader.has_learnt else faulted or results
    asked = {reply.case.n for reply in replies}
    for n in sizes:
        if n not in asked and examination.may_go_on():
            examination.results.append(asker.ask(asker.judge.task.first_case(n)))


def _first_result(asker: Asker, reply: Reply) -> Result:
    """Boards of another size are hard to read, but if the size is built in then the fault is plain."""
    result = asker.judge.result(reply)
    if not asker.caller.solver.setup.takes_size and (result.findings or not result.answer or result.answer.is_unsure):
        refused = other_size_refused(reply, asker.caller.options)
        return replace(result, findings=(refused,)) if refused else result
    return result


def _check_generated(asker: Asker, examination: Examination, sizes: tuple[int, ...]) -> list[Case]:
    """Returns the boards that the solver can be handed."""
    if not (boards := asker.judge.task.boards):
        return []
    cases = list(filter(asker.caller.solver.setup.accepts, boards.thorough(sizes, asker.caller.options.seed)))
    examination.checked.append(f"{check_boards(asker, examination, cases, boards.mark)} generated boards")
    return cases


def _cases_to_repeat(asker: Asker, examination: Examination, generated: Sequence[Case]) -> list[Case]:
    """The small sizes, or else the smallest. Where there are boards, a few of each size."""
    answered = [result for result in examination.results if result.answer]
    small = [each.case for each in answered if each.case.n <= LARGEST_SMALL]
    small = small or [each.case for each in answered[:1] if repeats.is_worth_repeating(each, asker.judge.task)]
    each = max(2, REPEATED_BOARDS // max(1, len(small)))
    boards = [case for first in small for case in [case for case in generated if case.n == first.n][1 : each + 1]]
    return boards or small
