"""Go. The package that holds the solver is built as a main package, with the driver as one more file of it."""

import codecs
import os
import re
from dataclasses import replace
from itertools import product
from pathlib import Path, PurePath

from nqueens_conformance.solvers import building
from nqueens_conformance.solvers.building import OUT, Errors, Recipe
from nqueens_conformance.solvers.languages.grammar import Grammar
from nqueens_conformance.solvers.languages.language import Built, Job, Language, Sources, Symptoms
from nqueens_conformance.solvers.languages.trees import Tree, holds, names_in, parts, text
from nqueens_conformance.solvers.outline import Function, Outline, Program, is_size_name

_QUERY = """
(function_declaration name: (_) @name parameters: (_) @parameters) @function
(method_declaration receiver: (parameter_list (parameter_declaration type: [(type_identifier) @scope
  (pointer_type (_) @scope)])) name: (_) @name parameters: (_) @parameters) @function @method
(call_expression function: [(identifier) @name (selector_expression field: (_) @name)] arguments: (_) @arguments) @call
(const_spec . (identifier) @name @local value: (expression_list . (_) @value)) @binding
(var_spec . (identifier) @name value: (expression_list . (_) @value)) @binding
(var_spec name: (_) @local)
(short_var_declaration left: (expression_list . (_) @name) right: (expression_list . (_) @value)) @binding
(short_var_declaration left: (expression_list (_) @local))
(assignment_statement left: (expression_list . [(identifier) @name (selector_expression field: (_) @name)])
  right: (expression_list . (_) @value)) @binding
(inc_statement (identifier) @name) @binding
(dec_statement (identifier) @name) @binding
(unary_expression operator: "&" operand: (identifier) @name) @binding
(argument_list) @handed
(for_statement) @loop
(go_statement (call_expression function: (func_literal) @goroutine))
((return_statement) @result (#not-match? @result "^return +-?[0-9];?$"))
(interpreted_string_literal) @string
([(identifier) (field_identifier)] @stdin (#match? @stdin "^(Stdin|Scan(f|ln)?)$"))
(call_expression function: (_) @_f (#match? @_f "(^|[.])(S|Fs)can(f|ln)?$")
  arguments: (argument_list (unary_expression) @target)) @read
(call_expression function: (selector_expression field: (_) @_f (#match? @_f "^(Text|ReadString|ReadLine)$"))) @read
((call_expression) @pause (#eq? @pause "fmt.Scanln()"))
((selector_expression) @command_line (#match? @command_line "^(os.Args|flag.Args?)$"))
(index_expression operand: (_) @_v (#eq? @_v "os.Args") index: (_) @argument (#not-eq? @argument "0"))
(call_expression function: (_) @_f (#match? @_f "^flag.Args?$")) @argument
(call_expression function: (_) @_f (#match? @_f "^flag.(Int|Uint)")
  arguments: (argument_list (interpreted_string_literal) @option . (_) . (_) .))
((selector_expression) @file (#match? @file "^(os|ioutil).(Open|Create|ReadFile|WriteFile)"))
(call_expression function: (_) @_f (#match? @_f "^(os|ioutil).(Open|ReadFile)$")
  arguments: (argument_list (interpreted_string_literal) @input_file))
(function_declaration name: (_) @entry (#eq? @entry "main"))
(function_declaration name: (_) @_f (#eq? @_f "init")) @prelude
(package_clause (package_identifier) @package)
(import_spec path: (_) @import)
(selector_expression operand: (identifier) @qualifier)
(qualified_type package: (_) @qualifier)
(parameter_declaration name: (_) @local)
(range_clause left: (expression_list (_) @local))
"""
_GRAMMAR = Grammar("tree_sitter_go", _QUERY, size=r"u?int\d*;", board=r"\[\]string;", procedure=r"^(bool)?$")
_ERRORS = Errors(
    first=r"^(?P<file>[^:\n]+\.(?i:go)):(?P<line>\d+):(?:\d+:)? (?P<message>.+)",
    missing=r"(?:provid\w+|cannot find) package \"?([^\s\";:]+)|package (\S+) is not in"
    r"|(\S+): (?:missing go\.sum|module lookup)"
    r"|undefined: (min|max|clear)$|cannot (range over \S+) \(.*\bu?int\d*\b|module requires (Go \S+)",
    advice="install a newer Go, or give the folder that holds go.mod after running `go mod download` there",
)
_JUDGES_IMPORTS = ("bytes", "fmt", "math", "math/bits", "slices", "sort", "strconv", "strings")
_OUTPUT = re.compile(rb'"fmt"|Stdout|func print(ln)?\(')
_PRINT = b"""package main; import "fmt"
func print(values ...interface{}) { for _, value := range values { fmt.Print(value) } }
func println(values ...interface{}) { fmt.Println(values...) }"""
"""Go's built-in print and println write to standard error, which is not judged.

A program with no other way to print means them as its output, so it gets these in their place.
"""
_OLD_LOOPS = "a goroutine uses the variable of its loop, which all turns share before Go 1.22: install a newer Go"
MOST_NEIGHBOURS = 20
"""A folder with more files is a collection, not one program."""
_SETTINGS = {"GOFLAGS": "-mod=mod", "GOPROXY": "off", "GOTOOLCHAIN": "local", "GOWORK": "off", "CGO_ENABLED": "0"}


