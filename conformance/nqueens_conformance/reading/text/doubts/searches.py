"""Bad boards that a search may only have tried, or have been left with."""

from nqueens_conformance.problem import SMALLEST_TELLING, UNSOLVABLE_SIZES
from nqueens_conformance.problem.answer import Doubt, Unsure
from nqueens_conformance.problem.quoting import excerpt
from nqueens_conformance.reading.text.doubts.evidence import Evidence
from nqueens_conformance.reading.text.headings import headings_of_nothing, labels_nothing
from nqueens_conformance.reading.text.lines import split
from nqueens_conformance.reading.text.outlines import WORD
from nqueens_conformance.reading.text.searching import own_heading
from nqueens_conformance.reading.text.sentences import claims_a_solution, negates


def blank_for_none(seen: Evidence) -> Doubt | None:
    """A search for one board that finds none leaves its board empty. One that announces a solution is held to it."""
    last = seen.listing.last_bad if seen.options.one_board and seen.n in UNSOLVABLE_SIZES else None
    is_claimed = any(claims_a_solution(line.text) and not negates(line.text) for line in seen.lines)
    if last and all(each.is_blank for each in (last, *seen.listing.examples)) and not is_claimed:
        return Doubt(Unsure.BOARDS, "shows a board with no queens, which may mean that there is none", last.lines, "")
    return None


def tries(seen: Evidence) -> Doubt | None:
    """Where one board is due, a bad one may only have been tried."""
    transcript, listing, last = seen.transcript, seen.listing, seen.listing.last_bad
    if not (seen.options.one_board and listing.bad):
        return None
    is_last_apart = not last or last.is_blank or own_heading(transcript, last.number - 1)
    is_small_search = seen.n < SMALLEST_TELLING and any(each.set_aside or each.log_lines for each in seen.samples)
    if listing.bad > 2 or (listing.bad < listing.count and is_last_apart) or is_small_search or _draws_again(seen):
        return seen.about_bad_board("several boards are shown, which may be the log of a search")
    return None


def marked_tries(seen: Evidence) -> Doubt | None:
    """A search may show every board that it tests, and add a word to those few that are solutions."""
    listing = seen.listing
    if 2 * listing.bad > listing.count and 0 < sum(seen.own_labels().values()) <= listing.count - listing.bad:
        return seen.about_bad_board("this may be a wrong board, or one that was only tested")
    return None


def log_beside_solutions(seen: Evidence) -> Doubt | None:
    """The commoner of two notations is taken for the answer, but may be a log if only the other has no bad boards."""
    second = seen.transcript.second
    if second and second.count and not second.examples and seen.listing.malformed:
        return seen.about_bad_board("this may be a wrong board, or a log beside the solutions")
    return None


def log_above_a_heading(seen: Evidence) -> Doubt | None:
    """Boards with too few queens may be a log, if a heading that comes once parts them from later boards."""
    headings = [gap for gap in seen.transcript.gaps if gap.times == 1 and own_heading(seen.transcript, gap.after)]
    if seen.listing.malformed and not seen.listing.last_bad and any(x.after >= seen.listing.bad for x in headings):
        return seen.about_bad_board("this may be a wrong board, or a part of a log above the solutions")
    return None


def steps(seen: Evidence) -> Doubt | None:
    """A search that draws each step begins with a board that is not filled yet, and has more such than solutions."""
    listing = seen.listing
    begins_unfinished = any(each.number == 1 and each.is_unfinished for each in listing.examples)
    if begins_unfinished and seen.transcript.has_grids and listing.malformed > listing.count - listing.bad > 0:
        return seen.about_bad_board("this may be a wrong board, or a step of the search")
    return None


def fruitless_method(seen: Evidence) -> Doubt | None:
    """Beside a method that finds a board, another may find none."""
    empty = list(filter(labels_nothing, seen.lines if seen.options.one_board else ()))
    if not seen.transcript.second:  # Its boards are cut out from below their headings.
        empty += headings_of_nothing(seen.lines)
    if empty and seen.listing.count:
        message = "this heading has no board, as if one of several methods had found none"
        return Doubt(Unsure.NOTHING, message, excerpt(line.text for line in empty))
    return None


def _draws_again(seen: Evidence) -> bool:
    """Tell whether the answer may stand in another notation. One that only echoes a bad board has no other answer."""
    second, drawn = seen.transcript.second, sum(not WORD.search(line.text) for line in split(seen.transcript.tail))
    is_same = second and seen.learnt.is_echo and seen.listing.count == 1 and second.bad == second.count
    return bool(second and second.count and not is_same) or drawn >= max(4, seen.n)
