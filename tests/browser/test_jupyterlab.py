"""`munchkin-nb lab`, and the widgets at work in it."""

import os
from contextlib import contextmanager

import nbformat
from playwright.sync_api import expect

from tests.app.running import COMMAND, launched, wait_for
from tests.browser.conftest import PATIENCE
from tests.browser.every_widget import CONTROLS, STALL, EveryWidget


@contextmanager
def jupyterlab(browser, tmp_path, script=""):
    homes = {f"JUPYTER_{name}_DIR": str(tmp_path / name) for name in ("CONFIG", "RUNTIME")}
    command = [*COMMAND, "lab", tmp_path / "mine", "--no-browser", "--port=18888"]
    with launched(command, env=os.environ | homes) as lab, browser.new_context() as context:
        address = lab.announced(r"http://127\.0\.0\.1:\d+/\S*token=\w+(?=\s)")
        context.add_init_script(script)
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.goto(address)
        yield page


def run_all(page):
    def ran():
        # JupyterLab calls a kernel idle a moment before it will send it anything.
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
        page.wait_for_timeout(1000)
        return page.locator(".jp-CodeCell .jp-InputPrompt").first.text_content() != "[ ]:"

    expect(page.get_by_role("button", name="Python 3 (ipykernel) | Idle")).to_be_visible(timeout=PATIENCE)
    wait_for(ran, "the cells to run")


def test_a_notebook_runs_in_jupyterlab(browser, tmp_path):
    with jupyterlab(browser, tmp_path) as page:
        # Before it is run, the notebook shows the calculator's picture, which keeps its styles though untrusted.
        expect(page.locator(".jp-OutputArea")).to_contain_text("comes alive", timeout=PATIENCE)
        expect(page.locator(".mk-verdict")).to_have_css("border-top-left-radius", "14px")
        run_all(page)
        expect(page.locator(".mk-picture")).to_have_count(0, timeout=PATIENCE)
        total = page.locator(".mk-total.mk-ours b")
        page.locator(".jp-CodeCell").scroll_into_view_if_needed()
        before = int(total.inner_text())
        page.get_by_role("button", name="Fighter's Level: more").click()
        expect(total).to_have_text(str(before + 1))


def test_every_widget_answers_in_jupyterlab_after_a_stall(browser, tmp_path):
    every = EveryWidget(tmp_path)
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(every.code)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    (tmp_path / "mine").mkdir()
    nbformat.write(notebook, tmp_path / "mine" / "index.ipynb")
    with jupyterlab(browser, tmp_path, STALL % 2500) as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(str(error)))
        run_all(page)
        every.wait(page)
        every.tap_each(page)
        assert every.taps() == dict.fromkeys(CONTROLS, 1)
        expect(page.locator(".mk-error")).to_have_count(0)
        expect(page.locator(".mk-icon-btn").first).to_have_css("border-radius", "50%")
        assert errors == []
