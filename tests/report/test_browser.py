import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from erodebench_analysis import results
from erodebench_analysis.report import write_report
from synthetic_runs import add_attempt, add_grade, commit_sources, plan

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
DRAWN = "() => [...document.querySelectorAll('.chart')].every(c => !c.clientWidth || c.dataset.drawn)"

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on PATH")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser):
    """Opens a page. The test then fails on any console message, request or injected script."""
    page, faults = browser.new_page(offline=True), []
    page.set_default_timeout(90_000)
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.is_navigation_request() or faults.append(request.url))

    def go(folder, fragment=""):
        page.goto((folder / "index.html").as_uri() + fragment)
        page.wait_for_function(DRAWN)
        return page

    yield go
    assert page.evaluate("window.hacked") is None
    assert faults == []
    page.close()


def test_sorting_and_names(visit, site, runs):
    page = visit(site)
    board = page.locator(".board:visible")
    cheapest_first = sorted(runs, key=lambda run: sorted(row.cost_usd for row in results.rows(run))[2])
    names = [run.info.name.rstrip("\x1b") for run in cheapest_first]
    for order, ranks in [(names, "123"), (names[::-1], "321")]:
        board.locator("[data-key='spent.cost_usd.median']").click()
        expect(board.locator("tbody b")).to_have_text(order)
        expect(board.locator("tbody .rank")).to_have_text(list(ranks))


def test_switching_axes_and_highlighting(visit, site):
    page = visit(site)
    for tab, axis in [("Cost", "US dollars"), ("Output tokens", "Output tokens")]:
        page.locator("#frontiers").get_by_role("tab", name=tab).click()
        expect(page.locator("#frontiers svg:visible")).to_contain_text(f"{axis}, median checkpoint")
    effort_line = page.locator("#frontiers svg:visible .layer_1_marks path")
    assert effort_line.get_attribute("d").count("L") == 2
    for point in page.locator("#frontiers svg:visible .mark-symbol path").all():
        point.hover()
        expect(page.locator("#vg-tooltip-element")).to_contain_text("Strict")
    page.locator("[data-focus='=1+1']").click()
    expect(page.locator(".board:visible tbody tr:not(.faded) b")).to_have_text(["=1+1"])
    expect(page.locator(".pairs tbody tr:visible")).to_have_count(2)
    expect(page.locator("#decay svg:visible .mark-symbol path[fill-opacity='0.05']")).to_have_count(20)


def test_drilling_down(visit, site):
    page = visit(site)
    detail = page.locator("dialog")
    page.locator("button.cell:not(.strict)").first.click()
    expect(detail.get_by_role("tabpanel")).to_contain_text("test_case_")
    page.keyboard.press("Escape")
    page.locator("#decay svg:visible .mark-symbol path").last.click(force=True)
    expect(detail).to_contain_text("two, checkpoint 2 of 2")
    for tab, text in [("Functions", "step_1_"), ("Diff", "+def step_1_0("), ("Spec", "# Step 2 of two")]:
        detail.get_by_role("tab", name=tab).click()
        expect(detail.get_by_role("tabpanel")).to_contain_text(text)
    detail.get_by_label("Previous checkpoint").click()
    expect(detail.get_by_role("tabpanel")).to_contain_text("# Step 1 of two")


def test_one_run_on_a_dark_phone_opens_from_a_link(visit, runs, tmp_path):
    page = visit(write_report(runs[:1], tmp_path).parent, "#at=0/one/1/3")
    expect(page.locator("dialog")).to_contain_text("one, checkpoint 3 of 3")
    expect(page.locator("h1")).to_have_text(runs[0].info.name)
    page.keyboard.press("Escape")
    page.set_viewport_size({"width": 380, "height": 800})
    page.emulate_media(color_scheme="dark")
    page.wait_for_function("() => document.querySelector('.chart').dataset.drawn.endsWith('true')")
    assert page.evaluate("document.documentElement.scrollWidth") == 380


def test_a_diff_of_very_many_lines_opens(visit, runs, tmp_path):
    run = plan(tmp_path / "run", {"one": 1})
    trajectory = run.trajectory("one", 1)
    (commit,) = commit_sources(trajectory.trees, ["size = 1\n" + "\n" * 110_000])
    add_attempt(trajectory.checkpoint(1), commit=commit)
    add_grade(trajectory.checkpoint(1), ["."])
    page = visit(write_report([run], tmp_path / "site").parent, "#at=0/one/1/1")
    expect(page.locator("#detail-place")).to_have_text("one, checkpoint 1 of 1", timeout=15_000)
    assert page.locator("dialog .added").count() > 99_000
