"""What Windows lacks, imitated on any system."""

import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from munchkin_nb.cli import COMMANDS, main
from munchkin_nb.lab.simulation.workers import chosen_executor

TESTS = Path(__file__).parent


@pytest.fixture
def redirected(monkeypatch):
    """Runs a command as `munchkin-nb ... > file 2>&1` does on Windows, for its status and the file's bytes."""

    def run(*words):
        stream = io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\r\n")
        monkeypatch.setattr(sys, "stdout", stream)
        monkeypatch.setattr(sys, "stderr", stream)
        status = main(list(map(str, words)))
        stream.flush()
        return status, stream.buffer.getvalue()

    return run


def test_a_minus_sign_stays_readable_and_other_letters_are_escaped(redirected):
    status, written = redirected("judge", "Łé−2.json")
    assert status == 2
    assert "\\u0141é-2.json: can't be read" in written.decode("cp1252")


def test_every_ruling_can_be_written(redirected, tmp_path):
    scenarios = [case["scenario"] for case in json.loads((TESTS / "data" / "cases.json").read_bytes())]
    scenarios.append({"kind": "classic.combat", "fighter": {"level": 4}, "monsters": [{"name": "Żaba", "level": 4}]})
    (tmp_path / "all.json").write_text(json.dumps(scenarios), "utf-8")
    status, written = redirected("judge", tmp_path / "all.json")
    assert status == 0
    assert set(re.findall(rb"\\u\w{4}", written)) == {rb"\u017b"}


def test_help_can_be_written(redirected, monkeypatch):
    monkeypatch.setitem(COMMANDS, "judge", "rule on ✓")
    with pytest.raises(SystemExit, match="0"):
        redirected("--help")
    sys.stdout.flush()
    assert rb"rule on \u2713" in sys.stdout.buffer.getvalue()


def test_redirected_rows_are_the_files_own_bytes(redirected, tmp_path):
    command = ["simulate", "mighty", "--games", 3, "--seed", 1]
    assert redirected(*command, "--out", tmp_path / "games.csv")[0] == 0
    assert redirected(*command) == (0, (tmp_path / "games.csv").read_bytes())
    assert sys.stdout.encoding == "utf-8"


def test_a_pool_is_no_larger_than_windows_allows(monkeypatch):
    with chosen_executor(2):
        pass  # A pool's first use imports modules that ask which system this is.
    monkeypatch.setattr(sys, "platform", "win32")
    with chosen_executor(64) as pool:
        assert pool._max_workers == 61


def test_the_tests_load_without_posix_names():
    missing = {"signal": ["SIGKILL", "SIGHUP", "SIGSTOP", "SIGCONT", "SIGUSR1"], "os": ["killpg", "geteuid", "setsid"]}
    named = re.compile("|".join(name for names in missing.values() for name in names))
    files = [path for path in TESTS.rglob("test_*.py") if named.search(path.read_text("utf-8"))]
    code = (
        "import os, signal, sys, psutil, pytest\n"
        f"[vars(sys.modules[module]).pop(name, None) for module, names in {missing}.items() for name in names]\n"
        "sys.exit(pytest.main(['--collect-only', '-q', *sys.argv[1:]]))"
    )
    done = subprocess.run([sys.executable, "-c", code, *files], cwd=TESTS.parent, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
