"""Find the one size that a program with no n answers for."""

from contextlib import suppress
from dataclasses import replace

from nqueens_conformance.engine.caller import Caller
from nqueens_conformance.engine.faults import REFUSAL_BYTES, fault_finding
from nqueens_conformance.engine.judge import Judge
from nqueens_conformance.engine.options import Options
from nqueens_conformance.engine.results import Result
from nqueens_conformance.problem import LARGEST_SMALL, SMALLEST_TELLING, Case
from nqueens_conformance.problem.answer import Listing
from nqueens_conformance.problem.boards import unpack
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading import SavedAnswer, blocks_of, read_saved
from nqueens_conformance.solvers.finding.sizes import sole
from nqueens_conformance.solvers.outline import USUAL_SIZES
from nqueens_conformance.solvers.replies import BuiltIn, Ending, Fault, FollowsInput, HasCandidates, Reply, SkippedMain
from nqueens_conformance.tasks.task import LARGEST_COUNTED
from nqueens_conformance.truth import goldens
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

PROBE_SECONDS = 0.5
_NO_SIZE = "the program takes no n and shows no boards: give its size with --sizes N"


def built_in_size(caller: Caller, built_in: BuiltIn) -> int | Finding:
    """The size that the boards show, or else the source. It is never inferred from a total.

    A crash is a fault whatever the size, so its finding comes back where the size cannot be told.
    """
    stated = built_in.size if built_in.is_stated else None
    reply = caller.call(Case(stated or LARGEST_SMALL))
    size = _size_of(reply, caller, built_in, stated)
    if isinstance(size, int) and (reason := _proves_too_little(size, built_in.size)):
        reply = replace(reply, case=Case(size))
        if not Judge([reply], caller.options).result(reply).findings:
            raise UsageError(reason)
    return size


def _proves_too_little(size: int, suggested: int | None) -> str | None:
    """Why a right answer at this size would not show that the program does what it is for."""
    if size < SMALLEST_TELLING:
        return f"the program is right at its built-in size of {size}, as almost any is: test others with --resize NAME"
    # A bound may be one off. But the usual sizes are even, so an odd constant is the length of an array from 1.
    if suggested and suggested % 2 == 0 and abs(size - suggested) == 1:
        return f"the source suggests n={suggested}, but the boards are of n={size}: say which is meant with --sizes N"
    return None


def _size_of(reply: Reply, caller: Caller, built_in: BuiltIn, stated: int | None) -> int | Finding:
    shown = _size_shown(reply, caller.options)
    if reply.fault:
        shown = shown or _size_of_bad_boards(reply, built_in, caller.options)
        caller.excuse_cost(reply.fault, shown or 0)
        return shown or stated or _finding_with_no_size(reply, reply.fault)
    if not shown and (last := _last_size_of_table(reply, caller.options)):
        return last
    if _follows_its_input(caller, reply, shown):
        raise FollowsInput("the program's answer changes with its standard input: give a command that passes n")
    if size := shown or _size_of_bad_boards(reply, built_in, caller.options):
        return size
    if not built_in.size:
        raise UsageError(_NO_SIZE)
    reply = replace(reply, case=Case(built_in.size))
    result = Judge([reply], caller.options).result(reply)
    return _size_at_fault(reply, result, built_in) if result.findings else built_in.size


def _size_at_fault(reply: Reply, result: Result, built_in: BuiltIn) -> int | Finding:
    """For an answer that does not fit the size in the source. Raises UsageError where that size may be the mistake."""
    n, answer, is_brief = result.case.n, result.answer, _is_brief(reply)
    message = (
        f"the program takes no n, and its answer neither shows a size nor fits n={n}, which its source suggests "
        f"({result.findings[0].message}): give its size with --sizes N"
    )
    if is_brief and built_in.functions and _may_only_try_function(result):
        raise HasCandidates(message, built_in.functions, SkippedMain(built_in.functions[0], n, frozenset({n})))
    is_plain = is_brief or (answer and (answer.has_boards or (answer.sentence and not answer.doubts)))
    if built_in.is_stated and is_plain and not _fits_another_size(result, built_in):
        return n
    if is_brief and (finding := _total_of_no_size(result)):
        return finding
    raise UsageError(message)


def _may_only_try_function(result: Result) -> bool:
    """The program may only test or time its function, or count what it returns."""
    answer = result.answer
    only_counts = answer and not answer.has_boards and answer.total == goldens.solution_count(result.case.n)
    return only_counts or all(finding.is_doubt for finding in result.findings)


