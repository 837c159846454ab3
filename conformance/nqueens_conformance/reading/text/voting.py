"""What learning a list of queens and learning a grid have in common: the sample, and votes on a record's shape."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeVar

from nqueens_conformance.reading.text.cutting import CLOSERS, CONTEXT_TOKENS, Run, lead_of, runs, trail_of
from nqueens_conformance.reading.text.template import Context, Template
from nqueens_conformance.reading.text.tokens import SLOT_SHAPE, Tokens

SAMPLE_BYTES = 1 << 14
VOTING_RUNS = 48
LONGEST_JOINT = 40

Item = TypeVar("Item")


@dataclass(frozen=True)
class Sample:
    """The start of one output."""

    text: bytes
    n: int | None
    is_whole: bool = True
    one_board: bool = False
    """One board is all that is due, so a lone record need not look like a solution to be taken for one."""


@dataclass(frozen=True)
class Fit:
    template: Template
    n: int
    """The size that most of the boards have."""
    boards: float
    rank: tuple[int, ...]


def commonest(items: Iterable[Item]) -> Item:
    """On a tie the later wins, since a prompt may run into the first record."""
    return Counter(reversed(list(items))).most_common(1)[0][0]


def joint_candidates(tokens: Tokens, slots: int) -> Iterator[tuple[tuple[bytes, ...], bool]]:
    """Shapes that repeat from item to item, for items of so many slots, and whether line ends were left out."""
    gaps = tokens.shape[: SAMPLE_BYTES // 4].split(SLOT_SHAPE)[1:-1]
    for wraps in (True, False):
        seen = [gap.replace(b"\n", b"") for gap in gaps] if wraps else gaps
        items = list(zip(*(seen[shift:] for shift in range(slots)), strict=False))
        votes = Counter(item for item, later in zip(items, items[slots:], strict=False) if item == later)
        for joints, _ in votes.most_common(slots + 1):
            if max(map(len, joints)) <= LONGEST_JOINT:
                yield joints, wraps


def sampled_runs(template: Template, tokens: Tokens, sample: Sample) -> list[Run]:
    found = list(islice(runs(template, tokens, 0, min(sample.n or 4, 3)), VOTING_RUNS))
    return [run for run in found if sample.is_whole or run.end < len(tokens.shape) - CONTEXT_TOKENS]


def with_contexts(template: Template, tokens: Tokens, records: list[Run], any_lead: bool = False) -> Template | None:
    """Learn what stands on each side of a record. A grid's rows may each have their own label: `any_lead`."""
    leads = [lead_of(tokens, record) for record in records]
    trails = [trail_of(tokens, record) for record in records]
    if template.wraps and commonest(trails)[0] not in CLOSERS - set("\"'"):
        return None
    usual_leads = _usual(leads, any_lead)
    prompt = leads[0] if leads[0] not in usual_leads and _may_be_prompt(leads[0]) else None
    return replace(template, leads=usual_leads, trails=_usual(trails, any_lead), prompt=prompt)


def _usual(contexts: list[Context], any_text: bool) -> frozenset[Context]:
    """The first or last of a list has another delimiter than the rest; any other context must recur."""
    top = commonest(contexts)
    recurring = {context for context, count in Counter(contexts).items() if count > 1}
    same_text = {context for context in {*recurring, contexts[0], contexts[-1]} if context[1] == top[1]}
    # The end of a long line of records is not in the sample.
    line_end = {("", top[1])} if top[0] in (",", ";", "/") else set()
    return frozenset({top} | same_text | line_end | (recurring if any_text else set()))


def _may_be_prompt(lead: Context) -> bool:
    delimiter, symbols = lead[0], lead[1].split()
    return bool(delimiter) or sum(map(str.isalpha, symbols)) > 1 or not set(":：?？>=").isdisjoint(symbols)
