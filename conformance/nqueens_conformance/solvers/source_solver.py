"""A solver that we build from its source, and call as its plan says."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from nqueens_conformance.problem import LARGEST_SMALL, UNSOLVABLE_SIZES, Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.solvers import dialogue, roles
from nqueens_conformance.solvers.building import in_users_terms
from nqueens_conformance.solvers.command import SIZE, CommandSolver
from nqueens_conformance.solvers.data_files import FileSolver, Use, WrittenFiles, tie_to_input
from nqueens_conformance.solvers.diagnosis import diagnose
from nqueens_conformance.solvers.finding import Plan
from nqueens_conformance.solvers.going_on import find_go_on
from nqueens_conformance.solvers.intent import WantsMore, as_meant
from nqueens_conformance.solvers.languages.language import Built, Job, Language
from nqueens_conformance.solvers.outline import Function, Program
from nqueens_conformance.solvers.queries import QuerySolver
from nqueens_conformance.solvers.replies import (
    COSTS,
    SECOND_CALL,
    SECOND_SIZE,
    DoesNotBuild,
    Ending,
    Fault,
    Limits,
    Reply,
    Setup,
    Solver,
)
from nqueens_conformance.solvers.resizing import constants_named, resized
from nqueens_conformance.solvers.worker import Diagnose, WorkerSolver

LARGEST_CHECKED = LARGEST_SMALL
"""Up to this size the checked build runs. Above it, its checks would slow the search too much."""
CHECKED_RUNS = 2
"""A built-in size has no climb. Its later runs are optimised, which shows reliance on memory that was never set."""
QUICK_SECONDS, RECHECK_SECONDS = 0.05, 1.0
"""A larger size that was this quick is run once more in the checked build, for up to so long."""
_ASKS_AGAIN = "it ends at n=8, so it may be asking for another size; if that is meant, leave this one out with --sizes"


class SourceSolver:
    """Each build is made when a case first needs it: a checked one, an optimised one, or one for each size."""

    def __init__(self, language: Language, job: Job, plan: Plan) -> None:
        self._language, self._job, self._plan = language, job, plan
        self._constants = constants_named(job.options.resize, job.outline) if job.options.resize else []
        self._open: Callable[[bool, int | None], Solver] = cache(self._build)
        self._rechecked: set[int] = set()
        self._written = WrittenFiles(job.workspace)
        self._has_refused = False
        self._runs: Counter[int] = Counter()
        first = min(job.options.sizes or [(plan.built_in and plan.built_in.size) or 1])
        self._first = self._running = self._solver(first, first <= LARGEST_CHECKED)

    @property
    def setup(self) -> Setup:
        entry, setup = self._job.entry, self._first.setup
        return self._written.told_in(setup, entry) if isinstance(entry, Program) else setup

    def call(self, case: Case, limits: Limits, *, is_fresh: bool = True, pause_after: int | None = None) -> Reply:
        if case.arguments is not None and not self._language.looks_inside:
            raise UsageError(f"a predicate can be judged in Python, but not in {self._language.name}")
        is_fresh = is_fresh or not self.setup.keeps_process
        reply = self._reply(case, limits, is_fresh, pause_after)
        try:
            return as_meant(reply, self._plan, self._written.use is not Use.NONE, is_fresh)
        except WantsMore:
            if not (reply.fault and self._refuses(case, limits)):
                raise
            return replace(reply, fault=replace(reply.fault, hint=_ASKS_AGAIN))

    def _refuses(self, case: Case, limits: Limits) -> bool:
        """Whether the same input is enough at another size. To ask again at n = 2 or 3 may only mean "none"."""
        if not (self._has_refused or case.rows or case.n in (*UNSOLVABLE_SIZES, LARGEST_SMALL)):
            self._has_refused = not self._reply(Case(LARGEST_SMALL), limits, True, None).fault
        return self._has_refused

    def _reply(self, case: Case, limits: Limits, is_fresh: bool, pause_after: int | None) -> Reply:
        self._runs[case.n] += 1
        is_checked = case.n <= LARGEST_CHECKED and not (self._plan.built_in and self._runs[case.n] > CHECKED_RUNS)
        if is_fresh:
            self._running = self._solver(case.n, is_checked)
        reply = self._running.call(case, limits, is_fresh=is_fresh, pause_after=pause_after)
        if is_fresh and self._language.has_checked_build and reply.fault:
            return self._with_other_build(reply, reply.fault, limits, is_checked)
        if is_fresh and not is_checked and self.setup.checks_bounds and reply.cost.seconds < QUICK_SECONDS:
            return self._rechecked_reply(reply, limits)
        return reply

    def _with_other_build(self, reply: Reply, fault: Fault, limits: Limits, is_checked: bool) -> Reply:
        """The checks' cost is not the solver's, and only the checked build can say where a crash happened."""
        if is_checked and (fault.is_optional or fault.ending in (Ending.TIMEOUT, Ending.MEMORY)):
            self._running = self._solver(reply.case.n, False)
            return replace(self._running.call(reply.case, limits), fault_elsewhere=fault if fault.is_optional else None)
        if not is_checked and fault.ending is Ending.CRASHED and (fault.status or -1) < 0:
            again = self._solver(reply.case.n, True).call(reply.case, limits)
            return again if again.fault and again.fault.ending not in COSTS else reply
        return reply

    def _rechecked_reply(self, reply: Reply, limits: Limits) -> Reply:
        """The optimised build misses an access through a pointer, such as to x[10] at n = 10."""
        if reply.case.n in self._rechecked:
            return reply
        self._rechecked.add(reply.case.n)
        again = self._solver(reply.case.n, True).call(reply.case, replace(limits, seconds=RECHECK_SECONDS))
        return again if again.fault and again.fault.ending is Ending.OUT_OF_BOUNDS else reply

    def _solver(self, n: int, is_checked: bool) -> Solver:
        is_checked = is_checked or not self._language.has_checked_build
        if not self._constants:
            return self._open(is_checked, None)
        try:
            return self._open(is_checked, n)
        except DoesNotBuild as error:
            self._open(is_checked, None)  # This raises if the code is at fault as it stands.
            raise UsageError(f"with {self._job.options.resize} set to {n}, the code does not build: {error}") from error

    def _build(self, is_checked: bool, size: int | None) -> Solver:
        job = replace(self._job, is_checked=is_checked)
        if size is not None:
            job = replace(job, sources=resized(job.sources, self._constants, size))
        built = self._language.build(job)
        setup = _setup(self._plan, job, built)

        def explain(fault: Fault, stderr: str) -> Fault:
            return diagnose(fault, in_users_terms(stderr, built.names), job.sources.all_files())

        if isinstance(job.entry, Function):
            return WorkerSolver(built.argv, setup, job.workspace, explain, self._plan.types_n)
        return self._program_solver(job.entry, job, built, setup, explain)

    def _program_solver(self, program: Program, job: Job, built: Built, setup: Setup, explain: Diagnose) -> Solver:
        argv = [*built.argv, *([] if job.options.takes_board else dialogue.arguments(program, job.options.choice))]
        # What a program writes to its working directory must not land among the user's files.
        workspace = replace(job.workspace, isolation=replace(job.workspace.isolation, in_scratch=True))
        tie_to_input(_size_files(self._plan, job), workspace)
        code = "\n".join(map(as_text, job.sources.files.values()))
        choice, is_given_n = job.options.choice, _is_given_n(self._plan, job)

        def typed(sizes: Sequence[str], go_on: dialogue.GoOn | None = None) -> str:
            return dialogue.with_choice(
                _choices(self._plan) or dialogue.standard_input(program, code, sizes, go_on), choice
            )

        def reading(sizes: Sequence[str], go_on: dialogue.GoOn | None = None, setup: Setup = setup) -> Solver:
            command = CommandSolver(argv, setup, workspace, explain, built.run, typed(sizes, go_on))
            return FileSolver(command, self._written)

        has_choices = dialogue.has_choices(program, typed([SIZE])) and not job.options.takes_board
        gaps = (*setup.not_tested, *["other choices or further arguments"] * (has_choices or bool(choice)))
        takes_arguments = is_given_n and dialogue.arguments(program) == [SIZE]
        setup = replace(setup, has_choices=has_choices, takes_arguments=takes_arguments, not_tested=gaps)
        if choice or not (is_given_n and dialogue.may_answer_queries(program, code)):
            return reading([SIZE], setup=setup)
        go_on = find_go_on(reading, dialogue.possible_replies(program, code), job.options.memory_bytes)
        if go_on and go_on.no != go_on.yes and dialogue.reads_only_n_and_reply(program):
            # The question is accounted for, so all that is left to doubt is that the other read is of n.
            setup = replace(setup, doubts_n=not job.outline.guess)
        return QuerySolver(partial(reading, go_on=go_on, setup=setup), program)


def _setup(plan: Plan, job: Job, built: Built) -> Setup:
    entry, keeps_process = plan.entry, plan.keeps_process and not job.options.resize
    has_instances = isinstance(entry, Function) and entry.needs_instance and not job.options.same_instance
    has_main = isinstance(entry, Function) and job.outline.programs
    gaps = {
        "a second call in the same process": isinstance(entry, Function) and not keeps_process,
        SECOND_CALL: has_instances and keeps_process,
        f"any program in {', '.join(job.sources.left_out)}": job.sources.left_out,
        "the main program" + ", beyond a brief run" * bool(plan.skipped_main): has_main,
        SECOND_SIZE: not isinstance(entry, Function) and dialogue.asks_for_n_again(entry),
    }
    return Setup(
        summary=f"{built.summary}; {_how_called(plan, job)}",
        reasons=(plan.reason,),
        is_built=True,
        keeps_process=keeps_process,
        checks_bounds=built.checks_bounds,
        built_in=plan.built_in,
        meant_sizes=None if job.options.sizes else plan.meant_sizes,
        notes=(*built.notes, *filter(None, [plan.advice])),
        not_tested=tuple(gap for gap, is_open in gaps.items() if is_open),
        skipped_main=plan.skipped_main,
        guess=dialogue.READS_MORE if job.options.choice else built.guess or plan.guess,
        doubts_n=plan.doubts_n and not (job.options.choice or built.guess),
        guess_if_alike=_guess_if_alike(entry, job),
    )


def _guess_if_alike(entry: Function | Program, job: Job) -> str | None:
    if isinstance(entry, Function):
        other = not roles.has_judges_name(entry) and roles.reporter(entry, job.outline)
        return f"it may leave its answer for {other}; if so, add a function of n that calls both" if other else None
    if entry.opens_files:
        return dialogue.FILE_GUESS
    if dialogue.may_miss_n(entry):
        return "it may want n in another place or form; give a command that puts {n} there"
    return None


def _choices(plan: Plan) -> str | None:
    return dialogue.choices(plan.entry) if plan.built_in and isinstance(plan.entry, Program) else None


def _is_given_n(plan: Plan, job: Job) -> bool:
    return not (plan.built_in or job.options.resize or job.options.takes_board)


def _size_files(plan: Plan, job: Job) -> list[str]:
    return dialogue.size_files(plan.entry) if _is_given_n(plan, job) and isinstance(plan.entry, Program) else []


def _how_called(plan: Plan, job: Job) -> str:
    entry, given = plan.entry, "the board" if job.options.takes_board else "n"
    resizing = f" with {job.options.resize} set to n" if job.options.resize else ""
    if isinstance(entry, Function):
        given += " on standard input" * plan.types_n
        return f"{entry} called {'at its built-in size' if plan.built_in else f'with {given}'}{resizing}"
    if resizing or plan.built_in:
        return f"run{resizing or ' at its built-in size'}"
    if names := _size_files(plan, job):
        return f"run with n in {', '.join(names)}"
    if not entry.arguments or job.options.takes_board:
        return f"run with {given} on standard input"
    if entry.option or not job.options.choice:
        return f"run with n {f'after {entry.option}' if entry.option else 'as its argument'}"
    return f"run with the arguments n {' '.join(dialogue.arguments(entry, job.options.choice)[1:])}"
