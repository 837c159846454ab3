"""JavaScript, as a script or a module, on Node."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING

from nqueens_conformance.solvers import building
from nqueens_conformance.solvers.building import Errors, Recipe
from nqueens_conformance.solvers.languages.code import Code
from nqueens_conformance.solvers.languages.grammar import Grammar
from nqueens_conformance.solvers.languages.language import Built, Job, Language, Symptoms
from nqueens_conformance.solvers.languages.trees import Tree, blanked, holds, identifiers, parts, text
from nqueens_conformance.solvers.outline import Function

if TYPE_CHECKING:
    from tree_sitter import Node

_VALUE = """[(function_expression parameters: (_) @parameters) (generator_function parameters: (_) @parameters)
  (arrow_function parameters: (_) @parameters) (arrow_function parameter: (_) @parameters)]"""
_QUERY = f"""
(function_declaration name: (_) @name parameters: (_) @parameters) @function
(generator_function_declaration name: (_) @name parameters: (_) @parameters) @function
(method_definition name: (_) @name parameters: (_) @parameters) @function
(variable_declarator name: (identifier) @name value: {_VALUE}) @function
(assignment_expression left: (_) @name right: {_VALUE}) @function
(field_definition property: (_) @name value: {_VALUE}) @function
(pair key: (property_identifier) @name value: {_VALUE}) @function
(class_body (_) @method)
(assignment_expression left: (_) @_m (#match? @_m "[.]prototype[.]")) @method
(class_body (_ "static") @static)
(class_declaration name: (_) @name) @owner
(class_heritage (identifier) @base)
(variable_declarator name: (identifier) @name value: [(object) (class)]) @owner
(assignment_expression left: (_) @name right: [(object) (class)]) @owner
(expression_statement (call_expression function: (_) @_f (#match? @_f "^(describe|test|it)\\\\b"))) @skip
(call_expression function: [(identifier) @name (member_expression property: (_) @name)] arguments: (_) @arguments) @call
(new_expression constructor: (_) @name arguments: (_) @arguments) @call
(variable_declarator name: (identifier) @name value: (_) @value) @binding
(variable_declarator name: (identifier) @local)
(assignment_expression left: [(identifier) @name (member_expression property: (_) @name)] right: (_) @value) @binding
(assignment_expression left: (identifier) @wrapped
  right: (call_expression arguments: (arguments (identifier) @_same)) (#eq? @wrapped @_same))
(call_expression function: (_) @_f (#not-match? @_f "^Object[.]\\\\w+$") arguments: (_) @handed)
(new_expression arguments: (_) @handed)
(augmented_assignment_expression left: (identifier) @name) @binding
(update_expression argument: (identifier) @name) @binding
[(for_statement) (for_in_statement) (while_statement) (do_statement)] @loop
(string) @string
((return_statement (_) @result) (#not-match? @result "^(true|false|-?[0-9])$"))
(arrow_function body: (expression) @result)
(yield_expression) @result
(call_expression function: (_) @stdin (#match? @stdin "^(window.)?(prompt|read[lL]ine)$")) @read
(call_expression function: (member_expression property: (_) @stdin @target (#match? @stdin "^question"))) @read
(call_expression function: (member_expression property: (_) @target (#match? @target "^once|on$"))
  arguments: (arguments . (string) @stdin (#match? @stdin "^.(line|data|readable).$"))) @read
(call_expression function: (_) @_f (#match? @_f "readFileSync$")
  arguments: (arguments . (_) @stdin (#match? @stdin "^0$|stdin"))) @read
(call_expression function: (_) @_f (#match? @_f "((read|write|append)File(Sync)?|create(Read|Write)Stream)$")
  arguments: (arguments . (string) @file (#not-match? @file "/dev/std")))
(call_expression function: (_) @_f (#match? @_f "readFileSync$|createReadStream$")
  arguments: (arguments . (string) @input_file))
((string) @stdin (#match? @stdin "/dev/stdin"))
((member_expression) @command_line (#eq? @command_line "process.argv"))
(subscript_expression object: (_) @_v (#eq? @_v "process.argv") index: (_) @argument (#not-match? @argument "^[01]$"))
(call_expression function: (_) @main (#match? @main "^(console.(log|table)|process.stdout.write|alert)$"))
(program [(import_statement) (export_statement)] @module)
(expression_statement [(call_expression function: [(identifier) @name (member_expression property: (_) @name)])
  (new_expression constructor: (_) @name) (await_expression (call_expression function: (_) @name))]) @main
(expression_statement (call_expression
  arguments: (arguments (arrow_function body: (call_expression function: (_) @name))))) @main
"""
_GRAMMAR = Grammar("tree_sitter_javascript", _QUERY, size=";", board=";")
_ERRORS = Errors(
    first=r"^(?P<file>.+):(?P<line>\d+)\n(?:.*\n){1,4}?(?P<message>SyntaxError: .+)",
    missing=r"SyntaxError: (await) is only valid",
    advice="if it is a module, give it the suffix .mjs",
)
_DRIVER = "nqueens_driver.cjs"
_CAN_BE_TRIED = re.compile(r"(?!import|export)\w+_statement|(lexical|variable)_declaration")


def _build(job: Job) -> Built:
    node = building.tool(None, "node", "Node.js")
    code, files = _GRAMMAR.code(job.sources), job.sources.all_files()
    tree = next(each for each in code.trees if each.file == job.entry.file)
    # Node tells a module from a script by its suffix, and we do so by what it holds.
    name = str(
        PurePath(tree.file).with_suffix(".mjs" if tree.nodes("module") or tree.file.endswith(".mjs") else ".cjs")
    )
    if tree.nodes("module"):
        files.setdefault("package.json", b'{"type": "module"}')
    names = {name: tree.file}
    building.build(job, [Recipe({name: tree.code}, [[*node, "--check", f"./{name}"]])], _ERRORS, names)
    files[name] = _serving(job.entry, tree, code, job) if isinstance(job.entry, Function) else tree.code
    folder = building.write_files({**files, _DRIVER: building.template("driver.js.txt")}, job.workspace)
    packages = [each / "node_modules" for each in (job.sources.folder, *job.sources.folder.parents)]
    for found in [each for each in packages if each.is_dir() and not job.workspace.isolation.in_scratch][:1]:
        (folder.parent / "node_modules").symlink_to(found)
    return Built((*node, "--require", str(folder / _DRIVER), str(folder / name)), "run with node", names=names)


def _serving(function: Function, tree: Tree, code: Code, job: Job) -> bytes:
    """The file without its tests and its own use of the function, and a last line that hands it to the driver."""
    owner = (function.owner or "").removesuffix(".prototype")
    holder = f"new {owner}({'given' * function.sizes_instance})" if function.needs_instance else owner
    call = f"holder.{function.name}(given)" if holder else f"{function.name}(given)"
    is_shared = json.dumps(job.options.same_instance and not function.sizes_instance)
    is_in_scope = f"typeof {[*function.owners, function.name][0]} !== 'undefined'"
    create = f"(given) => {holder or 'null'}"
    ending = f"\n;nqueensServe({is_in_scope}, {create}, (holder, given) => {call}, {is_shared});\n"
    # A script for a browser defines a global function by giving it to the window.
    start = b"globalThis.window = globalThis; " * (owner == "window")
    uses = list(_uses(function, tree, code))
    below = [each for each in parts(tree.root) if uses and each.start_byte > uses[0].start_byte and each not in uses]
    at_risk = [each for each in below if _CAN_BE_TRIED.fullmatch(each.type) and not _defines(each, code)]
    return start + _passing_errors(blanked(tree.code, [*tree.nodes("skip"), *uses]), at_risk) + ending.encode()


def _passing_errors(script: bytes, statements: Sequence["Node"]) -> bytes:
    """`const size = solutions[0].length` may fail only because we did not run the search above it."""
    edited = bytearray(script)
    for each in reversed(statements):
        span = slice(each.start_byte, each.end_byte)
        edited[span] = b"try {%s} catch {}" % re.sub(rb"\A(const|let)\b", b"var", edited[span])  # A var outlives it.
    return bytes(edited)


def _defines(statement: "Node", code: Code) -> bool:
    return any(holds(statement, each.node) for each in code.definitions)


def _uses(function: Function, tree: Tree, code: Code) -> Iterator["Node"]:
    """The top-level statements that lead to a call of the function or to an exit, and those that need their results."""
    callers, results = {function.name, "exit"}, set[str]()
    for _ in code.definitions:
        callers |= {each.function.name for each in code.definitions if each.function.calls & callers}

    def within(statement: "Node", nodes: Iterable["Node"]) -> set[str]:
        return {text(node) for node in nodes if holds(statement, node) and not code.holder(node)}

    for statement in parts(tree.root):
        mentioned = within(statement, identifiers(statement))
        leads_on = mentioned & callers and within(statement, tree.nodes("call")) and not _defines(statement, code)
        wraps = function.name in within(statement, tree.nodes("wrapped"))
        if (leads_on and not wraps) or mentioned & results:
            results |= within(statement, tree.nodes("local"))
            yield statement


JAVASCRIPT = Language(
    "JavaScript",
    (".js", ".mjs", ".cjs"),
    _GRAMMAR.outline,
    _build,
    companions=("*.js", "*.mjs", "*.cjs", "*.json"),
    symptoms=Symptoms(
        error=r"^(\w*Error|Error \[\w+\]): |^FATAL ERROR: |^Node\.js v",
        notice=r"^\(node:\d+\) |^\(Use `node --trace",
        out_of_memory=r"JavaScript heap out of memory",
        out_of_stack=r"Maximum call stack size exceeded",
        missing_package=r"Cannot find (?:module|package) '([^']+)'"
        r"|ReferenceError: (document|window|\$|_|Deno|print|require|module|exports) is not defined",
        package_advice="install it with npm, or name a function that does without it as PATH:NAME",
    ),
)