def _outline(sources: Sources) -> Outline:
    outline = _GRAMMAR.outline(replace(sources, files=_without_tests(sources), beside={}))
    return replace(outline, functions=tuple(_as_built(each, outline) for each in outline.functions))


def _as_built(function: Function, outline: Outline) -> Function:
    """A function such as `NewBoard(n)` is no solver, but brings n to the methods of what it returns."""
    if any(function == _constructor(each, outline) for each in outline.functions):
        return replace(function, takes_size=False, is_procedure=True)
    is_sized = not function.parameters and _constructor(function, outline)
    return replace(function, takes_size=True, sizes_instance=True) if is_sized else function


def _constructor(method: Function, outline: Outline) -> Function | None:
    makers = (each for each in outline.functions if each.returns.lstrip("*") == method.owner and not each.owner)
    named = (each for each in makers if each.name.lower().startswith("new"))
    return next((each for each in named if [is_size_name(x.name) for x in each.parameters] == [True]), None)


def _without_tests(sources: Sources) -> dict[str, bytes]:
    return {name: code for name, code in sources.files.items() if not name.endswith("_test.go")} or dict(sources.files)


def _build(job: Job) -> Built:
    go = building.tool(None, "go", "Go")
    folder = PurePath(job.entry.file).parent
    files = {**job.sources.beside, **_without_tests(job.sources)}
    names = _names_in_package(folder, job.sources)
    package = {ours: _as_main(_GRAMMAR.parse(name, files.pop(name)), job) for ours, name in names.items()}
    if isinstance(job.entry, Function):
        package[str(folder / "zz_nqueens_driver.go")] = _driver(job.entry, job)
    if prints_by_builtins := _prints_by_builtins(job):
        package[str(folder / "zz_nqueens_print.go")] = _PRINT
    settings, seed = {**_SETTINGS, "GOCACHE": "{parent}/seed"}, _compiled_library(go, job)
    packages = [package, package | rest] if (rest := _rest_of_package(job)) else [package]
    recipes = [
        Recipe(files | each, [[*go, "build", "-o", f"{OUT}/solver", *(f"./{name}" for name in each)]], settings, seed)
        for each in packages
    ]
    minds_version = any(_shares_loop_variable(_GRAMMAR.parse(*each)) for each in package.items())
    has_new_loops = minds_version and bool(building.build_shared(_new_loops_probe(go, seed), job.workspace))
    recipes = _with_module(recipes, "1.22" if has_new_loops else "1.18")
    summary = "built with go" + ", with print and println on standard output" * prints_by_builtins
    guess = _OLD_LOOPS if minds_version and not has_new_loops else None
    return Built((str(building.build(job, recipes, _ERRORS, names) / "solver"),), summary, names=names, guess=guess)


def _names_in_package(folder: PurePath, sources: Sources) -> dict[str, str]:
    """The user's name for each of ours. Go reads meaning into one such as 51_windows.go, so a lone file is renamed."""
    own = [name for name in _without_tests(sources) if PurePath(name).parent == folder]
    return {name if len(own) > 1 else str(folder / "nqueens_solver.go"): name for name in own}


def _prints_by_builtins(job: Job) -> bool:
    return isinstance(job.entry, Program) and not any(map(_OUTPUT.search, job.sources.all_files().values()))


def _with_module(recipes: list[Recipe], version: str) -> list[Recipe]:
    """Most code builds with an older Go than its module asks for, so that `version` is tried last."""
    first = recipes[0]
    if "go.mod" not in first.files:
        return list(map(_from_before_modules, recipes))
    module = re.sub(rb"(?m)^(go|toolchain) .*", b"", first.files["go.mod"]) + f"\ngo {version}\n".encode()
    return [*recipes, replace(first, files={**first.files, "go.mod": module})]


def _shares_loop_variable(tree: Tree) -> bool:
    """Whether a goroutine uses a variable of the loop that starts it."""
    for goroutine, loop in product(tree.nodes("goroutine"), tree.nodes("loop")):
        declared = {text(each) for each in tree.nodes("local") if holds(parts(loop)[0], each)}
        own = names_in(parts(goroutine)[0])
        if holds(loop, goroutine) and len(parts(loop)) > 1 and declared.difference(own) & {*names_in(goroutine)}:
            return True
    return False


