"""What C and C++ share: most of their syntax, and how they are compiled."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePath

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.solvers import building
from nqueens_conformance.solvers.building import OUT, Errors, Recipe
from nqueens_conformance.solvers.languages.language import Built, Job
from nqueens_conformance.solvers.replies import DoesNotBuild
from nqueens_conformance.solvers.workspace import Workspace

INTEGER = r"(const|unsigned|signed|short|long|int|ll|(std::)?(size_t|u?int\d+_t))+"
SIGNATURE = "(function_declarator declarator: (_) @name parameters: (_) @parameters)"
QUERY = f"""
(function_definition declarator: [{SIGNATURE} (pointer_declarator declarator: [{SIGNATURE}
  (pointer_declarator declarator: [{SIGNATURE} (pointer_declarator declarator: {SIGNATURE})])])]) @function
(translation_unit (expression_statement (call_expression function: (identifier) @main (#eq? @main "main"))))
(call_expression function: [(identifier) @name (field_expression field: (_) @name)] arguments: (_) @arguments) @call
(preproc_def name: (_) @name value: (_) @value) @binding
(enumerator name: (_) @name value: (_) @value) @binding
(init_declarator declarator: (identifier) @name @local value: (_) @value) @binding
(init_declarator declarator: (array_declarator declarator: (identifier) @name) value: (_) @value) @binding
(declaration declarator: (identifier) @local)
(array_declarator declarator: (identifier) @local)
(pointer_declarator declarator: (identifier) @local)
(assignment_expression left: [(identifier) @name (field_expression field: (_) @name)] right: (_) @value) @binding
(update_expression argument: (identifier) @name) @binding
(pointer_expression operator: "&" argument: (identifier) @name) @binding
(array_declarator size: (_) @length)
[(for_statement) (while_statement) (do_statement)] @loop
((expression_statement (call_expression function: (identifier)) (MISSING ";")) . (compound_statement) @loop)
((return_statement) @result (#not-match? @result "^return +-?[0-9];?$"))
(string_literal) @string
((preproc_arg) @stdin (#match? @stdin "cin *>>|scanf"))
(call_expression function: (_) @stdin (#match? @stdin "^(std::)?scanf(_s)?$")
  arguments: (argument_list . (_) (_) @target)) @read
(call_expression function: (identifier) @_f (#match? @_f "^(fgets|fscanf|getline)$")
  arguments: (argument_list (identifier) @stdin (#eq? @stdin "stdin")) @target) @read
(call_expression function: (identifier) @stdin (#match? @stdin "^(gets|get_int|getchar)$")) @read
(call_expression function: (identifier) @file (#eq? @file "fopen"))
(call_expression function: (identifier) @_f (#eq? @_f "fopen")
  arguments: (argument_list (string_literal) @input_file . (string_literal) @_mode (#match? @_mode "^.r")))
((call_expression function: (identifier) @file (#eq? @file "freopen")
  arguments: (argument_list . [(identifier) (subscript_expression) (call_expression)])))
((subscript_expression argument: (identifier) @name) @argument (#not-match? @argument "\\\\[0\\\\]"))
((subscript_expression argument: (identifier) @command_line (#eq? @command_line "argv")) @_word
  (#not-match? @_word "\\\\[0\\\\]"))
(preproc_if condition: (number_literal) @_never (#eq? @_never "0")
  [(function_definition) (declaration) (statement) (preproc_def)] @skip)
((cast_expression type: (_) @_to) @skip (#eq? @_to "void"))
(call_expression function: (identifier) @_f (#match? @_f "^getopt")
  arguments: (argument_list (string_literal) @option))
"""

_DRIVER = "nqueens_driver"
_REDIRECTION = re.compile(rb'\b(?:std::)?freopen *\( *"[^"\n]*" *, *"\w+" *, *(stdin|stdout) *\)')
_SEEDS_BY_TIME = re.compile(rb"(?s)(?=.*\btime\s*\()(?=.*(?:rand|mt19937))")
_LIBRARIES = ("-pthread", "-lm")
_ALWAYS = ("-w", "-fsigned-char")
"""A char is signed on the machines of nearly all authors, but not on Linux for ARM."""
CHECKED = ("-O0", *_ALWAYS, "-g1", "-fsanitize=address,bounds,return", "-fno-sanitize-recover=all", "-D_GLIBCXX_DEBUG")
_OPTIMISED = ("-O2", *_ALWAYS, "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS")
"""These checks cost little and need no library. After a trap, the checked build says where it was."""
_ERRORS = Errors(
    first=r"^(?:(?P<file>[^:\n]+):(?P<line>\d+):(?:\d+:)? (?:fatal )?error: |.*(?=undefined reference to (?!.main.$)))"
    r"(?P<message>.+)",
    missing=r"fatal error: '?([^:'\n]+)(?:: No such file|' file not found)"
    r"|(?:reference to|error:) \W?(\w+_s|_?getche?|clrscr|MPI_\w+|gl[A-Zu]\w+)\b",
    advice="install it, or give the folder that holds it; CFLAGS, CXXFLAGS and LDLIBS are passed on",
)


def build(job: Job, compiler: list[str], suffix: str, dialects: Sequence[Sequence[str]], driver: bytes) -> Built:
    """Try the flags of each dialect in turn. `driver` includes the function's file, and is empty for a program."""
    written = job.sources.all_files()
    files = {name: _without_redirections(code) for name, code in written.items()}
    first = _DRIVER + suffix if driver else job.entry.file
    reading = [*_search_path(files), "-x", "c" if suffix == ".c" else "c++"]
    # Code for a contest often reads a local file unless this is defined.
    ours = _our_units(first, driver, written)
    units = ["-DONLINE_JUDGE", *reading, *(f"./{name}" for name in dict.fromkeys([first, *_other_units(job), *ours]))]
    files |= ours
    is_checked = job.is_checked and has_sanitizers(compiler, job.workspace)
    level = (*CHECKED, *_strict_bounds(compiler, job.workspace)) if is_checked else _OPTIMISED
    threads = ["-fopenmp"] * any(re.search(rb"omp\.h|#\s*pragma\s+omp", code) for code in files.values())
    ending = [*threads, "-o", f"{OUT}/solver", *units, "-x", "none", *_LIBRARIES, *building.flags("LDFLAGS", "LDLIBS")]
    recipes = [Recipe(files, [[compiler[0], *level, *dialect, *compiler[1:], *ending]]) for dialect in dialects]
    try:
        out = building.build(job, recipes, _ERRORS)
    except DoesNotBuild as error:
        _refuse_if_defined_beside(str(error), job)
        if driver:  # Our headers may clash with names of the user's own.
            alone = [*compiler, "-fsyntax-only", *reading, f"./{job.entry.file}"]
            with suppress(DoesNotBuild):
                building.build(job, [Recipe(files, [alone])], _ERRORS)
                raise UsageError(f"our driver cannot call the solver ({error}): give it a main program") from error
        raise
    name = PurePath(compiler[0]).name
    notes = [f"{name} has no working sanitizers here, so an access out of bounds may go unseen."]
    summary = f"built with {name}" + " and its sanitizers" * is_checked
    summary += ", without its freopen" * any(map(_REDIRECTION.search, written.values()))
    return Built((str(out / "solver"),), summary, is_checked, tuple(notes * (job.is_checked and not is_checked)))


def _refuse_if_defined_beside(error: str, job: Job) -> None:
    """A lone file is linked only with the neighbours whose headers it includes."""
    lacking, source = re.match(r"undefined reference to .(?:\w+::)*(\w+)", error), Path(job.sources.source.path)
    if not lacking or job.workspace.isolation.in_scratch or source.is_dir():
        return
    for path in sorted(set(source.parent.glob(f"*{source.suffix}")) - {source}):
        with suppress(OSError):
            if re.search(rf"\b{lacking[1]}\s*\([^;{{]*\{{", as_text(path.read_bytes())):
                raise UsageError(f"{lacking[1]} is defined in {path.name}: give the folder that holds both files")


def _search_path(files: Iterable[str]) -> list[str]:
    """A makefile may name any of the folders. Within <>, a header of the system's comes first."""
    folders = sorted({folder for name in files for folder in PurePath(name).parents})
    return [f"{flag}./{folder}" for flag in ("-iquote", "-idirafter") for folder in folders]


def _our_units(name: str, driver: bytes, written: Mapping[str, bytes]) -> dict[str, bytes]:
    units = {name: driver} if driver else {}
    code = b"\n".join(written.values())
    # Beside another clock of the day, ours would show a time that never passed.
    if _SEEDS_BY_TIME.match(code) and not re.search(rb"gettimeofday|clock_gettime|timespec_get|system_clock", code):
        units["nqueens_clock.c"] = building.template("clock.c.txt")
    return units


def _without_redirections(code: bytes) -> bytes:
    """Code for a contest may tie its standard streams to files. It gets the streams themselves."""
    return _REDIRECTION.sub(lambda call: (b"(%b)" % call[1]).ljust(len(call[0])), code)


def _strict_bounds(compiler: list[str], workspace: Workspace) -> list[str]:
    """An array at the end of a struct is checked only under this flag, which not every compiler has."""
    flag = ["-fsanitize=bounds-strict"]
    return flag * has_sanitizers([*compiler, *flag], workspace)


def has_sanitizers(compiler: list[str], workspace: Workspace) -> bool:
    commands = [[*compiler, *CHECKED, "-x", "c", "probe", "-o", "probe.out"], ["./probe.out"]]
    return bool(building.build_shared(Recipe({"probe": b"int main(void) { return 0; }"}, commands), workspace))


def _other_units(job: Job) -> list[str]:
    """What to compile beside the solver's file: no header, nothing that is included, and no other main program."""
    sources = job.sources
    every = sources.all_files()
    included = {PurePath(name).name for name in every} & {
        PurePath(name.decode(errors="replace")).name
        for code in every.values()
        for name in re.findall(rb'(?m)^\s*#\s*include\s*["<](.+?)[">]', code)
    }
    stems = {PurePath(name).stem for name in included}
    mains = {job.entry.file, *(program.file for program in job.outline.programs)}
    wanted = [*sources.files, *(name for name in sources.beside if PurePath(name).stem in stems)]
    return [
        name
        for name in wanted
        if name not in mains and PurePath(name).name not in included and not re.search(r"(?i)\.h\w*$", name)
    ]
