"""`munchkin-nb lab`, and a widget at work in it."""

import os

from playwright.sync_api import expect

from tests.app.running import COMMAND, launched
from tests.browser.conftest import PATIENCE


def test_a_notebook_runs_in_jupyterlab(browser, tmp_path):
    homes = {f"JUPYTER_{name}_DIR": str(tmp_path / name) for name in ("CONFIG", "RUNTIME")}
    command = [*COMMAND, "lab", tmp_path / "mine", "--no-browser", "--port=18888"]
    with launched(command, env=os.environ | homes) as lab, browser.new_context() as context:
        address = lab.announced(r"http://127\.0\.0\.1:\d+/\S*token=\w+(?=\s)")
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.goto(address)
        # Before it is run, the notebook shows the calculator's state in words.
        expect(page.locator(".jp-OutputArea")).to_contain_text("CombatCalculator(", timeout=PATIENCE)
        expect(page.locator(".jp-Notebook-ExecutionIndicator")).to_have_attribute("data-status", "idle")
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
        total = page.locator(".mk-total.mk-ours b")
        page.locator(".jp-CodeCell").scroll_into_view_if_needed()
        before = int(total.inner_text())
        page.get_by_role("button", name="Fighter's Level: more").click()
        expect(total).to_have_text(str(before + 1))
