"""What a language reports of a source, in terms that are the same for every language."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

_SIZE_NAME = re.compile(r"(?i)_*(n+|num|number|(?!.*(pop|gen|cell|font|tile|buf|window)).*(size|queen|dim).*)")
SIZE_OPTION = r"--?(?:n|N|size|queens)"
"""A string that shows which option n follows, in a program that picks its own command line apart."""
USUAL_SIZES = range(4, 21)
LONGEST_SWEEP = 32
"""A loop whose end cannot be told is taken to run through so many sizes, and none through more."""


def is_size_name(name: str) -> bool:
    """Whether a variable's name suggests the size of the board, as "n", "BOARD_SIZE" and "numQueens" do."""
    return bool(_SIZE_NAME.fullmatch(name))


def may_name_size(name: str) -> bool:
    """A single letter says nothing against it."""
    return is_size_name(name) or len(name) == 1


def plain_name(name: str) -> str:
    """Without case or underscores, in which languages differ."""
    return name.replace("_", "").lower()


def _sentinel_of(variable: str, loop: str) -> str | None:
    """The value that ends a loop of reads: "0" for `while (cin >> n && n)`, and "-1" for `if n == -1: break`."""
    name = re.escape(variable)
    operand = rf"(\b{name}|\({name}\s*:?=[^;\n]*\))\s*"
    tests = {
        "0": rf"(&&|!)\s*{name}\s*\)|\bwhile\s*\(.*\),\s*{name}\s*\)|{operand}([=!<]=\s*0|<\s*1|>\s*0)\b",
        "-1": rf"{operand}([=!]=\s*-1|<\s*0)\b",
    }
    return next((value for value, test in tests.items() if re.search(test, loop)), None)


def _exit_choice_of(variable: str, loop: str) -> str | None:
    """The choice that leaves a menu: "3" for `while (choice != 3)`, and for `case '3': exit(0)`."""
    name, key = re.escape(variable), r"""['"]?(\w)['"]?"""
    leaves = r"[\s){:]*(?:(?:[\w.:]*print|puts|cout)[^;\n]*[;\n]\s*)*(?:return|[\w.]*exit"
    tests = (
        rf"while\s*\(?{name}\s*!==?\s*{key}\s*[):]",
        rf"\b{name}\s*===?\s*{key}{leaves}|break)\b",
        rf"(?s)switch\W*{name}\b.*?\bcase\s*{key}{leaves})\b",
    )
    return next((found[1] for test in tests if (found := re.search(test, loop))), None)


def _words_beside(variable: str, loop: str) -> tuple[str, ...]:
    """The literals in the statements that name a variable: "y" for `while (tolower(reply) == 'y')`."""
    statements = (each for each in re.split(r"[;{}\n]", loop) if re.search(rf"\b{re.escape(variable)}\b", each))
    found = re.findall(r"""["'](\w+)["']|[=!]=\s*(\d+)""", "\n".join(statements))
    return tuple(dict.fromkeys(word or number for word, number in found))


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str = ""
    """As the source writes it."""


@dataclass(frozen=True)
class Function:
    name: str
    owner: str | None = None
    """The class, type or namespace that holds it."""
    file: str = ""
    takes_size: bool = False
    """It can be called with n alone."""
    takes_board: bool = False
    """It can be called with the rows of a board alone."""
    calls: frozenset[str] = frozenset()
    """The bare names of what it calls or mentions, its inner functions included. It holds its own if it recurses."""
    sets: frozenset[str] = frozenset()
    """The fields and global variables to which it gives a value."""
    parameters: tuple[Parameter, ...] = ()
    returns: str = ""
    returned_names: tuple[str, ...] = ()
    """The variables that it returns as a tuple, with "" for any other item."""
    needs_instance: bool = False
    sizes_instance: bool = False
    """It takes nothing, and n goes to the constructor of its class."""
    is_procedure: bool = False
    """Its type or its body shows that it returns nothing, or only whether it succeeded."""
    holds_recursion: bool = False
    """One of its inner functions calls itself."""

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name

    @property
    def owners(self) -> list[str]:
        """From the outermost."""
        return self.owner.split(".") if self.owner else []


