"""Propose records for a sample: runs of like items that stand in like surroundings."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TypeVar

import numpy as np

from nqueens_conformance.problem.boards import Codes
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading.text.notation import Choices, Notation
from nqueens_conformance.reading.text.outlines import counts_along, outline
from nqueens_conformance.reading.text.records import CONTEXT_TOKENS, Records, Run
from nqueens_conformance.reading.text.tokens import LETTER_A, SLOT_SHAPE, Alphabet, Tokens

SAMPLE_BYTES = 1 << 14
SAMPLED_RUNS = 48
LABELS_READ = 50
"""Running numbers are compared only this far, as the codes of long numbers are all alike."""
LONGEST_JOINT = 40
QUOTES = ("'", '"')

Item = TypeVar("Item")


@dataclass(frozen=True)
class Sample:
    """A part of one output, and what is known of it beforehand."""

    text: bytes
    n: int | None
    is_whole: bool
    one_board: bool
    """One board is all that is due, so a lone record need not look like a solution to be taken for one."""
    choices: Choices
    is_rest: bool = False
    """The boards of a first notation have been taken out."""


@dataclass(frozen=True)
class Candidate:
    records: Records
    runs: list[Run]
    values: Codes
    """Indexed by record, item and slot."""
    others: list[Run]
    """The runs of other lengths."""


@dataclass(frozen=True, order=True)
class Fit:
    """A notation that a sample may be in. Of two fits, the greater is the better."""

    is_exact: bool
    """The boards have the size that was asked for or, if none was, the size that their queens reach."""
    is_lifelike: bool
    score: tuple[int, ...]
    notation: Notation = field(compare=False)
    n: int = field(compare=False)
    boards: float = field(compare=False)
    tokens: Tokens = field(compare=False)


def commonest(items: Iterable[Item]) -> Item:
    """On a tie the later wins, since a prompt may run into the first record."""
    return Counter(reversed(list(items))).most_common(1)[0][0]


def candidates(sample: Sample, alphabet: Alphabet, tokens: Tokens, slots: int) -> Iterator[Candidate]:
    """Give each way to see the tokens as records whose items have so many slots."""
    n = sample.n or 4
    for joints, wraps in dict.fromkeys(_joints(tokens, slots, n)):
        records = Records(Notation(alphabet, joints, wraps, sample.choices), tokens, n)
        runs = _sampled_runs(records, sample)
        for length, _ in Counter(len(run.slots) for run in runs).most_common(2):
            alike = [run for run in runs if len(run.slots) == length]
            leads, trails = list(map(records.lead, alike)), list(map(records.trail, alike))
            if wraps and commonest(trails)[0] not in ("]", ")", "}"):
                continue
            # The rows of a grid may differ in their labels, so there any surroundings count that recur.
            usual_leads, usual_trails = (_usual(side, any_text=bool(alphabet.empties)) for side in (leads, trails))
            prompt = _prompt(leads[0], as_text(tokens.text_between(0, alike[0].start)))
            placed = replace(records.notation, leads=usual_leads, trails=usual_trails, prompt=prompt)
            alike = [run for run, lead in zip(alike, leads, strict=True) if lead in {*usual_leads, placed.prompt}]
            others = [run for run in runs if len(run.slots) != length]
            yield Candidate(replace(records, notation=placed), alike, np.array([*map(records.values, alike)]), others)


def _joints(tokens: Tokens, slots: int, n: int) -> Iterator[tuple[tuple[bytes, ...], bool]]:
    """Give the shapes that repeat from item to item, and whether line ends were left out of them."""
    gaps = tokens.shape[: SAMPLE_BYTES // 4].split(SLOT_SHAPE)[1:-1]
    for wraps in (True, False):
        seen = [gap.replace(b"\n", b"") for gap in gaps] if wraps else gaps
        items = list(zip(*(seen[shift:] for shift in range(slots)), strict=False))
        votes = Counter(item for item, later in zip(items, items[slots:], strict=False) if item == later)
        for joints, _ in votes.most_common(slots + 1):
            if max(map(len, joints)) <= LONGEST_JOINT:
                yield joints, wraps
    if n < 4 and slots == 1:  # Too few items for a vote.
        yield from (((b",",), True), ((b"",), False))


def _sampled_runs(records: Records, sample: Sample) -> list[Run]:
    """Give the first runs that are whole and are no rulers."""
    shape, shortest = records.tokens.shape, min(records.n, 3)
    start = replace(records, tokens=replace(records.tokens, shape=shape[:SAMPLE_BYTES]))
    if not next(start.runs(0, shortest), None):
        return []
    runs = list(islice(records.runs(0, shortest), SAMPLED_RUNS))
    runs = [run for run in runs if sample.is_whole or run.end < len(shape) - CONTEXT_TOKENS]
    first_slots = (records.values(replace(run, slots=run.slots[:LABELS_READ])).T.tolist() for run in runs)
    boards = [run for run, slots in zip(runs, first_slots, strict=True) if not _is_ruler(slots, sample)]
    # Numbers that count along are a ruler if other lines stand with them, and else a poor attempt at a board.
    return runs if not boards and shape.count(b"\n") < records.n + len(runs) else boards


def _is_ruler(slots: list[list[int]], sample: Sample) -> bool:
    """Tell whether each slot holds column numbers or letters, perhaps after the running number in a title.

    Two numbers in step may label both ends of a row. Once the grids are taken out, they are queens on a diagonal.
    """
    numbers = [[value % LETTER_A for value in slot] for slot in slots]
    if sample.is_rest and len(slots) > 1:
        return False
    return all(counts_along(each) or (sample.n != len(each) > 4 and counts_along(each[1:])) for each in numbers)


def _usual(contexts: list[tuple[str, str]], any_text: bool) -> frozenset[tuple[str, str]]:
    """The first or last of a list has another delimiter than the rest; any other context must recur."""
    delimiter, text = commonest(contexts)
    recurring = {context for context, count in Counter(contexts).items() if count > 1}
    same_text = {context for context in {*recurring, contexts[0], contexts[-1]} if context[1] == text}
    # The end of a long line of records is not in the sample.
    line_end = {("", text)} if delimiter in (",", ";", "/") else set()
    usual = same_text | line_end | (recurring if any_text else set())
    # Rows in quotes and bare rows are two notations.
    return frozenset(each for each in usual if (each[0] in QUOTES) == (delimiter in QUOTES))


def _prompt(lead: tuple[str, str], head: str) -> tuple[str, str] | None:
    """Give the first record's lead if a prompt ran into it, or else the lead that the prompt above it would make."""
    delimiter, text = lead
    if (
        delimiter
        or sum(map(str.isalpha, text.split())) > 1
        or not text.isascii()
        or not set(":：?？>=").isdisjoint(text)
    ):
        return lead
    above = head.strip().rpartition("\n")[2]
    return ("", outline(above)) if not text and above.endswith(tuple(":：?？")) else None
