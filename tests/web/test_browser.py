"""The site and the editor, in a real browser."""

import json
from types import SimpleNamespace

import pytest
from browsing import code_in, enter, open_editor, running_chromium
from common import run_harness
from learning import DIAGNOSIS, FLAGSHIP, PAGES, RIGHT, WRONG, running
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def browser():
    with running_chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("served")
    env = {"HARNESS_PROGRESS": str(home / "progress")}
    with running("serve", "work", "--port", 0, "--problems", PAGES, cwd=home, env=env) as (_, line):
        yield SimpleNamespace(url=line().split()[1], work=home / "work", env=env)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("a site") / "under" / "a path"
    done = run_harness("site", "--out", out, "--problems", PAGES)
    assert done.returncode == 0, done.stderr
    return out


@pytest.fixture
def page(browser):
    """Fails its test on a console error, a dialog, or a request that leaves the page's home."""
    page, faults, requests = browser.new_page(), [], []
    page.set_default_timeout(60_000)

    def logged(message):
        if message.type == "error" and "409" not in message.text:  # how a conflict is refused
            faults.append(message.text)

    page.on("console", logged)
    page.on("pageerror", faults.append)
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: requests.append(request.url))
    yield page
    page.close()
    assert not faults
    assert all(url.startswith(("http://127.0.0.1:", "file:", "data:")) for url in requests)


def test_fail_understand_pass_and_come_back(page, server):
    page.goto(server.url)
    page.get_by_role("searchbox").fill("timestep_embedding broadcasting")
    page.locator(f".track a[href$='/{FLAGSHIP}.html']").click()
    expect(page.locator("#editor")).to_contain_text("NotImplementedError")

    enter(page, WRONG)
    page.keyboard.press("Control+Enter")
    result = page.get_by_role("region", name="Result")
    expect(result).to_contain_text(DIAGNOSIS)
    expect(result).to_contain_text("timestep_embedding(torch.tensor(")
    expect(result.locator(".groups .bad").first).to_contain_text("odd width")
    assert result.locator("img").evaluate_all("maps => maps.map(m => m.naturalWidth)") == [5] * 3

    enter(page, RIGHT)
    page.wait_for_timeout(500)  # Ace takes the focus back just after a click; no person is quicker
    for key in ("Escape", "Shift+Tab", "Shift+Tab"):  # out of the editor, and past its gutter
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Grade")).to_be_focused()
    page.keyboard.press("Enter")
    expect(result).to_contain_text("Passed")
    assert (server.work / "timestep_embedding.py").read_text() == RIGHT

    page.reload()
    expect(page.locator("#editor")).to_contain_text("math.log")
    assert code_in(page) == RIGHT
    expect(page.locator(".status")).to_have_text("solved")
    page.get_by_role("link", name="PyTorch exercises").click()
    expect(page.get_by_label("Your progress")).to_contain_text("1 of")
    page.get_by_label("Status").select_option("solved")
    expect(page.locator(".track li:visible .name")).to_have_text(["Timestep embedding"])
    listed = json.loads(run_harness("list", "--json", env=server.env).stdout)
    assert [row["id"] for row in listed if row["status"] == "solved"] == [FLAGSHIP]


def test_an_edit_made_elsewhere_is_shown_and_never_lost(page, server):
    file = server.work / "scaled_softmax.py"
    file.write_text("def one(): ...\n")
    page.clock.install()
    open_editor(page, server, "scaled-softmax")

    file.write_text("def two(): ...\n")
    page.clock.fast_forward(2000)
    expect(page.locator("#editor")).to_contain_text("two")

    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 10)
    enter(page, "def mine(): ...\n")
    file.write_text("def theirs(): ...\n")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert").filter(has_text="elsewhere")).to_contain_text("def theirs")
    assert file.read_text() == "def theirs(): ...\n"

    page.get_by_role("button", name="Keep what is in the editor").click()
    expect(page.locator("#saved")).to_have_text("Saved")
    assert file.read_text() == "def mine(): ...\n"


def test_what_a_learner_wrote_stays_text(page, server):
    tag = "<img src=x onerror=alert(1)>"
    open_editor(page, server, "scaled-softmax")
    enter(page, f"def scaled_softmax(x):\n    print({tag!r})\n    raise ValueError('`{tag}`')\n")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#outcome .printed")).to_contain_text(tag)
    expect(page.locator("#outcome .message")).to_contain_text(tag)
    expect(page.locator("#outcome img")).to_have_count(0)
    expect(page.locator("#editor .ace_gutter-cell.ace_error")).to_have_text("3")


def test_hints_open_one_at_a_time_and_the_command_goes_on_from_there(page, server):
    open_editor(page, server, "scaled-softmax")
    expect(page.get_by_text("Hint 2 of 2")).to_be_hidden()
    with page.expect_response("**/hints/1"):
        page.get_by_text("Hint 1 of 2").press("Enter")
    expect(page.get_by_text("First <hr> nudge.")).to_be_visible()
    expect(page.get_by_text("Second nudge")).to_be_hidden()
    hint = run_harness("hint", "scaled-softmax", "--problems", PAGES, env=server.env)
    assert "Second nudge" in hint.stdout

    assert "unnormalised_weights" not in page.content()
    page.get_by_text("Show the reference solution").click()
    expect(page.locator("#solution")).to_contain_text("unnormalised_weights")


def test_the_site_works_from_files(page, site):
    page.goto((site / "index.html").as_uri())
    page.get_by_label("Difficulty").select_option("hard")
    page.get_by_role("searchbox").fill("ALERT softmax")
    expect(page.locator(".track li:visible")).to_have_count(1)
    page.get_by_label("Difficulty").select_option("easy")
    expect(page.get_by_role("status")).to_have_text("No problem matches.")

    page.goto((site / "problems" / "scaled-softmax.html").as_uri())
    expect(page.get_by_role("heading", level=1)).to_have_text(
        'Softmax <script>alert("title")</script>'
    )
    expect(page.locator("article")).to_contain_text("<b>Bold</b> costs $5 and $6.")
    expect(page.locator("article :is(script, img, em, u, s, hr)")).to_have_count(0)
    expect(page.locator("figure")).to_have_count(4)
    loaded = "document.fonts.ready.then(all => [...all].map(font => font.status))"
    assert page.evaluate(loaded) == ["loaded"]

    colour = "getComputedStyle(document.body).color"
    light = page.evaluate(colour)
    page.get_by_role("button", name="Switch between light and dark").click()
    with page.expect_navigation():
        page.get_by_role("link", name="Next", exact=True).click()
    assert page.evaluate(colour) != light


def test_no_page_is_wider_than_a_phone(page, site, server):
    page.set_viewport_size({"width": 360, "height": 740})
    files = [site / "index.html", site / "problems" / f"{FLAGSHIP}.html"]
    for url in [server.url, f"{server.url}problems/{FLAGSHIP}.html", *(f.as_uri() for f in files)]:
        page.goto(url)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, url
    # Swapping each problem into the open page is far quicker than loading it.
    too_wide = """pages => Object.keys(pages).filter(name => {
        const parsed = new DOMParser().parseFromString(pages[name], "text/html");
        document.querySelector("main").replaceWith(parsed.querySelector("main"));
        return document.documentElement.scrollWidth > 360;
    })"""
    pages = {file.stem: file.read_text("utf-8") for file in (site / "problems").iterdir()}
    assert page.evaluate(too_wide, pages) == []