def _total_of_no_size(result: Result) -> Finding | None:
    """Such a total is wrong whatever the size, so its fault does not rest on our guess."""
    total = result.answer and result.answer.total
    counts = (goldens.solution_count, goldens.fundamental_count)
    known = {count(n) for count in counts for n in range(LARGEST_COUNTED + 1)}
    wrong = next((each for each in result.findings if each.kind is Kind.WRONG_TOTAL), None)
    if not wrong or total is None or total in known:
        return None
    return replace(wrong, n=None, message=f"states a total of {total:f}, which is that of no size")


def _follows_its_input(caller: Caller, reply: Reply, shown: int | None) -> bool:
    """The program is given n all the same, and may read it in a way that we did not find in its source."""
    if reply.case.n > LARGEST_SMALL or shown not in (None, reply.case.n):
        return False
    other = caller.call(Case(5 if reply.case.n == 6 else 6), PROBE_SECONDS)
    if other.fault or shown:
        return _size_shown(other, caller.options) == other.case.n
    # Both are read at one size, or the same words could give two totals.
    replies = (reply, replace(other, case=reply.case))
    answers = (Judge([each], caller.options).result(each).answer for each in replies)
    return len({answer.total for answer in answers if answer} - {None}) > 1


def _finding_with_no_size(reply: Reply, fault: Fault) -> Finding:
    if fault.ending in (Ending.CRASHED, Ending.EXITED, Ending.OUT_OF_BOUNDS):
        return replace(fault_finding(reply, fault), n=None)
    advice = "if it is only slow, raise --timeout; else " * (fault.ending is Ending.TIMEOUT)
    raise UsageError(f"the program takes no n, and {fault.message}: {advice}give its size with --sizes N")


def _fits_another_size(result: Result, built_in: BuiltIn) -> bool:
    """A constant may hold n + 1, a capacity or a default, though hardly for a board too small to tell anything."""
    n = result.case.n
    smallest = SMALLEST_TELLING if built_in.functions else min(SMALLEST_TELLING, n - 1)
    sizes = {*range(smallest, n), n + 1, *(number for number in built_in.numbers if number > n)}
    totals = set(map(goldens.solution_count, sizes)) - {None}
    return bool(result.answer and result.answer.total in totals)


def _is_brief(reply: Reply) -> bool:
    """Whether it says a few words, with no room for a grid, and no list but an empty one."""
    reply.printed.seek(0)
    said = as_text(reply.printed.read(REFUSAL_BYTES))
    return said.count("\n") < SMALLEST_TELLING and "[" not in said.replace("[]", "") and not reply.printed.read(1)


def other_size_refused(reply: Reply, options: Options) -> Finding | None:
    """The fault of a program with no n, if it was asked one size and showed the boards of another."""
    shown = None if reply.fault else _size_shown(reply, options)
    if shown in (None, reply.case.n):
        return None
    return Finding(Clause.SIZE_ACCEPTED, Kind.REFUSED, reply.case.n, f"takes no n, and always answers for n={shown}")


def _size_shown(reply: Reply, options: Options) -> int | None:
    """The size of the boards, if most of them are well formed. Any smaller sizes are judged with it."""
    listings = {saved.n: saved.answer.listing for saved in _read(reply, None, options)}
    return max((n for n, listing in listings.items() if listing and _shows_size(listing, n)), default=None)


def _shows_size(listing: Listing, n: int) -> bool:
    return 2 * listing.malformed < listing.count and not _has_unused_slot(listing, n)


def _has_unused_slot(listing: Listing, n: int) -> bool:
    """An array that counts from 1 has one, which reads as a first queen that never moves, or as an empty row."""
    is_fixed = len(listing.keys) > 1 and not unpack(listing.keys, n)[0].any()
    return is_fixed or (not len(listing.keys) and all(each.has_empty_top for each in listing.examples))


def _size_of_bad_boards(reply: Reply, built_in: BuiltIn, options: Options) -> int | None:
    """A number of the source at which some boards are solutions, or all are square grids that lack queens."""

    def fits(saved: SavedAnswer) -> bool:
        listing = saved.answer.listing
        if not (listing and listing.count) or _has_unused_slot(listing, saved.n):
            return False
        return listing.bad < listing.count or all(each.is_blank or each.is_unfinished for each in listing.examples)

    sizes = () if built_in.is_stated or _is_brief(reply) else built_in.numbers.intersection(USUAL_SIZES)
    return sole({n for n in sizes if any(map(fits, _read(reply, n, options)))})


def _last_size_of_table(reply: Reply, options: Options) -> int | None:
    """The other rows of a table of totals are judged with its last."""
    rows = _read(reply, None, options)
    return rows[-1].n if len(rows) > 1 else None


def _read(reply: Reply, n: int | None, options: Options) -> list[SavedAnswer]:
    reading = options.for_reading()
    reply.printed.seek(0)
    with suppress(UsageError):
        return read_saved(blocks_of(reply.printed, reading.pattern), n, reading)
    return []
