"""Rust. It is built as for release, and at the small sizes with the overflow checks of a default build."""

import os
import re
from dataclasses import replace
from pathlib import PurePath

from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.solvers import building
from nqueens_conformance.solvers.building import OUT, Errors, Recipe
from nqueens_conformance.solvers.languages.grammar import Grammar
from nqueens_conformance.solvers.languages.language import Built, Job, Language, Sources, Symptoms
from nqueens_conformance.solvers.languages.trees import blanked, text
from nqueens_conformance.solvers.outline import Function, Outline
from nqueens_conformance.solvers.roles import has_judges_name

_QUERY = """
(function_item name: (_) @name parameters: (_) @parameters) @function
(function_item parameters: (parameters (self_parameter))) @method
(impl_item type: [(type_identifier) @name (generic_type type: (_) @name)
  (scoped_type_identifier name: (_) @name)]) @owner
(mod_item name: (_) @name body: (_)) @owner
((attribute_item) @_test . [(mod_item) (function_item)] @skip (#match? @_test "[(\\\\[](test|bench)[)\\\\]]"))
(call_expression function: [(identifier) @name (scoped_identifier name: (_) @name) (field_expression field: (_) @name)]
  arguments: (_) @arguments) @call
(token_tree (identifier) @name . (token_tree) @arguments @call)
(field_declaration name: (_) @local)
(const_item name: (_) @name @local value: (_) @value) @binding
(static_item name: (_) @name @local value: (_) @value) @binding
(let_declaration pattern: (identifier) @name @local value: (_) @value) @binding
(assignment_expression left: [(identifier) @name (field_expression field: (_) @name)] right: (_) @value) @binding
(compound_assignment_expr left: (identifier) @name) @binding
(reference_expression (mutable_specifier) value: (identifier) @name) @binding
[(for_expression) (while_expression) (loop_expression)] @loop
(function_item return_type: (_) @result)
(string_literal) @string
((identifier) @stdin (#eq? @stdin "stdin"))
(call_expression function: (field_expression field: (_) @_f (#match? @_f "^read_(line|to_string)$"))
  arguments: (_) @target) @read
(call_expression function: (_) @_f (#match? @_f "stdin[^;]*lines$")) @read
(call_expression function: (_) @command_line (#match? @command_line "^(std::)?(env::)?args$"))
(token_tree (identifier) @_m . (identifier) @command_line (#eq? @_m "env") (#eq? @command_line "args"))
(token_tree (identifier) @read (#match? @read "^read_(line|to_string)$"))
(index_expression (identifier) @name (integer_literal) @argument (#not-eq? @argument "0"))
((scoped_identifier) @file (#match? @file "File::(open|create)$|fs::(read|write)"))
(call_expression function: (_) @_f (#match? @_f "File::open$|fs::read")
  arguments: (arguments (string_literal) @input_file))
(source_file (use_declaration) @outside (#match? @outside "^use (super::|crate::[*]|crate::(\\\\w+::)*Solution;)"))
(source_file (inner_attribute_item) @outside (#match? @outside "no_std"))
(source_file (impl_item trait: (_) @_trait (#match? @_trait "^super::")) @outside @skip)
"""
_GRAMMAR = Grammar(
    "tree_sitter_rust",
    _QUERY,
    size=r"(mut)?:[iu](size|\d+);",
    board=r"(mut)?:&?(Vec<String>|\[String\]);",
    procedure=r"^(bool)?$",
)
_ERRORS = Errors(
    first=r"^(?P<file>[^:\n]+):(?P<line>\d+):\d+: error(?:\[\w+\])?: (?P<message>.+)",
    missing=r"(?:unresolved import|find crate for|undeclared crate or module|unlinked crate|no matching package named) "
    r"`(?!std|Solution)(\w+)|file not found for module `(\w+)|(#!\[feature\])|leading `(super)`"
    r"|find (attribute `\w+`)",
    advice="give the folder that holds Cargo.toml, after running `cargo fetch` there; a feature needs a nightly Rust",
)
_CARGOS_PROGRAM = re.compile(r"(.+/)?src/(main\.rs|bin/.+)")
_EDITIONS = ("2021", "2015", "2024")


def _outline(sources: Sources) -> Outline:
    """Cargo builds a program only where it expects one, or where the manifest names it."""
    outline, manifest = _GRAMMAR.outline(sources), as_text(sources.beside.get("Cargo.toml", b""))
    built = [each for each in outline.programs if _CARGOS_PROGRAM.fullmatch(each.file) or each.file in manifest]
    strays = {each.file for each in outline.programs if manifest and built and each not in built}
    files = {name: code for name, code in sources.files.items() if name not in strays}
    return _GRAMMAR.outline(replace(sources, files=files)) if strays else outline


