"""`serve` and `lab` as typed: their messages, the access token, and an install outside the checkout."""

import os
import re
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import hatchling.build
import pytest

from munchkin_nb.app import welcome
from munchkin_nb.app.notebooks import bundled, visible_files
from munchkin_nb.app.options import Options
from munchkin_nb.cli import main
from tests.app.running import COMMAND, running
from tests.app.visitor import Visitor


def refusal(capsys, *words):
    try:
        status = main([*map(str, words)])
    except SystemExit as stop:
        status = stop.code
    message = capsys.readouterr().err
    assert (status, message.count("\n")) == (2, 1)
    return message


def test_a_busy_port_is_named_with_the_mend():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = subprocess.run([*COMMAND, "serve", f"--port={port}", "--no-browser"], capture_output=True, text=True)
    assert done.returncode == 2
    assert re.fullmatch(f"munchkin-nb: port {port} is in use.*--port.*\n", done.stderr)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--port", "70000"], "--port: give a whole number from 0 to 65535"),
        (["--seats", "0"], "--seats: give a whole number from 1"),
        (["--max-upload", "lots"], "--max-upload: give a whole number"),
        (["--base-url", "https://example.org/x"], "give only the path"),
        (["--base-url", "/a/../b"], "give only the path"),
        (["--token", "short"], "--token: use 8 characters"),
        (["--token", ""], "--token: use 8 characters"),
        (["--store", "no/such/folder/games"], "games can't be kept here"),
        (["no-such-folder"], "no-such-folder: this is not a folder with notebooks"),
    ],
)
def test_bad_options_get_one_plain_message(capsys, words, cause):
    assert cause in refusal(capsys, "serve", *words)


def test_loopback_is_the_default_and_needs_no_warning(tmp_path):
    assert welcome.welcome(Options(tmp_path)).splitlines() == [
        "munchkin-nb is serving at http://127.0.0.1:8866/",
        "Press Ctrl-C to stop.",
    ]


@pytest.mark.parametrize("token", [None, "open sesame"])
def test_another_host_is_told_what_it_exposes_with_a_qr_code(tmp_path, monkeypatch, token):
    encoded = []
    make_qr = welcome.segno.make_qr
    monkeypatch.setattr(welcome.segno, "make_qr", lambda link: encoded.append(link) or make_qr(link))
    monkeypatch.setattr(welcome, "public_ips", lambda: ["172.17.0.1", "fe80::1", "192.168.1.20"])
    text = welcome.welcome(Options(tmp_path, host="0.0.0.0", token=token))
    assert encoded == ["http://192.168.1.20:8866/" + ("?token=open+sesame" if token else "")]
    assert f"Guests open {encoded[0]}" in text
    assert "open to your network" in text
    assert "█" in text
    assert ("start again with --token" in text) is (token is None)


def test_a_token_guards_all_but_health(folder):
    with running(folder, "--spares=0", env=os.environ | {"MUNCHKIN_NB_TOKEN": "open sesame"}) as server:
        guest = Visitor(server.address)
        for path in ("", "voila/render/sale.ipynb", "rules?q=tie", "?token=open", "?token=%C3%A9"):
            reply = guest.get(path)
            assert reply.status_code == 403
            assert "Access token" in reply.text
            assert "Selling" not in reply.text
        assert server.health()["taken"] == 0
        assert guest.get("voila/render/prose.ipynb?token=open+sesame").url == server.page("prose.ipynb")
        assert guest.open("sale.ipynb").connect().state()["shown"]
        assert "sesame" not in guest.get("voila/render/week_one/dice & cards.ipynb").text


def test_lab_copies_the_notebooks_and_never_overwrites(tmp_path, capsys):
    folder = tmp_path / "my notebooks"
    folder.mkdir()
    (folder / "index.ipynb").write_text("mine")
    assert main(["lab", str(folder), "--copy-only"]) == 0
    assert "left 1 of yours alone" in capsys.readouterr().out
    assert (folder / "index.ipynb").read_text() == "mine"
    names = [[file.relative_to(top) for file in visible_files(top)] for top in (folder, bundled())]
    assert names[0] == names[1]
    assert "can't be made a folder" in refusal(capsys, "lab", folder / "index.ipynb", "--copy-only")


def test_a_wheel_serves_and_copies_outside_the_checkout(tmp_path, monkeypatch, pytestconfig):
    monkeypatch.chdir(pytestconfig.rootpath)
    shutil.unpack_archive(tmp_path / hatchling.build.build_sdist(str(tmp_path)), tmp_path / "source")
    monkeypatch.chdir(next((tmp_path / "source").iterdir()))
    with zipfile.ZipFile(tmp_path / hatchling.build.build_wheel(str(tmp_path))) as wheel:
        wheel.extractall(tmp_path / "installed")
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "installed")}}
    where = "import munchkin_widgets as w, munchkin_nb.app.notebooks as n; print(w.__file__, n.bundled(), sep='\\n')"
    for path in subprocess.check_output([sys.executable, "-c", where], text=True, **outside).splitlines():
        assert Path(path).is_relative_to(tmp_path / "installed")
    with running("--spares=0", **outside) as server:
        visitor = Visitor(server.address).open("index.ipynb").connect()
        assert visitor.state()["shown"]["verdict"]["outcome"]
        for asset in re.findall(r'"/(static/[^"]+\.\w+)"', visitor.html):
            assert visitor.get(asset).status_code == 200
    subprocess.run([*COMMAND, "lab", "--copy-only"], check=True, **outside)
    assert len(visible_files(tmp_path / "munchkin-notebooks")) == len(visible_files(bundled()))
