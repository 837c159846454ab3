"""Compare two lists of boards of one size. Messages are worded from the side of `actual`."""

from collections.abc import Iterator

import numpy as np

from nqueens_conformance.checks.evidence import counted, draw, flaw_of, spell_board, such_boards
from nqueens_conformance.comparison.result import Observation, Topic
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.answer import BadBoard, Listing
from nqueens_conformance.problem.boards import Board, Keys, board_of, chunks, is_among, times_among
from nqueens_conformance.problem.quoting import EXCERPT_LINES
from nqueens_conformance.verdict.report import Drawing

EXAMPLES = 3
_ORDER_HINT = "if the order does not matter, pass --ignore-order"


def malformed_examples(listing: Listing) -> list[BadBoard]:
    """The first few malformed boards. They have no keys, so these are all that is known of them."""
    return [example for example in listing.examples if example.flaw]


def compare_malformed(expected: Listing, actual: Listing, is_one_notation: bool) -> Iterator[Observation]:
    """Malformed boards are the same only if both sides have as many, and all are quoted in full and alike."""
    sides = {"actual": actual, "expected": expected}
    examples = {role: malformed_examples(side) for role, side in sides.items()}
    lines = tuple(f"{role}: {line}" for role in sides for bad in examples[role][:1] for line in bad.lines)
    are_alike = is_one_notation and _is_quoted(expected) and examples["expected"] == examples["actual"]
    if expected.malformed != actual.malformed:
        role = max(sides, key=lambda role: sides[role].malformed)
        message = f"actual has {counted(actual.malformed, 'malformed board')}, and expected {expected.malformed}"
        message += "; " + flaw_of(examples[role][0], f" of {role}")
        yield Observation(Topic.MALFORMED, message, excerpt=lines)
    elif expected.malformed and not are_alike:
        message = f"each side has {counted(actual.malformed, 'malformed board')}, which cannot be compared by meaning"
        yield Observation(Topic.DOUBT, message, excerpt=lines, hint="compare the bytes with --exact")


def only_in(listing: Listing, other: Listing, n: int, topic: Topic) -> Iterator[Observation]:
    """The boards that `other` lacks, as missing or extra ones."""
    keys = _distinct(_absent(listing.keys, other.keys))
    if not len(keys):
        return
    boards = [board_of(keys, index, n) for index in range(min(len(keys), EXAMPLES))]
    examples = ", ".join(map(spell_board, boards)) + ", …" * (len(keys) > EXAMPLES)
    role = "expected" if topic is Topic.MISSING else "actual"
    caption = f"{_name(listing, keys[:1])} of {role}"
    yield Observation(topic, f"{counted(len(keys), f'{topic} board')}: {examples}", _drawn(n, (boards[0], caption)))


def repeated_in(listing: Listing, other: Listing, n: int, role: str, other_role: str) -> Iterator[Observation]:
    """The boards that both sides list, and this one more often."""
    keys = _repeats(listing.keys)
    here, there = times_among(keys, listing.keys), times_among(keys, other.keys)
    places = np.flatnonzero((here > there) & (there > 0))
    if len(places):
        first = int(places[0])
        board = board_of(keys, first, n)
        message = f"{role} lists {spell_board(board)} {here[first]} times, and {other_role} only {there[first]}"
        message += such_boards(len(places))
        yield Observation(Topic.REPEATED, message, _drawn(n, (board, f"{_name(listing, keys[[first]])} of {role}")))


def compare_order(expected: Listing, actual: Listing, n: int) -> Iterator[Observation]:
    """The order of the boards that both sides list as often."""
    if not expected.descent and not actual.descent:
        return
    if expected.printed is None or actual.printed is None:
        yield _order_of_long_lists(expected, actual)
        return
    due, given = expected.printed, actual.printed
    if not np.array_equal(expected.keys, actual.keys):
        due, given = _shared(due, expected.keys, actual.keys), _shared(given, actual.keys, expected.keys)
    is_moved = due != given
    if is_moved.any():
        index = int(is_moved.argmax())
        boards = board_of(due, index, n), board_of(given, index, n)
        message = f"the order differs at {np.count_nonzero(is_moved)} of {len(due)} places"
        message += f", first where actual has {spell_board(boards[1])} for {spell_board(boards[0])}"
        captions = f"{_name(expected, due[[index]])} of expected", f"{_name(actual, given[[index]])} of actual"
        yield Observation(Topic.ORDER, message, _drawn(n, *zip(boards, captions, strict=True)), hint=_ORDER_HINT)


def _order_of_long_lists(expected: Listing, actual: Listing) -> Observation:
    """The reader keeps no order for many millions of boards, but only where each list first leaves the sorted one."""
    descent = actual.descent or expected.descent
    if descent and expected.descent != actual.descent and np.array_equal(expected.keys, actual.keys):
        number, earlier, later = descent
        role = "actual" if actual.descent else "expected"
        message = f"the order differs: {role} ascends until board {number}"
        message += f", {spell_board(later)} after {spell_board(earlier)}"
        return Observation(Topic.ORDER, message, hint=_ORDER_HINT)
    return Observation(Topic.DOUBT, "there are too many unsorted boards to compare their order", hint=_ORDER_HINT)


def _is_quoted(listing: Listing) -> bool:
    """Whether the examples hold every malformed board in full. An excerpt marks what it cuts or cannot decode."""
    examples = malformed_examples(listing)
    is_cut = any(len(bad.lines) >= EXCERPT_LINES or {"…", "\ufffd"} & {*"".join(bad.lines)} for bad in examples)
    return len(examples) == listing.malformed and not is_cut


def _absent(keys: Keys, others: Keys) -> Keys:
    if np.array_equal(keys, others):
        return keys[:0]
    return np.concatenate([keys[:0], *(chunk[~is_among(chunk, others)] for chunk in chunks(keys))])


def _shared(printed: Keys, keys: Keys, others: Keys) -> Keys:
    """The printed boards that the other side lists as often."""
    repeats = np.concatenate([_repeats(keys), _repeats(others)])
    uneven = np.sort(repeats[times_among(repeats, keys) != times_among(repeats, others)])
    # Looking the keys up in sorted order, and then undoing the sort, is many times quicker than in printed order.
    is_shared = np.zeros(len(keys), bool)
    is_shared[np.argsort(printed)] = is_among(keys, others) & ~is_among(keys, uneven)
    return printed[is_shared]


def _repeats(sorted_keys: Keys) -> Keys:
    return _distinct(sorted_keys[1:][sorted_keys[1:] == sorted_keys[:-1]])


def _distinct(sorted_keys: Keys) -> Keys:
    return np.concatenate([sorted_keys[:1], sorted_keys[1:][sorted_keys[1:] != sorted_keys[:-1]]])


def _name(listing: Listing, key: Keys) -> str:
    """A board by its place in the output, where that is known."""
    if listing.printed is None or listing.malformed:
        return "a board"
    return f"board {int((listing.printed == key).argmax()) + 1}"


def _drawn(n: int, *captioned: tuple[Board, str]) -> tuple[Drawing, ...]:
    return tuple(filter(None, (draw(Case(n), board, caption) for board, caption in captioned)))
