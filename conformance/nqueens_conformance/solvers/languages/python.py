"""Python and Jupyter notebooks. Nothing is compiled: a worker in `python_worker/` calls the code or runs it."""

import ast
import json
import os
import sys
from pathlib import Path

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import excerpt
from nqueens_conformance.problem.spans import spans
from nqueens_conformance.solvers.building import write_sources
from nqueens_conformance.solvers.languages.language import Built, Job, Language, Sources, Symptoms
from nqueens_conformance.solvers.languages.python_interpreter import Interpreter, open_interpreter
from nqueens_conformance.solvers.languages.python_server import ProgramServer
from nqueens_conformance.solvers.languages.python_source import notebook, syntax
from nqueens_conformance.solvers.languages.python_source.outline import outline
from nqueens_conformance.solvers.languages.python_worker.errors import PACKAGE_ADVICE
from nqueens_conformance.solvers.outline import Function, plain_name
from nqueens_conformance.solvers.replies import SECOND_CALL, DoesNotBuild, Setup, Solver
from nqueens_conformance.solvers.roles import JUDGES_NAMES
from nqueens_conformance.solvers.target import SolverOptions, Source
from nqueens_conformance.solvers.worker import Diagnose, WorkerSolver
from nqueens_conformance.solvers.workspace import Workspace

PRELOADED = frozenset(
    {
        "argparse",
        "collections",
        "copy",
        "dataclasses",
        "functools",
        "heapq",
        "json",
        "math",
        "random",
        "re",
        "string",
        "time",
        "typing",
    }
)
"""Modules that a worker may import once for all runs, because a fork of them is as good as a new import."""


def open_module(source: Source, options: SolverOptions, workspace: Workspace, diagnose: Diagnose) -> Solver:
    """MODULE:NAME, which the solver's interpreter finds."""
    interpreter = open_interpreter(options.python, workspace)
    argv = _function_worker(interpreter, source, source.name or "", options, workspace, [], module=source.path)
    has_instances = "." in (source.name or "") and not options.same_instance
    setup = Setup(keeps_process=True, not_tested=(SECOND_CALL,) * has_instances)
    return WorkerSolver(argv, setup, workspace, diagnose)


def _build(job: Job) -> Built:
    sources, entry, workspace = job.sources, job.entry, job.workspace
    name = entry.file or _file_with(entry, sources)
    is_copied = sources.is_changed or notebook.is_notebook(name)
    file = (write_sources(job) if is_copied else sources.folder) / name
    is_folder = Path(sources.source.path).is_dir()
    workspace.readable.add(sources.folder if is_folder else sources.folder / name)
    interpreter = open_interpreter(job.options.python, workspace)
    tree = _checked_tree(name, sources.files[name], file, interpreter)
    package, folders = _package_and_folders(job, name, file, tree)
    preloaded = [each for each in sorted(syntax.imported_modules(tree) & PRELOADED) if not _is_in(folders, each)]
    summary = "Python notebook" if notebook.is_notebook(name) else "Python"
    if isinstance(entry, Function):
        supplied = syntax.judges_imports(tree) if _is_for_a_judge(entry, tree) else {}
        loading = {"file": str(file), "package": package, "supplied": supplied, "preloaded": preloaded}
        argv = _function_worker(interpreter, sources.source, str(entry), job.options, workspace, folders, **loading)
        note = f"The file does not import {', '.join(supplied)}. We supplied that, as an online judge does."
        return Built(argv, summary, notes=(note,) * bool(supplied))
    if job.options.count_calls:
        raise UsageError("--count-calls is for a Python function: name it as FILE.py:NAME")
    if job.options.keeps_main and syntax.judges_imports(tree):
        raise UsageError("the main program lacks imports that an online judge supplies")
    argv = interpreter.worker("program", str(file), package, " ".join(preloaded), *map(str, folders))
    scratch = spans(notebook.left_out(sources.folder / name)) if notebook.is_notebook(name) else ""
    note = f"These code cells have nothing to do with the solver, and were left out: {scratch}."
    return Built(argv, summary, notes=(note,) * bool(scratch), run=ProgramServer(argv, workspace).run)


