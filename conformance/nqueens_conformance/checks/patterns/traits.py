"""Find the traits that all the evidence has, and that it is unlikely to have by chance."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import lgamma, log

from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.problem.boards import Flags
from nqueens_conformance.problem.spans import spans

LARGEST_CHANCE = 0.005
"""A trait is worth naming if evidence picked at random would all have it no more often than this."""
FEWEST_EXAMPLES = 3
"""One or two things always have something in common."""
MOST_TRAITS = 2
"""Any further one is mostly a side effect of these."""


@dataclass(frozen=True)
class WrongAnswer:
    """An answer on a board without marks, which was read without any doubt."""

    n: int
    answer: Answer
    due: int | None
    """The number of solutions, or of classes, if the task asks for all of them."""


@dataclass(frozen=True)
class Population:
    """All the things of one kind at one size, such as its solutions. Each array has a flag for each thing."""

    n: int
    is_evidence: Flags
    traits: dict[str, Flags]
    """Each is named by words that can follow "every solution" or "every attack". The plainest come first."""

    def having(self, trait: str) -> "Population":
        kept = self.traits[trait]
        return Population(self.n, self.is_evidence[kept], {name: has[kept] for name, has in self.traits.items()})


def describe(noun: str, populations: Sequence[Population]) -> str | None:
    """A sentence such as "At n=4..8, every missing solution has a queen in a corner.", or None."""
    if sum(each.is_evidence.sum() for each in populations) < FEWEST_EXAMPLES:
        return None
    sizes = [each.n for each in populations]
    named: list[str] = []
    while len(named) < MOST_TRAITS and (trait := _most_telling(populations)):
        named.append(trait)
        # Among the things that have this trait, another that merely follows from it is no longer telling.
        populations = [each.having(trait) for each in populations]
    return f"{at_sizes(sizes)} every {noun} {', and '.join(named)}." if named else None


def at_sizes(sizes: Iterable[int]) -> str:
    return f"At n={spans(sizes)},"


def _most_telling(populations: Sequence[Population]) -> str | None:
    chances = {
        trait: sum(_log_chance(each, trait) for each in populations)
        for trait in populations[0].traits
        if all(each.traits[trait][each.is_evidence].all() for each in populations)
    }
    trait = min(chances, key=chances.__getitem__, default=None)
    return trait if trait and chances[trait] <= log(LARGEST_CHANCE) else None


def _log_chance(population: Population, trait: str) -> float:
    """The logarithm of the chance that as many things as the evidence, picked at random, all have the trait."""
    picked = int(population.is_evidence.sum())
    return _log_ways(int(population.traits[trait].sum()), picked) - _log_ways(len(population.is_evidence), picked)


def _log_ways(things: int, picked: int) -> float:
    return lgamma(things + 1) - lgamma(things - picked + 1)
