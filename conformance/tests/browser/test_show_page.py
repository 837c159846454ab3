"""The page of `nqueens show`, driven as a reader would drive it. Screenshots stay in each test's tmp_path."""

import pytest
from playwright.sync_api import expect

from nqueens_conformance.traces.page import render
from nqueens_conformance.traces.viewing import view_of
from nqueens_reference import GO_RECURSIVE

TRACE = "".join(GO_RECURSIVE.trace(4))


@pytest.fixture
def show(browser, tmp_path):
    """Opens the page of these traces offline. Nothing may be fetched, and no script may fail."""
    path, problems = tmp_path / "page.html", []

    def show(*names, n=None, step=None, **settings):
        path.write_text(render(view_of(names, n, step)), encoding="utf-8")
        page = browser.new_page(offline=True, **settings)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: request.url == path.as_uri() or problems.append(request.url))
        page.goto(path.as_uri())
        page.wait_for_selector(".array li")
        return page

    yield show
    for context in browser.contexts:
        context.close()
    assert problems == []


def queens(page):
    return page.locator(".pieces use").evaluate_all(
        "all => all.map(each => [each.y.baseVal.value, each.x.baseVal.value])"
    )


def cells(page, mark):
    return page.locator(f".array .{mark}").evaluate_all(
        "all => all.map(each => `${each.closest('.array').dataset.name}[${each.dataset.index}]=${each.textContent}`)"
    )


def test_a_step_shows_the_square_its_attacker_and_the_cells_that_say_so(show):
    page = show("go-recursive", n=4, step=10)
    expect(page.locator(".sentence")).to_have_text("Row 2, column 3 is attacked by the queen in row 1.")
    assert queens(page) == [[0, 0], [1, 2], [2, 3]]
    assert [page.locator(".attack").get_attribute(end) for end in ("y1", "x1", "y2", "x2")] == [
        "1.5",
        "2.5",
        "2.5",
        "3.5",
    ]
    assert (cells(page, "blocks"), cells(page, "read")) == (["pos[1]=2", "c[4]=1"], ["b[3]=0", "d[5]=0"])


def test_the_keys_the_buttons_the_slider_and_the_box_all_move_the_step(show):
    page = show("java", n=6)
    box = page.locator("#step")
    for key, step in [("ArrowLeft", 1), ("ArrowRight", 2), ("Shift+ArrowRight", 102), ("End", 894), ("Home", 1)]:
        page.keyboard.press(key)
        expect(box).to_have_value(str(step))
    page.get_by_label("Step forward").click()
    expect(box).to_have_value("2")
    page.locator("#slider").fill("500")
    page.locator("#slider").press("ArrowRight")
    expect(page.locator(".checks")).to_have_text("501")
    box.fill("9999")
    box.press("Enter")
    expect(page.locator("#slider")).to_have_value("894")


def test_next_solution_visits_the_92_in_order(show):
    page = show("go-recursive", n=8)
    page.get_by_role("button", name="Next solution").click()
    assert [column for _, column in queens(page)] == [0, 4, 7, 5, 2, 6, 1, 3]
    for _ in range(95):
        page.keyboard.press("n")
    assert [column for _, column in queens(page)] == [7, 3, 0, 2, 5, 1, 6, 4]
    page.keyboard.press("p")
    expect(page.locator(".solutions")).to_have_text("91")


def test_play_runs_to_the_end_and_space_pauses(show):
    page = show("java", n=4)
    page.locator("#play").click()
    expect(page.locator("#play")).to_have_text("Pause")
    page.keyboard.press("Space")
    expect(page.locator("#play")).to_have_text("Play")
    page.select_option("#speed", "500")
    page.locator("#play").click()
    expect(page.locator("#step")).to_have_value("60")
    expect(page.locator("#play")).to_have_text("Play")


def test_two_traces_open_at_the_first_difference_and_one_may_end_first(show, write):
    mine = "".join(TRACE.replace("b=1,0,1 ", "b=1,1 ", 1).splitlines(keepends=True)[:40])
    page = show("go-recursive", write(mine, "mine.txt"))
    expect(page.locator("#step")).to_have_value("6")
    assert cells(page, "differs") == ["b[1]=0", "b[2]=1", "b[1]=1", "b[2]=0"]
    page.keyboard.press("End")
    expect(page.locator(".sentence").last).to_have_text("This trace has ended.")
    page.keyboard.press("d")
    expect(page.locator("#step")).to_have_value("6")


def test_a_traces_name_and_text_stay_text(show, write):
    markup = "<img src=x onerror=alert(1)>"
    page = show(write(f"</script>{markup}\n{TRACE}", markup), bypass_csp=True)
    expect(page.locator("bdi")).to_have_text(markup)
    expect(page.locator(".call")).to_have_text(f"</script>{markup}")
    assert page.locator("img").count() == 0


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1200, "light")])
def test_the_page_fits_a_phone_and_a_desktop(show, tmp_path, width, scheme):
    page = show(
        "go-iterative-2", "java-trace-5", step=50, viewport={"width": width, "height": 800}, color_scheme=scheme
    )
    page.screenshot(path=tmp_path / "page.png", full_page=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
