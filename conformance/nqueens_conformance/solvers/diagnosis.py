"""Say what the standard error of a process that died adds to its fault, whichever runtime wrote it."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import as_text, excerpt
from nqueens_conformance.solvers.command import SIZE
from nqueens_conformance.solvers.languages import LANGUAGES
from nqueens_conformance.solvers.languages.language import Symptoms
from nqueens_conformance.solvers.replies import Ending, Fault
from nqueens_conformance.solvers.target import Command

STDERR_LINES = 15
FIRST_SHELL_STATUS = 126
"""From here on, an exit status is a shell's way to report a signal or a command that did not start."""

_ACCIDENT = re.compile(r"(?i)syntax ?error|stack (overflow|level)|exception|panic|:\d+(:\d+)?: |\n\s+(at|from) ")
"""How any other runtime, or a compiler that a command runs, shows that the solver did not choose to stop."""
_NOT_FOUND = re.compile(r"can't open|no such file|cannot find module|could not find or load|unable to access", re.I)
_NO_FILE = re.compile(r"(?i)no such file or directory|NoSuchFileException")

Symptom = Callable[[Symptoms], str | None]


def diagnose(fault: Fault, stderr: str, files: Mapping[str, bytes] | None = None) -> Fault:
    """`files` is the user's code, if we have it. Raises UsageError if the solver lacks a package or a file."""
    _refuse_if_package_is_missing(stderr)
    if files and _NO_FILE.search(stderr):
        raise UsageError("the solver opens a file that is not there; give a command that sees to that file")
    lines = own_lines(stderr)
    said = "\n".join(lines)
    fault = replace(fault, is_out_of_stack=bool(_search(lambda each: each.out_of_stack, said)))
    if not (found := _search(lambda each: each.error, said)):
        status = fault.status or 0
        is_bare = status > 0 and not _ACCIDENT.search(said)
        fault = replace(fault, is_bare_exit=is_bare, is_deliberate=is_bare and status < FIRST_SHELL_STATUS)
        return replace(fault, lines=excerpt(lines[-STDERR_LINES:]))
    error = said.count("\n", 0, found.start())
    place, code = _place(lines, error, files or {})
    if undefined := _search(lambda each: each.undefined, said):
        hint = "the language forbids this: it may work in one build, and crash or hang in another"
        return Fault(Ending.CRASHED, f"{undefined[1]}{place}", excerpt(code), hint=hint)
    if access := _search(lambda each: each.out_of_bounds, stderr):
        message = f"goes out of bounds{place}: {' '.join(access[access.lastindex or 0].split())}"
        return Fault(Ending.OUT_OF_BOUNDS, message, excerpt(code or lines[error : error + STDERR_LINES]))
    start = max(0, min(error, len(lines) - STDERR_LINES))
    message = f"{fault.message}{place}: {excerpt([found.groupdict().get('what') or lines[error].strip()])[0]}"
    fault = replace(fault, message=message, lines=excerpt(lines[start : start + STDERR_LINES]))
    return _by_cause(fault, stderr)


def _by_cause(fault: Fault, stderr: str) -> Fault:
    """Some errors are no plain crash."""
    for symptoms in (language.symptoms for language in LANGUAGES):
        if symptoms.optional_check and re.search(symptoms.optional_check, stderr):
            return replace(fault, is_optional=True, hint=symptoms.optional_check_advice)
    if _search(lambda each: each.end_of_input, stderr):
        return replace(fault, ending=Ending.WANTS_INPUT, message="waits for more input than the case")
    return replace(fault, ending=Ending.MEMORY) if _search(lambda each: each.out_of_memory, stderr) else fault


def own_lines(stderr: str) -> list[str]:
    """Without the notices of a runtime."""
    return [line for line in stderr.splitlines() if line.strip() and not _search(lambda each: each.notice, line)]


def diagnose_command(command: Command, fault: Fault, stderr: str) -> Fault:
    """An interpreter that cannot find its script has run no solver, so no solver is at fault."""
    absent = [word for word in command.argv[1:] if re.search(r"[A-Za-z]", word) and not os.path.exists(word)]
    for line in filter(_NOT_FOUND.search, stderr.splitlines()):
        for word in absent:
            if re.search(rf"(?<![\w.]){re.escape(word)}(?![\w.])", line):
                raise UsageError(f"{command.argv[0]} cannot find {word}")
    if _search(lambda each: each.missing_argument, stderr) and not any(SIZE in word for word in command.argv):
        fault = replace(fault, hint="if it takes the size as an argument, put {n} in the command")
    return diagnose(fault, stderr)


def _refuse_if_package_is_missing(stderr: str) -> None:
    for symptoms in (language.symptoms for language in LANGUAGES):
        if symptoms.missing_package and (missing := re.search(symptoms.missing_package, stderr, re.MULTILINE)):
            name = missing[missing.lastindex or 0]
            raise UsageError(f"the solver needs {name}, which is not here: {symptoms.package_advice}")


def _search(symptom: Symptom, text: str) -> re.Match[str] | None:
    patterns = filter(None, (symptom(language.symptoms) for language in LANGUAGES))
    return next(filter(None, (re.search(pattern, text, re.MULTILINE) for pattern in patterns)), None)


def _place(lines: Sequence[str], error: int, files: Mapping[str, bytes]) -> tuple[str, list[str]]:
    """Such as " at queens.c:7", and the code there. It is the user's frame that is nearest to the error."""
    for index in sorted(range(len(lines)), key=lambda index: abs(index - error)):
        for name, content in files.items():
            base = re.escape(name.rpartition("/")[2])
            if frame := re.search(rf"(?<![\w.-]){base}(?::|\", line )(\d+)", lines[index]):
                number = int(frame[1])
                return f" at {name}:{number}", [
                    as_text(line).strip() for line in content.splitlines()[number - 1 : number]
                ]
    return "", []
