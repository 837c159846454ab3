"""What a program is given as its arguments and on standard input, and where that is only a guess."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nqueens_conformance.solvers.command import SIZE
from nqueens_conformance.solvers.outline import Program, Read, is_size_name, may_name_size

FIRST_CHOICE = "1"
"""It picks the first item of a menu, and is also a count of one case."""
MOST_PAUSES = 80_000
"""More than there are boards at the top of the climb."""
MOST_WORDS = 4
"""So many of the words in a loop are tried as replies to its question."""
READS_MORE = "the program reads more than it was given; name its function as PATH:NAME, or give a command"
FILE_GUESS = "the program opens a file, which may hold its input or its answer; give a command that sees to that"
_YES_OR_NO = re.compile(r"(?i)\by(es)?\s*(/|or)\s*no?\b")
_ASKS_FOR_SIZE = re.compile(r"(?i)\b(?:(?:number|no\.?) of|how many) queens|\bboard size|\bsize of (?:the )?\w*board")
_NO_AND_YES = ("n", "N", "no", "No", "NO"), ("y", "Y", "yes", "Yes", "YES")
_USUAL_REPLIES = ("0", "n", "y", "no", "yes")
_EXIT_CHOICE = re.compile(r"(?i)\b(\w)[.):\]\s-]+(?:to |for )?(?:exit|quit)\b(?!\s*\()")


class GoOn(NamedTuple):
    """The replies to a question such as "Again?"."""

    no: str
    yes: str


def arguments(program: Program, choice: str | None = None) -> list[str]:
    """A `choice` is given for each argument after n. Not every way to read one shows in the source."""
    if program.option:
        return [program.option, SIZE]
    further = [choice] * max(1, program.arguments - 1) if choice else []
    return [SIZE, *further] if program.arguments else []


def has_choices(program: Program, typed: str) -> bool:
    """Whether it takes an argument after n, or its standard input holds a choice that we made."""
    has_menu = FIRST_CHOICE in typed.split() and not counts_cases(program)
    return has_menu or (program.arguments > 1 and not program.option)


def with_choice(typed: str, choice: str | None) -> str:
    """Standard input with another choice in place of our first."""
    return re.sub(rf"(?m)^{FIRST_CHOICE}$", choice, typed, count=1) if choice else typed


def standard_input(program: Program, code: str, sizes: Sequence[str], go_on: GoOn | None = None) -> str:
    """A line for each read: n, the first choice of a menu, and whatever ends the program after one answer.

    `code` is the source, whose prompts show how it is ended. A program that reads nothing gets n too.
    Only one that `may_answer_queries` may be given other `sizes`.
    """
    size, exits = _size_read(program), _exit_choices(program, code)
    replies = go_on or _likeliest_replies(program, code)
    if _reads_beside_size(program):
        lines = [*_replies(program.reads, replies.yes), *exits]
    elif not size:
        lines = [*sizes, *[""] * len(program.reads)]
    elif exits and _is_menu_of_sizes(program):
        lines = [*(line for each in sizes for line in (FIRST_CHOICE, each)), *exits]
    else:
        lines = _around_sizes(program, size, sizes, replies, exits)
    return "".join(f"{line}\n" for line in lines) + _pauses(program)


def _around_sizes(program: Program, size: Read, sizes: Sequence[str], go_on: GoOn, exits: list[str]) -> list[str]:
    """In a loop, a question after n is whether to go on. After the loop, it is whether to show the boards."""
    index = program.reads.index(size)
    before, after = program.reads[:index], program.reads[index + 1 :]
    in_loop = [read for read in after if read.is_repeated]
    return [
        *_replies(before, str(len(sizes))),  # The count of cases, or else the first choice.
        *(line for each in sizes[:-1] for line in [each, *_replies(in_loop, go_on.yes)]),
        *sizes[-1:],
        *_replies(in_loop, go_on.no),
        *_ending(program, size, exits),
        *_replies([read for read in after if not read.is_repeated], go_on.yes),
    ]


def possible_replies(program: Program, code: str) -> list[str]:
    """To the question of a program that `asks_whether_to_go_on`, from the likeliest."""
    if not asks_whether_to_go_on(program):
        return []
    words = _values(program)[-1].words[:MOST_WORDS]
    return list(dict.fromkeys([*_likeliest_replies(program, code), *words, *_USUAL_REPLIES]))


def _likeliest_replies(program: Program, code: str) -> GoOn:
    """Each of "no" and "yes" is the first of its usual forms that stands in the source in quotes."""
    if not _YES_OR_NO.search(code):
        return GoOn([FIRST_CHOICE, *_exit_choices(program, code)][-1], FIRST_CHOICE)
    quoted = set(re.findall(r"""(?=["'](\w+)["'])""", code))
    return GoOn(*(min(forms, key=lambda form: form not in quoted) for forms in _NO_AND_YES))


def _pauses(program: Program) -> str:
    """It may wait for Enter after each board. A loop that reads values must still come to the end of its input."""
    waits = any(read.is_pause and (read.is_repeated or read.is_indirect) for read in program.reads)
    return "\n" * MOST_PAUSES * (waits and not any(read.is_repeated for read in _values(program)))


def choices(program: Program) -> str | None:
    """The input of a program that reads only a menu, in a loop that a later choice leaves. None for any other."""
    match _values(program):
        case [Read(str(name), sentinel=None, exit_choice=str(key))] if not (program.arguments or may_name_size(name)):
            return None if key in ("0", FIRST_CHOICE) else FIRST_CHOICE + "\n" * len(program.reads) + f"{key}\n"
    return None


def size_files(program: Program) -> list[str]:
    """The files in its working directory from which it may take n, if it has no other way to get it."""
    names = (name.removeprefix("./") for name in program.input_files if not reads_a_value(program))
    return [name for name in dict.fromkeys(names) if "/" not in name]


def reads_a_value(program: Program) -> bool:
    return bool(program.arguments or _values(program))


def reads_only_arguments(program: Program) -> bool:
    return not _values(program)


def reads_something_else(program: Program) -> bool:
    """Whether what it reads has a name, such as `index`, that cannot be a size's."""
    return any(read.target and not may_name_size(read.target) for read in _values(program))


def asks_for_n_again(program: Program) -> bool:
    """Whether it goes on to another size once it has answered, so that the end of its input cuts nothing short."""
    size = _size_read(program)
    waits_between = any(read.is_pause and read.is_repeated for read in program.reads)
    return bool(size and size.is_repeated and not waits_between and may_name_size(size.target or ""))


def may_ask_for_ever(program: Program) -> bool:
    """Whether it reads a value in a loop that no count of cases ends."""
    repeated = [read for read in program.reads if read.is_repeated and read.target]
    return len(repeated) > counts_cases(program)


def counts_cases(program: Program) -> bool:
    return any(read.counts_cases for read in program.reads)


def may_answer_queries(program: Program, code: str) -> bool:
    """Whether all that it reads may be one size after another, perhaps with a count, a menu or a question for more."""
    values = _values(program)
    reads_on = len(values) <= 1 and all(read.is_repeated or read.is_indirect for read in values)
    has_menu = _is_menu_of_sizes(program) and bool(_exit_choices(program, code))
    return (reads_on or has_menu or asks_whether_to_go_on(program)) and not (program.arguments or program.opens_files)


def _is_menu_of_sizes(program: Program) -> bool:
    """Whether its loop reads a choice and then n, and it reads nothing else."""
    reads = list(program.reads)
    is_loop = len(reads) == 2 and reads == _values(program) and all(read.is_repeated for read in reads)
    return is_loop and reads[1] is _size_read(program)


def asks_whether_to_go_on(program: Program) -> bool:
    """Whether its loop reads n and then the reply to a question or two."""
    values = _values(program)
    return len(values) in (2, 3) and values[0] is _size_read(program) and all(read.is_repeated for read in values)


def reads_only_n_and_reply(program: Program) -> bool:
    return len(_values(program)) == 2


def surely_answers_queries(program: Program) -> bool:
    """A helper that reads n may also read the answer to a question."""
    is_only_read = len(_values(program)) == 1 and not any(read.is_indirect for read in program.reads)
    return asks_for_n_again(program) and is_only_read


def may_miss_n(program: Program) -> bool:
    """Whether n may belong elsewhere than we put it: after a count of cases or another option, or among other text."""
    may_count_cases = program.has_loop and any(read.is_indirect for read in _values(program))
    return bool(program.option or may_count_cases or program.parses_input or _has_other_argument(program))


def guess_about_input(program: Program, given: int) -> str | None:
    """`given` is how many values are meant for it."""
    reads_more = len(_values(program)) > given and not (given and _asks_only_for_sizes(program))
    reads_both = _reads_beside_size(program) or (_values(program) and _has_other_argument(program))
    if reads_more or reads_both or program.arguments > given:
        return READS_MORE
    return FILE_GUESS if program.opens_files and not given else None


def guess_about_board(program: Program) -> str | None:
    if program.arguments or any(is_size_name(read.target or "") for read in program.reads):
        return "the program asks for a size, but gets only the rows of a board; give a command that passes {n} too"
    return None


def guess_about_meaning(program: Program) -> str | None:
    """For a program that has a size of its own: it may read something else, such as the square of the first queen."""
    targets = [program.argument_target, *(read.target or "" for read in _values(program))]
    prompts = [prompt for read in _values(program) for prompt in read.prompts[-1:]]
    if not any(map(is_size_name, targets)) and not any(map(_ASKS_FOR_SIZE.search, prompts)):
        return "what the program reads was taken for n; if it is not, name its function as PATH:NAME, or give a command"
    return None


def _reads_beside_size(program: Program) -> bool:
    """Whether its argument is n, and all that it reads has names such as `algorithm`, which cannot be a size's."""
    are_others = [bool(read.target) and not may_name_size(read.target or "") for read in _values(program)]
    return is_size_name(program.argument_target) and bool(are_others) and all(are_others)


def _has_other_argument(program: Program) -> bool:
    """Whether its argument has a name, such as `limit`, that cannot be a size's."""
    return bool(program.argument_target) and not may_name_size(program.argument_target)


def _asks_only_for_sizes(program: Program) -> bool:
    """Whether it asks for the size of the board and for the number of queens, which are both n."""
    names = [read.target or "" for read in _values(program) if _is_for_size(read) and not read.is_repeated]
    return len(names) == len(_values(program)) == 2 and sum("queen" in name.lower() for name in names) == 1


def _exit_choices(program: Program, code: str) -> list[str]:
    """What the code of a menu's loop leaves on, or else what its text offers for that. The list has at most one."""
    coded = [read.exit_choice for read in _values(program) if read.exit_choice and read is not _size_read(program)]
    return coded[:1] or _EXIT_CHOICE.findall(re.sub(r"\\[nt]", " ", code))[-1:]


def _ending(program: Program, size: Read, exits: list[str]) -> list[str]:
    """What ends its loop, if anything does: a choice of its menu, or a value in place of n."""
    values = _values(program)
    if not values[-1].is_repeated:  # The loop only asks again for a size that it refuses.
        return []
    has_menu = sum(read.is_repeated for read in values) > 1
    return exits * has_menu or list(filter(None, [size.sentinel]))


def _replies(reads: Sequence[Read], last_choice: str) -> list[str]:
    """`last_choice` answers the last question. A program may ask for both the queens and the size of the board."""
    last = next((read for read in reversed(reads) if not read.is_pause), None)
    choices = (last_choice if read is last else FIRST_CHOICE for read in reads)
    return [
        "" if read.is_pause else SIZE if _is_for_size(read) else choice
        for read, choice in zip(reads, choices, strict=True)
    ]


def _is_for_size(read: Read) -> bool:
    return is_size_name(read.target or "") and not read.counts_cases


def _size_read(program: Program) -> Read | None:
    """The first that is named for a size, or else the first of all."""
    return min(_values(program), key=lambda read: not _is_for_size(read), default=None)


def _values(program: Program) -> list[Read]:
    return [read for read in program.reads if not read.is_pause and not read.counts_cases]