def _function_worker(
    interpreter: Interpreter,
    source: Source,
    name: str,
    options: SolverOptions,
    workspace: Workspace,
    folders: list[Path],
    **loading: object,
) -> tuple[str, ...]:
    """A solver that is being graded must not find its classmates in our working directory."""
    ours = [] if workspace.isolation.in_scratch else [os.getcwd()]
    settings = {
        "name": name,
        "shown": source.path,
        "search_path": [*map(str, folders), *ours, *source.search_path],
        "count_calls": options.count_calls,
        "same_instance": options.same_instance,
        **loading,
    }
    return interpreter.worker("function", json.dumps(settings))


def _file_with(entry: object, sources: Sources) -> str:
    """The file in which to look for a name that the outline lacks: the only one, or the only one that is broken."""
    broken = [name for name, code in sources.files.items() if isinstance(syntax.parse(code), SyntaxError)]
    first, *others = broken or sources.files
    if others and not broken:
        known = ", ".join(map(str, outline(sources).functions)) or "none"
        raise UsageError(f"{sources.source.path} has no {entry}. Candidates: {known}")
    return first


def _checked_tree(name: str, code: bytes, file: Path, interpreter: Interpreter) -> ast.Module:
    """Raises DoesNotBuild for a syntax error, and UsageError for code that is meant for another version of Python."""
    tree = syntax.parse(code)
    syntax.refuse_python_2(name, code)
    is_accepted = interpreter.compiles(file)
    if isinstance(tree, ast.Module):
        if is_accepted is False:
            raise UsageError(f"{interpreter.path} is too old for the syntax of {name}: name a newer one with --python")
        return tree
    if is_accepted:
        return ast.Module([], [])
    message = f"{type(tree).__name__}: {tree.msg}"
    line = code.splitlines()[(tree.lineno or 1) - 1 :][:1]
    lines = excerpt([*(each.decode(errors="replace") for each in line), message])
    raise DoesNotBuild(f"{name}:{tree.lineno or 1}: {excerpt([message])[0]}", lines)


def _package_and_folders(job: Job, name: str, file: Path, tree: ast.Module) -> tuple[str, list[Path]]:
    """The package that the file's relative imports start from, and the folders in which it finds modules."""
    original = job.sources.folder / name
    is_alone = job.workspace.isolation.in_scratch and not Path(job.sources.source.path).is_dir()
    # Python itself would let a file named random.py import itself in place of the standard module.
    if is_alone or (original.stem in sys.stdlib_module_names and not job.sources.beside):
        return "", []
    root = next(folder for folder in original.parents if not (folder / "__init__.py").is_file() or not folder.name)
    package = ".".join(original.parent.relative_to(root).parts) if "" in syntax.imported_modules(tree) else ""
    folders = [file.parent, original.parent, job.sources.folder, *[root] * (not job.workspace.isolation.in_scratch)]
    return package, list(dict.fromkeys([*folders, root] if package else folders))


def _is_in(folders: list[Path], module: str) -> bool:
    return any((folder / f"{module}.py").exists() or (folder / module).is_dir() for folder in folders)


def _is_for_a_judge(entry: Function, tree: ast.Module) -> bool:
    """Any other file that lacks an import is at fault."""
    names = {plain_name(getattr(node, "name", None) or "") for node in ast.walk(tree)}
    return entry.owner == "Solution" or not names.isdisjoint(JUDGES_NAMES)


PYTHON = Language(
    "Python",
    (".py", ".pyw", notebook.SUFFIX),
    outline,
    _build,
    read=lambda path: notebook.script_of(path) if notebook.is_notebook(path.name) else path.read_bytes(),
    companions=("*.py",),
    finds_names=True,
    looks_inside=True,
    # Without a display's back end, a plot's window would wait to be closed.
    environment=lambda _options: {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1", "MPLBACKEND": "agg"},
    symptoms=Symptoms(
        error=r"^(?:[\w.]+(?:Error|Exception)|KeyboardInterrupt|StopIteration|Exception)(?::|$)",
        end_of_input=r"^EOFError",
        out_of_memory=r"^MemoryError",
        out_of_stack=r"^RecursionError",
        missing_argument=r"argv\[.*\n(?:[ ~^]+\n)?IndexError",
        missing_package=r"^ModuleNotFoundError: No module named '(\w+)",
        package_advice=PACKAGE_ADVICE,
    ),
)
