"""Java. A method is called by reflection, so the driver is the same for all."""

import codecs
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path, PurePath

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers import building
from nqueens_conformance.solvers.building import OUT, Errors, Recipe
from nqueens_conformance.solvers.languages.grammar import Grammar
from nqueens_conformance.solvers.languages.language import Built, Job, Language, Symptoms
from nqueens_conformance.solvers.languages.trees import Tree, blanked, names_in
from nqueens_conformance.solvers.outline import Function
from nqueens_conformance.solvers.target import SolverOptions

_QUERY = """
(method_declaration name: (_) @name parameters: (_) @parameters body: (_)) @function @method
(constructor_declaration name: (_) @name parameters: (_) @parameters) @function
(method_declaration (modifiers "static")) @static
(method_declaration (modifiers (marker_annotation) @_test (#match? @_test "Test$"))) @skip
((import_declaration) @skip (#match? @skip "junit"))
(class_declaration name: (_) @name) @owner
(superclass (type_identifier) @base)
(interface_declaration name: (_) @name) @owner
(enum_declaration name: (_) @name) @owner
(record_declaration name: (_) @name) @owner
(method_invocation name: (_) @name arguments: (_) @arguments) @call
(object_creation_expression type: (_) @name arguments: (_) @arguments) @call
(variable_declarator name: (_) @name value: (_) @value) @binding
(variable_declarator name: (_) @local)
(assignment_expression left: [(identifier) @name (field_access field: (_) @name)] right: (_) @value) @binding
(update_expression (identifier) @name) @binding
[(for_statement) (enhanced_for_statement) (while_statement) (do_statement)] @loop
((return_statement) @result (#not-match? @result "^return +-?[0-9];?$"))
(string_literal) @string
((field_access) @stdin (#eq? @stdin "System.in"))
(method_invocation object: (_) @_from name: (_) @name arguments: (_) @_none (#eq? @_none "()")
  (#match? @name "^(next(Int|Long|Short|Byte|Line)?|readLine|readInt)$") (#not-match? @_from "(?i)rand|^it")) @read
((method_invocation) @pause (#eq? @pause "System.in.read()"))
(array_access array: (identifier) @name index: (_) @argument)
((type_identifier) @file (#match? @file "^File(Reader|Writer|InputStream|OutputStream)?$"))
(method_invocation object: (identifier) @file (#eq? @file "Files"))
(object_creation_expression type: (_) @_type (#match? @_type "File(Reader|InputStream)$")
  arguments: (argument_list . (string_literal) @input_file))
(object_creation_expression type: (_) @_type (#match? @_type "(Scanner|FileReader|FileInputStream)$")
  arguments: (argument_list . (object_creation_expression arguments: (argument_list . (string_literal) @input_file .))))
(package_declaration [(identifier) (scoped_identifier)] @package) @package_line
(program (_ (modifiers "public") name: (identifier) @public))
(argument_list) @handed
(program (method_declaration name: (_) @loose_main (#eq? @loose_main "main")))
"""
_GRAMMAR = Grammar(
    "tree_sitter_java",
    _QUERY,
    size=r"(final)?(int|long|short|byte|Integer|Long);",
    board=r"(final)?(String\[\]|List<String>|char\[\]\[\]);",
    procedure=r"(void|boolean)$",
)
_ERRORS = Errors(
    first=r"^(?P<file>[^:\n]+):(?P<line>\d+): error: (?P<message>.+)",
    missing=r"error: (package \S+) does not exist\n\s*import |symbol: +(method (?:remove|get|add)(?:First|Last))\("
    r"|symbol: +variable (Std(?:In|Out|Draw))$",
    advice="install it or a newer JDK, or give the folder that holds it; CLASSPATH is passed on",
)
_DRIVER = "NQueensDriver"
_JUDGES_IMPORTS = b"import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "
_QUICK_START = ("-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-XDstringConcat=inline")
_COMPILER_FLAGS = (*_QUICK_START, "-J-Xmx1g", "-proc:none", "-nowarn", "-d", OUT, "-sourcepath", ".")
HEAP_PERCENT = 70
"""The rest of the memory limit is for the runtime itself."""