def _new_loops_probe(go: list[str], seed: Path | None) -> Recipe:
    """It builds from Go 1.22, which also gives each turn of a loop its own variable."""
    files = {"probe.go": b"package probe; func _() { for range 1 {} }"}
    return Recipe(files, [[*go, "build", "probe.go"]], {**_SETTINGS, "GOCACHE": "{parent}/seed"}, seed)


def _from_before_modules(recipe: Recipe) -> Recipe:
    """Code with no go.mod may import its own folders, from "./" or by the path at which it was published."""
    imports = {path.strip('"') for file in recipe.files.items() for path in _GRAMMAR.parse(*file).texts("import")}
    if any(path.startswith(".") for path in imports):
        return replace(recipe, environment={**recipe.environment, "GO111MODULE": "off", "GOFLAGS": ""})
    endings = {f"/{PurePath(name).parent}" for name in recipe.files}
    roots = {path.removesuffix(each) for path in imports for each in endings if path.endswith(each) and "." in path}
    module = {"go.mod": f"module {min(roots)}\ngo 1.18\n".encode()} if roots else {}
    return replace(recipe, files={**recipe.files, **module})


def _rest_of_package(job: Job) -> dict[str, bytes]:
    """The files beside a lone one, which it may use without naming them. Tests and other programs are left out."""
    if job.workspace.isolation.in_scratch or os.path.isdir(job.sources.source.path):
        return {}
    folder = job.sources.folder
    paths = sorted(set(folder.glob("*.go")) - {folder / job.entry.file, *folder.glob("*_test.go")})
    paths = [path for path in paths if path.is_file() and os.access(path, os.R_OK)]
    trees = [_GRAMMAR.parse(path.name, path.read_bytes()) for path in paths if len(paths) <= MOST_NEIGHBOURS]
    package = _GRAMMAR.parse(job.entry.file, job.sources.files[job.entry.file]).texts("package")
    return {
        tree.file: _as_main(tree, job) for tree in trees if tree.texts("package") == package and not tree.nodes("entry")
    }


def _compiled_library(go: list[str], job: Job) -> Path | None:
    """A build cache that holds the usual packages, which newer versions of Go do not bring compiled."""
    packages = [
        "bufio",
        "container/list",
        "encoding/json",
        "flag",
        "log",
        "math/rand",
        "sort",
        "strconv",
        "strings",
        "time",
    ]
    recipe = Recipe({}, [[*go, "build", *packages]], {**_SETTINGS, "GOCACHE": "{parent}/out"})
    return building.build_shared(recipe, job.workspace)


def _as_main(tree: Tree, job: Job) -> bytes:
    """Code with no main program gets the imports that an online judge supplies. Each line keeps its number."""
    imported = {PurePath(path.strip('"')).name for path in tree.texts("import")}
    lacking = set() if job.outline.programs else set(tree.texts("qualifier")) - imported - set(tree.texts("local"))
    imports = "".join(f'; import "{path}"' for path in _JUDGES_IMPORTS if PurePath(path).name in lacking).encode()
    for name in tree.nodes("package")[:1]:
        return tree.code[: name.start_byte] + b"main" + imports + tree.code[name.end_byte :]
    code = tree.code
    for path in reversed(tree.nodes("import")):  # An online judge drops the imports that are not used.
        if not path.prev_sibling and PurePath(text(path).strip('"')).name not in tree.texts("qualifier"):
            code = code[: path.start_byte] + b"_ " + code[path.start_byte :]
    return b"package main" + imports + b"; " + code.removeprefix(codecs.BOM_UTF8)


def _driver(function: Function, job: Job) -> bytes:
    folder = PurePath(function.file).parent
    has_main = any(PurePath(program.file).parent == folder for program in job.outline.programs)
    called = f"new({function.owner}).{function.name}" if function.owner else function.name
    if function.sizes_instance and (maker := _constructor(function, job.outline)):
        body = f"it := {maker.name}(n); return it.{function.name}"
        called = f"func(n {maker.parameters[0].type}) nqueensMethod {{ {body} }}"
    return building.template(
        "driver.go.txt",
        function=called,
        is_shared=str(job.options.same_instance).lower(),
        main="" if has_main else "func main() {}",
    )


GO = Language(
    "Go",
    (".go",),
    _outline,
    _build,
    companions=("go.mod", "go.sum"),
    symptoms=Symptoms(
        error=r"^(panic|fatal error): ",
        out_of_memory=r"^fatal error: .*out of memory",
        out_of_stack=r"^fatal error: stack overflow",
        missing_argument=r"index out of range \[1\] with length 1",
    ),
)
