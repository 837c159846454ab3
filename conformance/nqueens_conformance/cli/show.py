"""`nqueens show`: draw a search, step by step."""

import sys

import click

from nqueens_conformance.reports import files
from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.reports.formats import HTML_OPENING
from nqueens_conformance.reports.streams import echo


@click.command()
@click.option("--n", type=click.IntRange(1), metavar="N", help="The size (default: that of the trace, or 8).")
@click.option("--step", type=click.IntRange(1), metavar="K", help="Draw this step, or open the page at it.")
@click.option("--html", metavar="FILE", help="Write a page that plays the run; - is stdout.")
@click.argument("first", metavar="PROGRAM|TRACE")
@click.argument("second", metavar="[TRACE]", required=False)
def show(first: str, second: str | None, n: int | None, step: int | None, html: str | None) -> None:
    """Show a search: the board, the square under test, and the arrays.

    PROGRAM is java, go-recursive, go-iterative-1, go-iterative-2 or go-pseudocode. A TRACE is a file, - for
    stdin, or a golden's name. Two are shown together, from the first step at which they differ.

    \b
    Examples:
      nqueens show go-recursive --n 6 --html search.html
      nqueens show java --n 4 --step 7
      nqueens show go-recursive my-trace.txt --html both.html
    """
    from nqueens_conformance.traces import text
    from nqueens_conformance.traces.viewing import view_of

    if html is not None:
        files.check_file(html, HTML_OPENING)
    view = view_of([first] if second is None else [first, second], n, step)
    if html is None:
        echo(text.render(view), sys.stdout)
        return
    from nqueens_conformance.traces import page  # Only a page needs Jinja, which is slow to import.

    files.write_file(html, page.render(view))
    lines = [f"wrote {html}: {page.extent(view)}", *view.remarks]
    echo("\n".join(map(visible, lines)), sys.stderr if html == files.STDOUT else sys.stdout)