def _build(job: Job) -> Built:
    (javac,) = building.tool(None, "javac", "a JDK, such as default-jdk-headless")
    entry, sources = job.entry, job.sources
    parsed = [_GRAMMAR.parse(name, code.removeprefix(codecs.BOM_UTF8)) for name, code in sources.all_files().items()]
    trees = _by_place(parsed, entry.file)
    names = {place: tree.file for place, tree in trees.items()}
    first = next(place for place, name in names.items() if name == entry.file)
    libraries = [os.path.abspath(each) for each in os.environ.get("CLASSPATH", "").split(os.pathsep) if each]
    command = [javac, *_COMPILER_FLAGS, "-cp", os.pathsep.join([".", *libraries]), f"./{first}"]
    if trees[first].nodes("loose_main") and not trees[first].root.has_error:
        raise UsageError(f"{entry.file} has its main method in no class, as JDK 25 allows: give a command that runs it")
    out = building.build(job, list(_recipes(command, trees, job)), _ERRORS, names)
    java = [str(Path(javac).with_name("java")), "-cp", os.pathsep.join([str(out), *libraries])]
    owner = ".".join([*PurePath(first).parent.parts, (entry.owner or "").replace(".", "$")])
    if isinstance(entry, Function):
        java += [f"-Dnqueens.shared={job.options.same_instance}", _DRIVER]
        owner += f"#{entry.name}"
    frames = {PurePath(place).name: PurePath(name).name for place, name in names.items()}
    return Built((*java, owner), "built with javac", names=frames)


def _recipes(command: list[str], trees: Mapping[str, Tree], job: Job) -> Iterator[Recipe]:
    """At first the compiler finds other files as it needs them, so one that is unused and broken does no harm."""
    driver = {f"{_DRIVER}.java": building.template("driver.java.txt")} if isinstance(job.entry, Function) else {}
    every_file = [f"./{place}" for place, tree in trees.items() if tree.file in job.sources.files]
    is_ascii = all(tree.code.isascii() for tree in trees.values())
    for imports, named, encoding in product(
        [b""] if job.outline.programs else [_JUDGES_IMPORTS, b""],
        [[], every_file] if len(every_file) > 1 else [[]],
        ["UTF-8"] if is_ascii else ["UTF-8", "ISO-8859-1"],
    ):
        files = {place: _prepared(tree, imports) for place, tree in trees.items()}
        yield Recipe(files | driver, [[*command, *driver, *named, "-encoding", encoding]], {"JAVA_TOOL_OPTIONS": ""})


def _by_place(trees: Sequence[Tree], entry: str) -> dict[str, Tree]:
    """Where an old copy declares a class too, take the file that the compiler would find from the entry's."""

    def fitness(tree: Tree) -> tuple[bool, ...]:
        path = PurePath(tree.file)
        return tree.file == entry, path.name == PurePath(_place(tree)).name, path.parent == PurePath(entry).parent

    chosen = {_place(tree): tree for tree in sorted(trees, key=fitness)}
    own = chosen[_place(next(tree for tree in trees if tree.file == entry))]
    for tree in trees:
        name, rival = PurePath(_place(tree)).stem, chosen[_place(tree)]
        if fitness(tree) == fitness(rival) and tree.code != rival.code and name in names_in(own.root):
            raise UsageError(f"{tree.file} and {rival.file} both declare the class {name}: remove one")
    return chosen


def _place(tree: Tree) -> str:
    """Where the compiler expects a file: in its package's folder, and named for its public class."""
    folders = [part for package in tree.texts("package")[:1] for part in re.findall(r"[\w$]+", package)]
    return "/".join([*folders, [*tree.texts("public"), PurePath(tree.file).stem][0] + ".java"])


def _prepared(tree: Tree, imports: bytes) -> bytes:
    """The code without its tests, and with these imports. Each line keeps its number."""
    start = max((line.end_byte for line in tree.nodes("package_line")), default=0)
    code = blanked(tree.code, tree.nodes("skip"))
    return code[:start] + imports + code[start:]


def _environment(options: SolverOptions) -> Mapping[str, str]:
    """Left alone, a JVM sizes its heap by the host's memory, and prints "?" for a queen under the C locale."""
    ours = f"-XX:MaxRAM={options.memory_bytes} -XX:MaxRAMPercentage={HEAP_PERCENT} -XX:-UsePerfData"
    encodings = " ".join(f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr"))
    return {"JAVA_TOOL_OPTIONS": f"{ours} {encodings} {os.environ.get('JAVA_TOOL_OPTIONS', '')}".strip()}


JAVA = Language(
    "Java",
    (".java",),
    _GRAMMAR.outline,
    _build,
    companions=("*.java",),
    environment=_environment,
    symptoms=Symptoms(
        error=r"^Exception in thread \".*?\" (?P<what>.*)|^Error: .*\bclass\b|^Error occurred during init",
        notice=r"^(NOTE: )?Picked up \w+_OPTIONS",
        end_of_input=r"NoSuchElementException.*\n\s+at \S*java\.util\.Scanner|NumberFormatException: .*null",
        out_of_memory=r"java\.lang\.OutOfMemoryError",
        out_of_stack=r"java\.lang\.StackOverflowError",
        missing_argument=r"Index 0 out of bounds for length 0",
        missing_package=r"NoClassDefFoundError: ([\w/$]+)$|java\.(awt)\.HeadlessException|(libawt_xawt)"
        r"|java\.io\.(Console)\..*null"
        r"|Error: (Main method) (?:not found|is not static)",
        package_advice="put it on CLASSPATH, or name a method that does without it as PATH:NAME",
    ),
)
