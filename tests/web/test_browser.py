"""The site and the editor, in a real browser."""

import json
from types import SimpleNamespace

import pytest
from browsing import code_in, enter, open_editor, running_browser
from common import run_harness
from learning import DIAGNOSIS, FLAGSHIP, PAGES, RIGHT, WRONG, running
from msgspec.structs import replace
from playwright.sync_api import expect

from harness.report.templates import render_template


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request):
    with running_browser(request.param) as browser:
        yield browser


@pytest.fixture(scope="module")
def server(tmp_path_factory, browser):
    """Each browser starts with no work and no progress."""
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
    page.on("pageerror", lambda error: faults.append(error))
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

    page.evaluate("history.back()")
    expect(page.get_by_label("Your progress")).to_contain_text("1 of")
    expect(page.get_by_role("searchbox")).to_have_value("timestep_embedding broadcasting")
    page.locator(".track li:visible", has=page.locator(".solved")).locator("a").click()
    expect(page.locator("#editor")).to_contain_text("math.log")
    assert code_in(page) == RIGHT
    expect(page.locator(".status")).to_have_text("solved")
    page.get_by_role("link", name="PyTorch exercises").click()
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
    expect(page.locator("#conflict pre > *")).to_have_text(
        ["-def mine(): ...", "+def theirs(): ..."]
    )
    expect(page.get_by_text("Your code cannot run until you choose")).to_be_visible()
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


def test_on_a_small_laptop_the_error_and_its_line_come_first_and_lead_to_the_code(page, server):
    page.set_viewport_size({"width": 1280, "height": 620})
    open_editor(page, server, "kv-cache")
    deep = "".join(f"def f{n}():\n    f{n + 1}()\n" for n in range(9))
    model = "class KVCacheAttention(torch.nn.Module):\n    def __init__(self, **_): f0()\n"
    enter(page, f"import torch\n{deep}def f9():\n    torch.ones(2) @ torch.ones(3)\n{model}")
    page.keyboard.press("Control+Enter")
    line = page.locator("#outcome .traceback li").first
    expect(line).to_contain_text("torch.ones(2) @ torch.ones(3)")
    for part in (page.locator("#outcome .message"), line, page.locator(".faulty-line")):
        expect(part).to_be_in_viewport(ratio=0.9)
    line.get_by_role("button").click()
    page.keyboard.type("  # here")
    assert "torch.ones(3)  # here\n" in code_in(page)


def test_on_a_phone_the_code_its_result_and_grade_are_in_sight_together(page, server):
    page.set_viewport_size({"width": 390, "height": 750})
    open_editor(page, server, "softmax")
    enter(page, "def my_softmax(x, dim=-1):\n    return x - x.max(dim)\n")
    page.get_by_role("button", name="Grade").click()
    expect(page.locator("#outcome .message")).to_contain_text("Take its .values")
    for part in ("#grade", "#outcome .message", ".faulty-line"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.9)


def test_the_panes_can_be_resized_and_stay_so(page, server):
    open_editor(page, server, "relu")
    page.locator("#side-divider").hover()
    page.mouse.down()
    page.mouse.move(300, 300, steps=2)
    page.mouse.up()
    before = page.locator("#editor").bounding_box()["height"]
    page.locator("#lower-divider").press("ArrowUp")
    open_editor(page, server, "gelu")
    box = page.locator("#editor").bounding_box()
    assert box["x"] == pytest.approx(300, abs=25)
    assert box["height"] < before - 20


def test_run_takes_an_example_a_failing_call_and_ones_own(page, server):
    open_editor(page, server, FLAGSHIP)
    enter(page, WRONG)
    trial = page.locator("#trial")
    page.get_by_role("button", name="Run example 1").click()
    expect(trial).to_contain_text("agrees")

    page.get_by_role("button", name="Grade").click()
    page.get_by_role("button", name="Run this call").click()
    expect(trial).to_contain_text("differs")
    expect(trial.locator(".label")).to_have_text(["Yours", "Reference"])

    page.locator("#call .ace_scroller").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text("print('<img src=x>'); '<img src=y>'; timestep_embedding(1, 2, 3)")
    page.keyboard.press("Control+Enter")
    expect(trial.locator(".printed")).to_have_text("<img src=x>")
    expect(trial.locator("img")).to_have_count(0)
    expect(page.locator("#editor .ace_gutter-cell.ace_error")).to_have_text("6")
    open_editor(page, server, FLAGSHIP)
    assert "(1, 2, 3)" in page.evaluate("ace.edit('call').getValue()")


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