def _build(job: Job) -> Built:
    rustc = [*building.tool("RUSTC", "rustc", "Rust"), "-O", "--error-format=short"]
    rustc += _flags(job)
    files, root = job.sources.all_files(), job.entry.file
    if isinstance(job.entry, Function):
        root = next((name for name in job.sources.files if PurePath(name).name in ("lib.rs", "main.rs")), root)
        files |= _with_driver(job.entry, root, job)
    elif "Cargo.toml" in files and os.path.isdir(job.sources.source.path):
        return _build_with_cargo(job)
    command = [*rustc, "--crate-name=solver", "--crate-type=bin", "-o", f"{OUT}/solver", f"./{root}"]
    recipes = [Recipe(files, [[*command, f"--edition={edition}"]]) for edition in _EDITIONS]
    return Built((str(building.build(job, recipes, _ERRORS) / "solver"),), "built with rustc")


def _flags(job: Job) -> list[str]:
    """On the online judges arithmetic wraps, and code that is written for them may rely on that."""
    checks = job.is_checked and not (isinstance(job.entry, Function) and has_judges_name(job.entry))
    return ["--cap-lints=allow", *["-Coverflow-checks=on"] * checks, *building.flags("RUSTFLAGS")]


def _build_with_cargo(job: Job) -> Built:
    """Nothing is downloaded, so what only tests need is left out. So are the crate's other programs."""
    files = {name: code for name, code in job.sources.beside.items() if not name.endswith(".rs")}
    files.update(job.sources.files)
    files["Cargo.toml"] = re.sub(
        rb"(?ms)^\[+(dev-dependencies|bench|test|example)\b.*?(?=^\[|\Z)", b"", files["Cargo.toml"]
    )
    command = [*building.tool(None, "cargo", "Rust"), "install", "--offline", "--quiet", "--message-format=short"]
    settings = {
        "CARGO_TARGET_DIR": "{parent}/target",
        "RUSTFLAGS": " ".join(_flags(job)),
    }
    out = building.build(job, [Recipe(files, [[*command, "--path=.", f"--root={OUT}"]], settings)], _ERRORS)
    return Built((str(min((out / "bin").iterdir())),), "built with cargo")


def _with_driver(function: Function, root: str, job: Job) -> dict[str, bytes]:
    """The crate's root gains the driver, and what an online judge supplies. Each line keeps its number."""
    tree = _GRAMMAR.parse(root, job.sources.files[root])
    code = blanked(tree.code, tree.nodes("outside"))
    for name in (each["name"] for each in tree.matches("function") if text(each["name"]) == "main"):
        code = code[: name.start_byte] + b"_old" + code[name.end_byte :]
    # A name that comes by a glob import gives way to any that the code declares.
    supplied = b"mod nqueens_judge { pub struct Solution; } use nqueens_judge::*;" * (function.file == root)
    code += b'\n%b use std::collections::*; include!("nqueens_driver.rs");' % supplied
    return {root: code, str(PurePath(root).with_name("nqueens_driver.rs")): _driver(function, root, job)}


def _driver(function: Function, root: str, job: Job) -> bytes:
    file = PurePath(os.path.relpath(function.file, PurePath(root).parent))
    modules = [] if function.file == root else [each for each in file.with_suffix("").parts if each != "mod"]
    owner = "::".join(["crate", *modules, *function.owners])
    given = (
        "&" * any("&" in each.type for each in function.parameters) + "board" if job.options.takes_board else "n as _"
    )
    given *= bool(function.parameters) or function.sizes_instance
    instance, call = "()", f"{owner}::{function.name}({given})"
    if function.sizes_instance:
        call = f"{owner}::new({given}).{'collect::<Vec<_>>' if function.name == 'next' else function.name}()"
    elif function.needs_instance:
        has_new = any((each.owner, each.name) == (function.owner, "new") for each in job.outline.functions)
        instance, call = f"{owner}::new()" if has_new else owner + " {}", f"instance.{function.name}({given})"
    if "Iterator" in function.returns:
        call += ".into_iter().collect::<Vec<_>>()"
    is_shared = str(job.options.same_instance).lower()
    return building.template("driver.rs.txt", call=call, instance=instance, is_shared=is_shared)


RUST = Language(
    "Rust",
    (".rs",),
    _outline,
    _build,
    companions=("*.rs", "Cargo.toml"),
    has_checked_build=True,
    environment=lambda _options: {"RUST_BACKTRACE": "0"},
    symptoms=Symptoms(
        error=r"^thread '.*'.* (panicked at .*:\n)?(?P<what>(?(1).*|(panicked|has overflowed).*))",
        notice=r"^note: run with `RUST_BACKTRACE",
        end_of_input=r"UnexpectedEof|ParseIntError \{ kind: Empty",
        optional_check=r"attempt to [a-z ]+ with overflow",
        optional_check_advice="a default build stops there, and one for release does not; "
        "if arithmetic is meant to wrap, set RUSTFLAGS=-Coverflow-checks=off",
        out_of_memory=r"^memory allocation of \d+ bytes failed",
        out_of_stack=r"has overflowed its stack",
        missing_argument=r"the len is 1 but the index is 1",
    ),
)
