"""The class report and the feedback pages, in Chromium."""

import re

import pytest
from browsing import running_browser
from flagship import PLAIN
from made_up_class import LADDER, write
from playwright.sync_api import expect

SHIFTED = PLAIN.replace("return ", "return 0.013 * dim + ")
CLASS = {
    "ann.py": PLAIN,
    "Zoë Müller.py": SHIFTED,
    "bob.py": SHIFTED.replace("0.013 * dim", "dim * 13e-3"),
    "cy.py": SHIFTED.replace("0.013 * dim", "0.4 * dim"),
    "प्रिया शर्मा.py": PLAIN.replace("return ", "assert dim % 2 == 0\n    return "),
    "eve/hw.pdf": "%PDF",
}


@pytest.fixture(scope="module")
def page(warm, tmp_path_factory):
    home = tmp_path_factory.mktemp("report")
    rows = "student,adjustment,problem,value,reason\ncy,override,,0.25,<b>Appeal</b>"
    write(home, {"out/adjustments.csv": rows})
    done = warm.run("batch", write(home / "class", CLASS), "--out", "out", *LADDER, cwd=home)
    assert done.returncode == 0, done.stderr
    assert (home / "out/feedback/प्रिया-शर्मा.html").is_file()
    with running_browser() as browser:
        page, errors = browser.new_page(viewport={"width": 1400, "height": 900}), []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: errors.append(message.text))
        page.goto((home / "out/report.html").as_uri())
        yield page
        assert errors == []


def names(page):
    return page.locator("#class tbody a").all_text_contents()


def test_the_table_sorts_searches_and_follows_the_bars(page):
    page.reload()
    assert names(page)[0] == "eve"  # who has no grade
    expect(page.locator(".overview")).to_contain_text("count the 5 students graded")
    page.get_by_role("button", name="Total").click()
    assert names(page) == ["bob", "Zoë Müller", "cy", "प्रिया शर्मा", "ann", "eve"]
    page.get_by_role("button", name="Total").click()
    assert (names(page)[0], names(page)[-1]) == ("ann", "eve")
    page.get_by_role("button", name="1 student at 100%").click()
    assert names(page) == ["ann"]
    page.get_by_role("button", name="All").click()
    page.get_by_role("searchbox").fill("muller ZOE")
    assert names(page) == ["Zoë Müller"]


def test_those_who_fail_alike_share_a_label(page):
    page.reload()
    group = page.locator("#mistakes details", has_text="2 students:")
    group.locator("summary").click()
    expect(group).to_contain_text(re.compile(r"failure-\w{6},comment,ladder"))
    group.get_by_role("button").click()
    assert sorted(names(page)) == ["Zoë Müller", "bob"]


def test_one_click_shows_the_feedback_beside_the_code(page):
    page.reload()
    page.locator("#class").get_by_role("link", name="प्रिया शर्मा").click()
    shown = page.frame_locator("#viewer iframe")
    expect(shown.locator(".code .marked td")).to_have_text("assert dim % 2 == 0")
    feedback, code = (shown.locator(part).bounding_box() for part in (".harness-result", ".code"))
    assert feedback["x"] + feedback["width"] <= code["x"]
    page.keyboard.press("ArrowLeft")
    expect(shown.locator(".total")).to_have_text("0.25 of 1")
    expect(shown.locator(".adjustment")).to_have_text("Total set to 0.25: <b>Appeal</b>")
    assert not re.search(r"score|\d of \d", shown.locator(".sides, h2").first.inner_text())
    page.keyboard.press("Escape")
    expect(page.locator("#viewer")).to_be_hidden()