SEARCHES = {
    "optimizer": "adam",
    "Optimisers": "adam",
    "normalization": "rmsnorm",
    "learning rate": "cosine-lr",
    "self-attention": "mha",
    "tokenizer": "bpe",
    "quantize": "int8-quantization",
    "vectorize": "box-iou",
    "neighbors commonest": "bpe",  # only its statement has these
}


def test_search_knows_statements_synonyms_and_both_spellings(page, site):
    page.goto((site / "index.html").as_uri())
    for words, problem in SEARCHES.items():
        page.get_by_role("searchbox").fill(words)
        assert page.locator(f".track a[href$='/{problem}.html']").is_visible(), words
        assert not page.locator(".track a[href$='/relu.html']").is_visible(), words
    page.reload()
    expect(page.get_by_role("searchbox")).to_have_value(words)
    expect(page.locator(".track a[href$='/relu.html']")).to_be_hidden()


def test_search_puts_a_problem_before_those_that_only_mention_it(page, site):
    page.goto((site / "index.html").as_uri())
    names = page.locator(".track li:visible .name")
    everything = names.all_text_contents()
    page.get_by_role("searchbox").fill("softmax")
    expect(names.first).to_contain_text("Softmax")
    expect(page.locator(".track", has_text="Mentioned in")).to_contain_text("with a temperature")
    page.get_by_role("searchbox").fill("")
    assert names.all_text_contents() == everything


# Swapping each page into the open one is far quicker than loading it.
FIND_CLIPPED = """async pages => {
    const found = [];
    for (const [name, html] of Object.entries(pages)) {
        const parsed = new DOMParser().parseFromString(html, "text/html");
        const main = document.querySelector("main");
        main.replaceChildren(...(parsed.querySelector("main") ?? parsed.body).childNodes);
        for (const hint of main.querySelectorAll("details")) hint.open = true;
        main.getBoundingClientRect();
        await document.fonts.ready;
        const width = document.documentElement.scrollWidth;
        if (width > innerWidth) found.push(`${name} is ${width} px wide`);
        for (const part of main.querySelectorAll(":not(math *, svg *)")) {
            const style = getComputedStyle(part);
            const hides = style.overflowX !== "visible" && part.scrollWidth > part.clientWidth + 1;
            // A shadow shows that a table, or a formula with nowhere to break, scrolls.
            const hasShadow = style.backgroundAttachment.includes("local");
            if (hides && (!hasShadow || name === "flash-attention"))
                found.push(`${name}: ${part.textContent.slice(0, 60)}`);
        }
    }
    return found;
}"""


def test_no_page_hides_anything_on_a_phone(page, site, server):
    page.set_viewport_size({"width": 360, "height": 740})
    for url in (server.url, f"{server.url}problems/{FLAGSHIP}.html"):
        page.goto(url)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, url
    pages = {file.stem: file.read_text("utf-8") for file in site.glob("**/*.html")}
    assert len(pages) > 60
    page.goto((site / "index.html").as_uri())
    assert page.evaluate(FIND_CLIPPED, {"index": pages.pop("index")}) == []
    page.goto((site / "problems" / f"{FLAGSHIP}.html").as_uri())
    assert not (clipped := page.evaluate(FIND_CLIPPED, pages)), "\n".join(clipped)


def test_no_result_hides_anything_on_a_phone(page, grade):
    result = grade(WRONG)
    long = ["-1.2345678901234567e-100"] * len(result.failure.mismatch.columns)
    mismatch = replace(result.failure.mismatch, expected=long, yours=long)
    widest = replace(result.failure, call="f" * 200, message="m" * 200, mismatch=mismatch)
    results = {"usual": result, "widest": replace(result, failure=widest, printed="p" * 200)}
    pages = {
        name: f"<main>{render_template('notebook/result.html', r=each)}</main>"
        for name, each in results.items()
    }
    page.set_viewport_size({"width": 360, "height": 740})
    page.set_content("<!doctype html><main></main>")
    assert not (clipped := page.evaluate(FIND_CLIPPED, pages)), "\n".join(clipped)
    worst = page.locator(".worst").bounding_box()
    assert worst["x"] + worst["width"] <= 360
