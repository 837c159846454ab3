"""Java. A method is called by reflection, so the driver is the same for all."""

import codecs
import os
import re
from collections.abc import Mapping
from pathlib import Path, PurePath

from nqueens_conformance.solvers import building
from nqueens_conformance.solvers.building import OUT, Errors, Recipe
from nqueens_conformance.solvers.languages.language import Built, Job, Language, Symptoms
from nqueens_conformance.solvers.languages.syntax import Grammar
from nqueens_conformance.solvers.languages.trees import Tree, blanked
from nqueens_conformance.solvers.outline import Function
from nqueens_conformance.solvers.target import SolverOptions

_QUERY = """
(method_declaration name: (_) @name parameters: (_) @parameters body: (_)) @function @method
(constructor_declaration name: (_) @name parameters: (_) @parameters) @function
(method_declaration (modifiers "static")) @static
(method_declaration (modifiers (marker_annotation) @_test (#match? @_test "Test$"))) @skip
((import_declaration) @skip (#match? @skip "junit"))
(class_declaration name: (_) @name) @owner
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
(string_literal) @string
((field_access) @stdin (#eq? @stdin "System.in"))
(method_invocation object: (_) @_from name: (_) @_m arguments: (_) @_none (#eq? @_none "()")
  (#match? @_m "^(next(Int|Long|Short|Byte|Line)?|readLine|readInt)$") (#not-match? @_from "(?i)rand|^it")) @read
((method_invocation) @pause (#eq? @pause "System.in.read()"))
(array_access array: (identifier) @name index: (_) @argument)
((type_identifier) @file (#match? @file "^File(Reader|Writer|InputStream|OutputStream)?$"))
(package_declaration [(identifier) (scoped_identifier)] @package) @package_line
(program (_ (modifiers "public") name: (identifier) @public))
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
_QUICK_START = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
HEAP_PERCENT = 70
"""The rest of the memory limit is for the runtime itself."""


def _build(job: Job) -> Built:
    (javac,) = building.tool(None, "javac", "a JDK, such as default-jdk-headless")
    entry, sources = job.entry, job.sources
    every = {**sources.beside, **sources.files}
    trees = [_GRAMMAR.parse(name, code.removeprefix(codecs.BOM_UTF8)) for name, code in every.items()]
    places = {tree.file: _place(tree) for tree in trees if tree.file not in sources.files}
    places = {name: place for name, place in places.items() if place not in map(_place, trees[len(sources.beside) :])}
    places |= {tree.file: _place(tree) for tree in trees if tree.file in sources.files}
    trees = [tree for tree in trees if tree.file in places]
    variants = [{places[tree.file]: blanked(tree.code, tree.nodes("skip")) for tree in trees}]
    if not job.outline.programs:
        variants.insert(0, {places[tree.file]: _with_imports(tree) for tree in trees})
    driver = {f"{_DRIVER}.java": building.template("driver.java.txt")} if isinstance(entry, Function) else {}
    libraries = [os.path.abspath(each) for each in os.environ.get("CLASSPATH", "").split(os.pathsep) if each]
    # The compiler finds the other files as it needs them, so one that is unused and broken does no harm.
    command = [
        javac,
        *(f"-J{flag}" for flag in _QUICK_START),
        "-J-Xmx1g",
        "-proc:none",
        "-nowarn",
        "-XDstringConcat=inline",
        "-d",
        OUT,
    ]
    command += ["-sourcepath", ".", "-cp", os.pathsep.join([".", *libraries]), f"./{places[entry.file]}", *driver]
    others = [f"./{places[name]}" for name in sources.files if name != entry.file]
    recipes = [
        Recipe(files | driver, [[*command, *more, "-encoding", encoding]], {"JAVA_TOOL_OPTIONS": ""})
        for files in variants
        for more in ([[], others] if others else [[]])
        for encoding in (["UTF-8"] if all(map(bytes.isascii, files.values())) else ["UTF-8", "ISO-8859-1"])
    ]
    names = {place: name for name, place in places.items()}
    out = building.build(job, recipes, _ERRORS, names)
    java = [str(Path(javac).with_name("java")), "-cp", os.pathsep.join([str(out), *libraries])]
    owner = ".".join([*PurePath(places[entry.file]).parent.parts, (entry.owner or "").replace(".", "$")])
    if isinstance(entry, Function):
        java += [f"-Dnqueens.shared={job.options.same_instance}", _DRIVER]
        owner += f"#{entry.name}"
    frames = {PurePath(place).name: PurePath(name).name for place, name in names.items()}
    return Built((*java, owner), "built with javac", names=frames)


def _place(tree: Tree) -> str:
    """Where the compiler expects a file: in its package's folder, and named for its public class."""
    folders = [part for package in tree.texts("package")[:1] for part in re.findall(r"[\w$]+", package)]
    return "/".join([*folders, [*tree.texts("public"), PurePath(tree.file).stem][0] + ".java"])


def _with_imports(tree: Tree) -> bytes:
    """They go on a line that is already there, so that each line keeps its number."""
    start = max((line.end_byte for line in tree.nodes("package_line")), default=0)
    code = blanked(tree.code, tree.nodes("skip"))
    return code[:start] + _JUDGES_IMPORTS + code[start:]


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
        missing_argument=r"Index 0 out of bounds for length 0",
        missing_package=r"NoClassDefFoundError: ([\w/$]+)$|java\.(awt)\.HeadlessException|(libawt_xawt)"
        r"|Error: (Main method) (?:not found|is not static)",
        package_advice="put it on CLASSPATH, or name a method that does without it as PATH:NAME",
    ),
)
