"""Take a reply as the author of the source meant it."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import takewhile
from typing import IO

from nqueens_conformance.problem import LARGEST_SMALL, SMALLEST_TELLING
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import as_bytes
from nqueens_conformance.solvers.diagnosis import own_lines
from nqueens_conformance.solvers.dialogue import asks_for_n_again, may_ask_for_ever, reads_a_value
from nqueens_conformance.solvers.finding import Plan
from nqueens_conformance.solvers.outline import Function, Program, plain_name
from nqueens_conformance.solvers.replies import COSTS, BuiltIn, Ending, Fault, Reply, Returned
from nqueens_conformance.solvers.roles import JUDGES_COUNTER, has_judges_name

LONGEST_PROMPT = 400
_WANTS_MORE = (
    "at n={n} the program asks for more input than the case: "
    "leave out with --sizes any size that it refuses, name its function as PATH:NAME, or give a command"
)


class WantsMore(UsageError):
    """A program has come to the end of its input, and has not ended."""


def as_meant(reply: Reply, plan: Plan, writes_files: bool, is_fresh: bool) -> Reply:
    """Raises UsageError where a reply shows that the solver is not called as its author meant."""
    entry = plan.entry
    if isinstance(entry, Function):
        if reply.returned and not entry.is_procedure:
            reply = replace(reply, returned=replace(reply.returned, is_computed=True, names=entry.returned_names))
        return _as_a_judge_takes_it(reply, entry) if has_judges_name(entry) else _as_its_name_says(reply, entry)
    reply = _without_usual_ending(reply, reply.fault, entry) if reply.fault else reply
    if is_fresh and asks_for_n_again(entry) and _repeats_itself(reply):
        raise UsageError(_WANTS_MORE.format(n=reply.case.n))
    reply = replace(reply, is_last_word=not writes_files and _is_last_word(reply, entry))
    if not (plan.built_in or reply.fault or entry.arguments):
        _blank_prompt(reply.printed, entry)
    if plan.built_in and _withholds_answer(reply, plan.built_in):
        return replace(reply, fault=Fault(Ending.EXITED, "ends without having printed anything"))
    return reply


def _blank_prompt(printed: IO[bytes], program: Program) -> None:
    """The words that are printed before n is read become empty lines. From a number on, they may claim a total."""
    if not reads_a_value(program) or program.reads[0].is_repeated:
        return
    lines = (line for prompt in program.reads[0].prompts for line in re.split(r"\\[nrt]|\n", prompt))
    pattern = "".join(rf"(?:\s*{re.escape(line.strip())})?" for line in takewhile(_has_no_number, lines))
    printed.seek(0)
    said = re.match(as_bytes(pattern), printed.read(10 * LONGEST_PROMPT))
    printed.seek(0)
    printed.write(b"\n" * (said.end() if said else 0))


def _has_no_number(line: str) -> bool:
    return not any(map(str.isdigit, line))


def _repeats_itself(reply: Reply) -> bool:
    """A loop that reads n and ignores the end of its input answers for the same n again."""
    if reply.case.n != SMALLEST_TELLING or reply.fault:
        return False
    said = reply.all_printed()
    return 0 < (said + said).find(said, 1) < len(said)


def _is_last_word(reply: Reply, program: Program) -> bool:
    """Its answer may stand in a picture or on standard error. Given arguments, it may only say how to call it."""
    return not (program.may_draw or own_lines(reply.stderr) or (program.arguments and reply.printed_size()))


def _withholds_answer(reply: Reply, built_in: BuiltIn) -> bool:
    """Whether it is silent at a size that has solutions, and no function of its has the answer."""
    is_solvable = min(built_in.size or 0, reply.case.n) >= SMALLEST_TELLING
    is_silent = reply.is_last_word and not (reply.fault or reply.printed_size())
    return is_solvable and is_silent and not built_in.functions


def _as_a_judge_takes_it(reply: Reply, function: Function) -> Reply:
    """An online judge ignores what is printed beside a total, and takes an empty stub for one that finds nothing."""
    value = reply.returned and reply.returned.value
    is_counter = plain_name(function.name) == JUDGES_COUNTER
    if is_counter and type(value) is int:
        return replace(reply, printed=BytesIO())
    if reply.returned and function.owner == "Solution":  # Nor does it look into the instance.
        reply = replace(reply, returned=replace(reply.returned, attributes=None))
    is_stub = function.file and not function.calls and reply.returned and value is None
    return replace(reply, returned=Returned(0 if is_counter else [])) if is_stub else reply


def _as_its_name_says(reply: Reply, function: Function) -> Reply:
    """The 0 or 1 that a function such as `count_solutions` returns beside its boards is a total, and no status."""
    returned = reply.returned
    if returned and type(returned.value) is int and plain_name(function.name).startswith(("count", "total")):
        return replace(reply, returned=replace(returned, value={"total": returned.value}))
    return reply


def _without_usual_ending(reply: Reply, fault: Fault, program: Program) -> Reply:
    """The status of a `void main` is no fault, and nor is the end of input for a program that asks for n for ever."""
    wants_input = fault.ending is Ending.WANTS_INPUT
    if not program.has_status and (fault.status or 0) > 0:
        return replace(reply, fault=None)
    if wants_input and asks_for_n_again(program) and reply.printed_size():
        _drop_second_prompt(reply.printed)
        return replace(reply, fault=None)
    # At a small size, a program that reads in a loop and never ends is more likely asking again than searching.
    asks_again = fault.ending in COSTS and not fault.is_paced and may_ask_for_ever(program)
    if reply.case.n <= LARGEST_SMALL and (wants_input or asks_again):
        raise WantsMore(_WANTS_MORE.format(n=reply.case.n))
    return reply


def _drop_second_prompt(printed: IO[bytes]) -> None:
    """With no board between them, two prompts run together into a line that no other size has."""
    printed.seek(0)
    said = printed.read(LONGEST_PROMPT)
    if (
        len(said) < LONGEST_PROMPT
        and said == said[: len(said) // 2] * 2
        and said.rstrip(b" ").endswith((b":", b"?", b">"))
    ):
        printed.truncate(len(said) // 2)
