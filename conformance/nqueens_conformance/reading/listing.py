"""Boil a stream of boards down to a Listing."""

from collections.abc import Callable

import numpy as np

from nqueens_conformance.problem.answer import BadBoard, Listing
from nqueens_conformance.problem.boards import Board, Codes, Flags, as_array, board_of, has_attack, no_keys, pack
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import as_text, excerpt

EXAMPLES = 3
ORDER_KEPT = 1 << 22
"""The most boards whose printed order is kept beside the sorted keys."""
KEY_BYTES = 1 << 30

Quote = Callable[[int], tuple[bytes, str | None]]
"""Takes a board's index in an array, and gives its text and the flaw in its shape, if it has one."""


class Collector:
    def __init__(self, n: int) -> None:
        self.n = n
        self.count = self.malformed = self.attacked = 0
        self.examples: list[BadBoard] = []
        self.last_bad: BadBoard | None = None
        # A bytearray grows in place, so the keys of millions of boards are never held twice.
        self.key_bytes = bytearray()

    def add(self, boards: Codes, quote: Quote | None = None) -> None:
        """Add an array of boards, as `as_array` gives it. A column of n or more makes its board malformed.

        A row with no queen at all has a column above n.
        """
        is_malformed: Flags = np.logical_or.reduce(boards >= self.n, axis=0)
        well_formed = boards[:, ~is_malformed] if is_malformed.any() else boards
        is_attacked = np.zeros_like(is_malformed)
        is_attacked[~is_malformed] = has_attack(well_formed)
        for is_bad, seen in ((is_malformed, self.malformed), (is_attacked, self.attacked)):
            for index in np.flatnonzero(is_bad)[: max(0, EXAMPLES - seen)].tolist():
                self.examples.append(self._bad_board(boards, index, quote))
        ends_badly = (is_malformed[-1:] | is_attacked[-1:]).any()
        self.last_bad = self._bad_board(boards, len(is_malformed) - 1, quote) if ends_badly else None
        self.malformed += int(np.count_nonzero(is_malformed))
        self.attacked += int(np.count_nonzero(is_attacked))
        self.count += len(is_malformed)
        self.key_bytes += pack(well_formed).tobytes()
        if len(self.key_bytes) > KEY_BYTES:
            raise UsageError(
                "the output lists more boards than fit the limit of 1 GiB of keys; judge its total instead"
            )

    def add_malformed(self, flaw: str, lines: tuple[str, ...] = ()) -> None:
        """Add something that stands for a board and is none. `flaw` reads on from "board 3 ", and `lines` quote it."""
        self.count += 1
        self.malformed += 1
        self.last_bad = BadBoard(self.count, excerpt(lines), flaw)
        if self.malformed <= EXAMPLES:
            self.examples.append(self.last_bad)

    def add_empty(self, count: int) -> None:
        """Containers with nothing in them: the solution at n = 0, and no board at any other size."""
        if not self.n:
            self.add(np.zeros((0, count), np.uint8))
        elif count:
            self.examples.append(BadBoard(0, (), f"has 0 queens, not {self.n}"))
            self.malformed += count
            self.count += count

    def listing(self) -> Listing:
        keys = np.frombuffer(self.key_bytes, no_keys(self.n).dtype)
        printed, descent = keys, None
        if (falls := keys[1:] < keys[:-1]).any():
            index = int(falls.argmax()) + 1
            descent = index + 1, board_of(keys, index - 1, self.n), board_of(keys, index, self.n)
            printed = keys.copy() if len(keys) <= ORDER_KEPT else keys[:0]
            keys.sort()
        return Listing(
            count=self.count,
            keys=keys,
            printed=printed if len(printed) == len(keys) else None,
            descent=descent,
            malformed=self.malformed,
            attacked=self.attacked,
            examples=tuple(sorted(self.examples, key=lambda example: example.number)),
            last_bad=self.last_bad,
        )

    def _bad_board(self, boards: Codes, index: int, quote: Quote | None) -> BadBoard:
        text, flaw = quote(index) if quote else (b"", None)
        board = boards[:, index]
        is_blank = not flaw and bool(board.min() > self.n)
        is_unfinished = not flaw and bool(board.max() > self.n) and self.n not in board
        has_empty_top = is_unfinished and not is_blank and bool(board[0] > self.n)
        if not flaw and board.max() >= self.n:
            flaw = f"does not have exactly one queen on the board in row {int((board >= self.n).argmax()) + 1}"
        lines, columns = excerpt(as_text(text).splitlines()), () if flaw else tuple(board.tolist())
        return BadBoard(self.count + index + 1, lines, flaw, columns, is_blank, is_unfinished, has_empty_top)


def listing_of(boards: list[Board], n: int) -> Listing:
    collector = Collector(n)
    collector.add(as_array(boards, n))
    return collector.listing()
