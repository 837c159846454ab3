"""C++. It is built as C is, with a precompiled header for all that an online judge includes."""

import re
from dataclasses import replace

from nqueens_conformance.solvers import building
from nqueens_conformance.solvers.building import OUT, Recipe
from nqueens_conformance.solvers.languages import c_family
from nqueens_conformance.solvers.languages.grammar import Grammar
from nqueens_conformance.solvers.languages.language import Built, Job, Language
from nqueens_conformance.solvers.outline import Function, Program

_CLASS = "[(type_identifier) @name (template_type) @name (qualified_identifier name: (_) @name)]"
_QUERY = f"""{c_family.QUERY}
(function_definition declarator: (reference_declarator {c_family.SIGNATURE})) @function
(field_declaration_list [(function_definition) @method (template_declaration (function_definition) @method)])
(function_definition declarator: (function_declarator declarator: (qualified_identifier))) @method
(function_definition (storage_class_specifier)) @static
(class_specifier name: (_) @name body: (_)) @owner
(struct_specifier name: (_) @name body: (_)) @owner
(base_class_clause (type_identifier) @base)
(namespace_definition name: (_) @name) @owner
(call_expression function: (qualified_identifier name: (_) @name) arguments: (_) @arguments) @call
(new_expression type: {_CLASS} arguments: (_) @arguments) @call
(declaration type: {_CLASS} declarator: (init_declarator value: [(argument_list) (initializer_list)] @arguments)) @call
(field_declaration declarator: (field_identifier) @name default_value: (_) @value) @binding
(field_declaration declarator: (field_identifier) @local)
(field_initializer (field_identifier) @name) @binding
(argument_list) @handed
(for_range_loop) @loop
(binary_expression left: (_) @stdin (#match? @stdin "^(std::)?cin\\\\b") operator: ">>" right: (_) @target) @read
(binary_expression left: (_) @_in (#match? @_in "^(std::)?cin\\\\b") operator: ">>" right: (identifier) @name) @binding
(call_expression arguments: (argument_list . (_) @stdin . (_) @target) (#match? @stdin "^(std::)?cin$")) @read
(call_expression function: (field_expression) @stdin (#match? @stdin "^(std::)?cin.get$")) @pause
((type_identifier) @file (#match? @file "^[io]?fstream$"))
(declaration type: (_) @_type (#match? @_type "ifstream$")
  declarator: (init_declarator value: (argument_list . (string_literal) @input_file)))
"""
_EVERY_HEADER = "bits/stdc++.h"
_DIALECTS: tuple[list[str], ...] = ([], ["-std=gnu++2b"], ["-std=gnu++14", "-fpermissive"], ["-std=gnu++98"])


def _build(job: Job) -> Built:
    compiler = [*building.tool("CXX", "c++", "g++ or clang++"), *building.flags("CPPFLAGS", "CXXFLAGS")]
    driver, dialects = b"", list(_DIALECTS)
    if isinstance(job.entry, Function):
        driver = building.template(
            "driver.cpp.txt", file=job.entry.file, call=_call(job.entry, job), declaration=_judges_class(job.entry, job)
        )
        judged = [[*dialect, "-DNQUEENS_JUDGE"] for dialect in _DIALECTS[:2] if not job.outline.programs]
        dialects = [[*dialect, "-fno-access-control"] for dialect in [*judged, *_DIALECTS[: 2 - bool(judged)]]]
    is_wanted = "-DNQUEENS_JUDGE" in dialects[0] or _EVERY_HEADER.encode() in job.sources.files[job.entry.file]
    if job.is_checked and is_wanted and c_family.has_sanitizers(compiler, job.workspace):
        dialects[0] = [*dialects[0], *_precompiled(compiler, job)]
    if isinstance(job.entry, Program) and not job.entry.has_status:
        job, dialects = _with_int_main(job), [[*dialect, "-fpermissive"] for dialect in dialects]
    return c_family.build(job, compiler, ".cpp", dialects, driver)


def _with_int_main(job: Job) -> Job:
    """Visual C++ takes a `void main`, and GCC does not. A bare `return` in it then needs -fpermissive."""
    code = re.sub(rb"\bvoid(?=\s+main\s*\()", b"int ", job.sources.files[job.entry.file])
    return replace(job, sources=replace(job.sources, files={**job.sources.files, job.entry.file: code}))


def _precompiled(compiler: list[str], job: Job) -> list[str]:
    """The flags with which GCC finds it, in place of the header itself."""
    command = [compiler[0], *c_family.CHECKED, *compiler[1:], "-pthread", "-x", "c++-header", "all.h"]
    commands = [["mkdir", f"{OUT}/bits"], [*command, "-o", f"{OUT}/{_EVERY_HEADER}.gch"]]
    folder = building.build_shared(Recipe({"all.h": f"#include <{_EVERY_HEADER}>".encode()}, commands), job.workspace)
    return [f"-I{folder}"] if folder else []


def _judges_class(function: Function, job: Job) -> str:
    """Some judges declare the class, and ask only for the definition of its method."""
    code = b"".join(job.sources.all_files().values())
    is_lacking = function.owner == "Solution" and not re.search(rb"(class|struct|namespace)\s+Solution\b", code)
    return f"struct Solution {{ {function.returns} {function.name}(int); }};" if is_lacking else ""


def _call(function: Function, job: Job) -> str:
    given = "nqueens_driver::rows" if job.options.takes_board else "nqueens_driver::n"
    owner = "::".join(function.owners)
    if function.sizes_instance:
        return f"(new {owner}({given}))->{function.name}()"
    given *= bool(function.parameters)
    if function.needs_instance:
        return f"nqueens_driver::instance<{owner}>({int(job.options.same_instance)}).{function.name}({given})"
    return f"{owner}::{function.name}({given})"


CPP = Language(
    "C++",
    (".cpp", ".cc", ".cxx", ".c++", ".hpp", ".h"),
    Grammar(
        "tree_sitter_cpp",
        _QUERY,
        size=rf"{c_family.INTEGER}&?;",
        board=r"(const)?(std::)?vector<(std::)?string>(const)?&?;",
        procedure=r"(void|bool)$",
    ).outline,
    _build,
    companions=("*.h", "*.hpp", "*.hh", "*.tpp", "*.cpp", "*.cc", "*.cxx"),
    borrowed_suffixes=(".c",),
    has_checked_build=True,
)
