"""C."""

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers import building
from nqueens_conformance.solvers.languages import c_family
from nqueens_conformance.solvers.languages.grammar import Grammar
from nqueens_conformance.solvers.languages.language import Built, Job, Language, Symptoms
from nqueens_conformance.solvers.outline import Function

_OTHER_DIALECTS = (
    ("-std=gnu17", "-fcommon", "-fgnu89-inline", "-fpermissive", "-Wno-implicit"),  # As older compilers read it.
    ("-std=gnu2x", "-include", "stdbool.h"),  # As newer ones do.
    ("-std=c99",),  # Without the names that POSIX takes, such as getline.
)


def _build(job: Job) -> Built:
    compiler = [*building.tool("CC", "cc", "gcc or clang"), *building.flags("CPPFLAGS", "CFLAGS")]
    driver = _driver(job.entry, job) if isinstance(job.entry, Function) else b""
    return c_family.build(job, compiler, ".c", [["-DNQUEENS_JUDGE"] * bool(driver), *_OTHER_DIALECTS], driver)


def _driver(function: Function, job: Job) -> bytes:
    lists_boards = len(function.parameters) == 3
    if function.returns.count("*") != 3 * lists_boards:
        raise UsageError(f"cannot tell how long the array is that {function} returns: give it a main program")
    given = "nqueens_n, &nqueens_count, &nqueens_heights" if lists_boards else "nqueens_n" * bool(function.parameters)
    call = f"{function.name}({'nqueens_rows, ' * job.options.takes_board}{given})"
    answer = "BOARDS" if lists_boards else "NOTHING" if function.returns.endswith("void") else "NUMBER"
    return building.template("driver.c.txt", file=function.file, answer=f"NQUEENS_{answer}({call})")


C = Language(
    "C",
    (".c",),
    Grammar(
        "tree_sitter_c",
        c_family.QUERY,
        size=rf"{c_family.INTEGER};(int\*;int\*\*;)?",
        board=rf"(const)?char\*(\*|\[\]);{c_family.INTEGER};",
        procedure=r"(void|bool)$",
    ).outline,
    _build,
    companions=("*.h", "*.c"),
    has_checked_build=True,
    environment=lambda _options: {
        "ASAN_OPTIONS": "detect_leaks=0:abort_on_error=1:handle_abort=1:alloc_dealloc_mismatch=0"
        ":new_delete_type_mismatch=0:allocator_may_return_null=1:print_legend=0:verify_asan_link_order=0",
        "UBSAN_OPTIONS": "abort_on_error=1",
    },
    symptoms=Symptoms(
        notice=r"DEADLYSIGNAL|^=+$",
        error=r"ERROR: (?P<what>\w+Sanitizer: [\w-]+)|: runtime error: "
        r"|^terminate called|Assertion .* failed|^Error: attempt to",
        out_of_bounds=r"runtime error: (index \S+ out of bounds.*)"
        r"|AddressSanitizer: ([\w-]+-(?:buffer-(?:over|under)flow|use-after-\w+)|heap-use-after-free)"
        r"|^Error: (attempt to (?:subscript|access an element in an empty|dereference)[^.]*)",
        undefined=r"runtime error: execution (reached the end of a value-returning function.*)",
        out_of_memory=r"std::bad_alloc",
        out_of_stack=r"Sanitizer: stack-overflow",
    ),
)
