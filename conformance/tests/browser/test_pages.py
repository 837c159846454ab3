"""The HTML reports, as the Chromium on PATH shows them. Screenshots stay in each test's tmp_path."""

import re

import pytest
from sample_reports import gradebook

from nqueens_conformance.reports import class_page, feedback, html
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import ClauseResult, Drawing, Finding, Kind, Report, Status, Timing, Verdict

HOSTILE = (
    '"></title></svg></pre><script>window.ran = 1</script><img src=missing.png onerror="window.ran = 1">'
    "<link rel=stylesheet href=missing.css>" + "unbroken" * 30
)
DRAWING = Drawing(4, HOSTILE, ((0, 2), (1, 3), (2, 0), (3, 1)), marked=((0, 2), (2, 0)), blocked=((3, 3),))
REPORT = Report(
    HOSTILE,
    Verdict.FAILS,
    "blocked",
    "1.0",
    0,
    sizes=(4,),
    notation=HOSTILE,
    findings=(Finding(Clause.NO_ATTACKS, Kind.INVALID, 4, HOSTILE, DRAWING, (HOSTILE,), *[HOSTILE] * 4),),
    clauses=tuple(ClauseResult(clause, status) for clause, status in zip(Clause, [*Status] * 9, strict=False)),
    not_tested=(HOSTILE,),
    notes=(HOSTILE,),
    timings=(Timing(4, 0.5),),
)
CLASS = gradebook(REPORT, points=3)


@pytest.fixture(
    params=[html.render(REPORT), class_page.render(CLASS), feedback.render_page(CLASS)],
    ids=["report", "class", "feedback"],
)
def address(request, tmp_path):
    path = tmp_path / "page.html"
    path.write_text(request.param, encoding="utf-8")
    return path.as_uri()


@pytest.fixture
def page(browser):
    # The page's own policy is switched off, or it would hide a fault in the escaping.
    with browser.new_context(offline=True, bypass_csp=True) as context:
        yield context.new_page()


def luminance(colour):
    channels = (int(value) / 255 for value in re.findall(r"\d+", colour))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def centre(locator):
    box = locator.bounding_box()
    return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]


@pytest.mark.parametrize(
    ("media", "scheme", "light"), [("screen", "light", True), ("screen", "dark", False), ("print", "dark", True)]
)
def test_all_text_is_legible_in_light_dark_and_print(page, address, tmp_path, media, scheme, light):
    page.emulate_media(media=media, color_scheme=scheme)
    page.goto(address)
    page.screenshot(path=tmp_path / "page.png", full_page=True)
    paper = luminance(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert (paper > 0.5) == light
    for ink in set(page.locator("main *").evaluate_all("all => all.map(each => getComputedStyle(each).color)")):
        darker, lighter = sorted((paper, luminance(ink)))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, ink


def test_hostile_text_is_shown_and_runs_no_script(page, address):
    page.goto(address)
    assert page.evaluate("window.ran") is None
    assert page.locator("script, img, link").count() == 0
    assert set(page.locator("bdi").all_inner_texts()) == {HOSTILE}
    assert page.locator("figure svg").get_attribute("aria-label") == HOSTILE


def test_the_pages_own_policy_stops_scripts_too(browser, address):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(address)
        page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))")
        assert page.evaluate("window.ran") is None


def test_nothing_is_fetched(page, address):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address)
    assert requests == [address]


@pytest.mark.parametrize(("media", "width"), [("screen", 360), ("screen", 1200), ("print", 680)])
def test_long_text_stays_within_a_phone_a_desktop_and_a_sheet(page, address, media, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(media=media)
    page.goto(address)
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_attack_line_joins_the_marked_queens(page, address):
    page.goto(address)
    queens, marks = page.locator(".board use"), page.locator(".marked")
    assert (queens.count(), marks.count(), page.locator(".blocked").count()) == (4, 2, 1)
    upper_right, lower_left = centre(queens.nth(0)), centre(queens.nth(2))
    on_the_queens = [pytest.approx(upper_right, abs=1), pytest.approx(lower_left, abs=1)]
    assert [centre(mark) for mark in marks.all()] == on_the_queens
    assert upper_right[0] > lower_left[0]
    assert upper_right[1] < lower_left[1]
    ends = page.locator(".attack").evaluate(
        """line => [0, line.getTotalLength()]
            .map(length => line.getPointAtLength(length).matrixTransform(line.getScreenCTM()))
            .map(point => [point.x, point.y])"""
    )
    assert ends == on_the_queens
