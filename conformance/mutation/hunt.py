"""A pytest plugin that tries the tests on each of mutmut's mutants, each in a fork of one collected session.

`mutmut run` collects the tests again for every mutant, which with thousands of each takes hours. Here the tests
that have killed a function's other mutants also go first. A mutant survives if every test that answers for
its module, and calls its function, passes.
"""

import gc
import json
import os
import signal
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import pytest
from _pytest.runner import runtestprotocol
from mutmut import __main__ as mutmut
from mutmut.mutation import trampoline

SLOWDOWN, GRACE_SECONDS = 10, 1.0
"""A test that takes this many times its usual processor time, and this much more, has caught an endless loop."""


@dataclass(frozen=True)
class Trial:
    item: pytest.Item
    seconds: float
    functions: frozenset[str]


def write_mutants() -> None:
    mutmut.copy_src_dir()  # type: ignore[attr-defined]
    mutmut.copy_also_copy_files()  # type: ignore[attr-defined]
    mutmut.create_mutants(os.cpu_count() or 1)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--ledger", type=Path, help="a JSON object of mutants, whose statuses are filled in")


def pytest_runtestloop(session: pytest.Session) -> bool:
    ledger: Path = session.config.getoption("ledger")
    trials = sorted(map(_unmutated, session.items), key=lambda trial: trial.seconds)
    gc.freeze()
    statuses = json.loads(ledger.read_bytes())
    waiting = list(statuses)[::-1]
    kills: defaultdict[str, Counter[int]] = defaultdict(Counter)
    running: dict[int, tuple[str, int]] = {}
    while waiting or running:
        while waiting and len(running) < (os.cpu_count() or 1):
            name = waiting.pop()
            function = name.partition("__mutmut_")[0]
            near, wide = kills[function], kills[function.rpartition(".")[0]]
            order = [index for index, trial in enumerate(trials) if _is_tried(function, trial)]
            order.sort(key=lambda index: (-near[index], -wide[index]))
            reader, writer = os.pipe()
            if (pid := os.fork()) == 0:
                _try_mutant(name, [(index, trials[index]) for index in order], writer)
            os.close(writer)
            running[pid] = name, reader
        pid, ending = os.wait()
        name, reader = running.pop(pid)
        with open(reader, encoding="ascii") as pipe:
            begun = pipe.read().split()
        status = os.waitstatus_to_exitcode(ending)
        statuses[name] = {0: "survived" if begun else "no tests", -signal.SIGPROF: "timeout"}.get(status, "killed")
        if status and begun:
            function = name.partition("__mutmut_")[0]
            for scope in (function, function.rpartition(".")[0]):
                kills[scope][int(begun[-1])] += 1
    ledger.write_text(json.dumps(statuses), encoding="utf-8")
    return True


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item, call: pytest.CallInfo[None]) -> None:
    """End at the first failure. Formatting it would mean parsing a file that holds every mutant."""
    if call.excinfo:
        if trampoline.get_mutant_under_test() == "stats":
            pytest.exit(f"{item.nodeid} fails with no mutant", returncode=1)
        os._exit(1)


def _is_tried(function: str, trial: Trial) -> bool:
    """Each test file names in MUTATED the modules that it answers for. Leaving out the rest only lowers the score."""
    modules = getattr(getattr(trial.item, "module", None), "MUTATED", None)
    return function in trial.functions and (modules is None or function.split(".")[-2] in modules.split())


def _unmutated(item: pytest.Item) -> Trial:
    """Run a test on the original code, and note which functions it calls."""
    called: set[str] = set()
    setattr(trampoline, "record_trampoline_hit", lambda name, caller: called.add(name))  # noqa: B010
    trampoline.set_mutant_under_test("stats")
    started = time.process_time()
    runtestprotocol(item, log=False)
    return Trial(item, time.process_time() - started, frozenset(called))


def _try_mutant(name: str, trials: list[tuple[int, Trial]], progress: int) -> None:
    """Never returns: the fork exits with 0 if all pass, having written each test's index as it began."""
    try:
        trampoline.set_mutant_under_test(name)
        for index, trial in trials:
            os.write(progress, b"%d " % index)
            signal.setitimer(signal.ITIMER_PROF, GRACE_SECONDS + SLOWDOWN * trial.seconds)
            runtestprotocol(trial.item, log=False)
        os._exit(0)
    finally:
        os._exit(1)
