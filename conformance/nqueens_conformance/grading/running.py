"""Certify a class's submissions in parallel, each with the same cases and a scratch folder of its own."""

import multiprocessing
import os
import signal
from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from nqueens_conformance.engine.certification import Setting, certify_target
from nqueens_conformance.engine.options import Options
from nqueens_conformance.engine.stages import prepare
from nqueens_conformance.engine.write_up import usage_report
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.process import usable_processors
from nqueens_conformance.solvers.target import Command, Source, Target, target_of
from nqueens_conformance.solvers.workspace import Isolation
from nqueens_conformance.verdict.report import Report

PLACEHOLDER = "{file}"


def grade(
    template: str, files: Sequence[str], options: Options, jobs: int | None = None
) -> Generator[tuple[int, Report], None, None]:
    """Each file's index and report, as they finish. Closing the iterator ends the rest."""
    if PLACEHOLDER not in template:
        raise UsageError("--solver needs {file}, as in '{file}:solve' or 'python {file} {n}'")
    pattern = _parse_template(template)
    options = replace(options, task=options.task or "all", python=options.python and _from_anywhere(options.python))
    prepare(options)
    return _in_parallel(pattern, files, options, jobs or usable_processors())


def _parse_template(template: str) -> Target:
    """The template is split into words before any file name goes in, so a name is never read as syntax."""
    source, _, name = template.rpartition(":")
    if source.startswith(PLACEHOLDER) and " " not in source and name.replace(".", "_").isidentifier():
        return Source(source, name)
    return target_of(template)


def _target_for(pattern: Target, file: str) -> Target:
    if isinstance(pattern, Source):
        return replace(pattern, path=pattern.path.replace(PLACEHOLDER, os.path.abspath(file)))
    return Command(tuple(_from_anywhere(word.replace(PLACEHOLDER, os.path.abspath(file))) for word in pattern.argv))


def _from_anywhere(word: str) -> str:
    """A submission runs in its scratch folder, so a file that the template names needs its full path."""
    return os.path.abspath(word) if os.path.exists(word) and ("." in word or os.sep in word) else word


def _in_parallel(
    pattern: Target, files: Sequence[str], options: Options, jobs: int
) -> Generator[tuple[int, Report], None, None]:
    """One process for each submission, so that none can stop the others, not even by ending its parent."""
    context = multiprocessing.get_context("fork")
    waiting = list(enumerate(files))[::-1]
    running: dict[Any, tuple[int, BaseProcess]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < jobs:
                index, file = waiting.pop()
                receiver, sender = context.Pipe(duplex=False)
                process = context.Process(target=_grade_one, args=(pattern, file, options, sender))
                running[receiver] = index, process
                process.start()
                sender.close()
            for ready in wait(list(running)):
                index, finished = running.pop(ready)
                yield index, _receive(ready, files[index], options)
                finished.join()
    finally:
        for _, unfinished in running.values():
            with suppress(AttributeError):  # An interrupt may come before it has started.
                unfinished.terminate()
        for _, unfinished in running.values():
            with suppress(AssertionError):
                unfinished.join()


def _grade_one(pattern: Target, file: str, options: Options, sender: Connection) -> None:
    # Ctrl-C reaches every process of the terminal. Only the first acts on it, or clean-ups would be cut short.
    signal.signal(signal.SIGINT, lambda *_: None)
    if not os.path.exists(file):
        report = usage_report(file, options, UsageError(f"there is no file {file}"))
    elif isinstance(pattern, Command) and "{n}" in os.path.abspath(file):
        report = usage_report(file, options, UsageError("the {n} in its name would be replaced by the size: rename it"))
    else:
        report = certify_target(
            _target_for(pattern, file), options, Setting(may_climb=False, isolation=Isolation(in_scratch=True))
        )
    sender.send(replace(report, solver=file))


def _receive(receiver: Any, file: str, options: Options) -> Report:
    with receiver:
        try:
            report: Report = receiver.recv()
        except EOFError:
            return usage_report(file, options, UsageError("the process that was grading it was ended"))
    return report