@dataclass(frozen=True)
class Read:
    """A place where a program reads standard input."""

    target: str | None
    """The variable that gets what is read, or "" if it has no name. None if it is dropped, as after "press Enter"."""
    is_repeated: bool = False
    """It stands in a loop."""
    counts_cases: bool = False
    """What it reads is how often a loop with another read runs."""
    sentinel: str | None = None
    """Its loop ends when it reads this."""
    is_indirect: bool = False
    """It takes the whole input, or stands in a helper, so it does not show how many values the program wants."""
    exit_choice: str | None = None
    """If it is a menu's, the choice that ends its loop."""
    words: tuple[str, ...] = ()
    """What its loop may compare it with."""
    prompts: tuple[str, ...] = ()
    """The literal texts that its function prints before it, with their escapes as written."""

    @property
    def is_pause(self) -> bool:
        return self.target is None

    def within(self, loop: str) -> "Read":
        """The same read, with what the code of its loop shows of how that ends."""
        read = replace(self, words=_words_beside(self.target or "", loop))
        if not self.target:
            return read
        return replace(read, sentinel=_sentinel_of(self.target, loop), exit_choice=_exit_choice_of(self.target, loop))


def distinct_reads(reads: Iterable[Read]) -> tuple[Read, ...]:
    """A loop that asks for n again, until it likes it, asks no second question."""
    kept: list[Read] = []
    for read in reads:
        if kept and read.is_repeated and read.target == kept[-1].target and is_size_name(read.target or ""):
            kept.pop()
        kept.append(read)
    return tuple(kept)


@dataclass(frozen=True)
class Call:
    """A program passes a fixed number, as a literal or a constant, to a function or a class."""

    name: str
    """The bare name of what is called."""
    number: int
    is_swept: bool = False
    """The number is one of those that a loop runs through."""
    has_more: bool = False
    """Something else is passed with it."""


@dataclass(frozen=True)
class Program:
    """A main program: `main`, or the statements of a script that do more than define things."""

    file: str
    owner: str | None = None
    """The class that holds `main`."""
    arguments: int = 0
    """How many command-line arguments it reads. It is 1 where that cannot be told."""
    argument_target: str = ""
    """The variable that gets the argument, if it has a name."""
    option: str | None = None
    """The option that n must follow, such as "--size", if it is not given bare."""
    reads: tuple[Read, ...] = ()
    """In the order in which they run, and only those that the program can reach."""
    calls: tuple[Call, ...] = ()
    mentions: frozenset[str] = frozenset()
    """The bare names that its own statements call, read or assign to anew."""
    shows: frozenset[str] = frozenset()
    """Those of them that it only prints."""
    sets: frozenset[str] = frozenset()
    """The variables outside `main` to which it gives a value."""
    has_loop: bool = False
    """Its own statements hold one."""
    mentions_input: bool = False
    """The source names standard input, so it may read in a way that is not among `reads`."""
    parses_input: bool = False
    """It may take its input apart, as it must to read "n=8", "8 8" or "count 8"."""
    opens_files: bool = False
    input_files: tuple[str, ...] = ()
    """The names that it spells out of files that it opens to read."""
    may_draw: bool = False
    """It uses a package that may show its answer as a picture."""
    reads_environment: bool = False
    has_status: bool = True
    """False for a `void main` in C or C++, whose exit status means nothing."""


@dataclass(frozen=True)
class Constant:
    """A name that is given one whole number and no other value, and is used for more than the length of arrays."""

    name: str
    value: int
    file: str
    span: tuple[int, int]
    """Where the number stands in the file's bytes."""
    is_global: bool = True


@dataclass(frozen=True)
class Outline:
    functions: tuple[Function, ...] = ()
    """Those that can be reached from outside: no inner functions, no tests, and no `main` that starts a program."""
    programs: tuple[Program, ...] = ()
    """A file may hold several."""
    constants: tuple[Constant, ...] = ()
    variables: frozenset[str] = frozenset()
    """Those that are declared outside all functions, in classes too."""
    numbers: tuple[int, ...] = ()
    """The whole numbers that it spells out, each as often as it does."""
    called_elsewhere: frozenset[str] = frozenset()
    """The bare names that are called in definitions which are not among `functions`, such as one with no name."""
    handed_over: frozenset[str] = frozenset()
    """The bare names that are given to a call outside all functions, as in `module.exports = memoize(solve)`."""
    bases: frozenset[str] = frozenset()
    """The classes that others extend, where `functions` does not list what those inherit."""
    mentions_input: bool = False
    """It names standard input, or a function that reads it."""
    is_broken: bool = False
    """It has a syntax error, so parts of it may be missing here."""
    guess: str | None = None
    """What had to be assumed in order to read it."""

    @property
    def commonest_numbers(self) -> tuple[int, ...]:
        """Of those that could be a size. Where nothing names a program's size, it is likely to be this."""
        counts = Counter(number for number in self.numbers if number in USUAL_SIZES).most_common()
        commonest = [number for number, count in counts if count == counts[0][1]]
        # Beside an even size, the number below it is the last index.
        return tuple(number for number in commonest if not (number % 2 and number + 1 in commonest))
