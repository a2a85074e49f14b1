"""`munchkin-nb lab`."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..app.notebooks import bundled, visible_files
from ..core.errors import FileError
from ..core.files import write_atomically
from .serve import between


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="DIR", nargs="?", type=Path, default=Path("munchkin-notebooks"), help="default ./%(default)s")
    add("--port", metavar="N", type=between(1, 65535), default=8888, help="default %(default)s, or the next free one")
    add("--no-browser", action="store_true", help="don't open a browser")
    add("--copy-only", action="store_true", help="don't start JupyterLab")


def copy_notebooks(folder: Path) -> tuple[int, int]:
    """How many files were copied, and how many were there already and left alone."""
    targets = {file: folder / file.relative_to(bundled()) for file in visible_files(bundled(), "*")}
    missing = {file: target for file, target in targets.items() if not os.path.lexists(target)}
    for file, target in missing.items():
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(f"{target.parent}: can't be made a folder ({error.strerror}). Choose another.") from None
        write_atomically(target, file.read_bytes())
    return len(missing), len(targets) - len(missing)


def run(args: Namespace) -> int:
    copied, kept = copy_notebooks(args.folder)
    print(
        f"{args.folder}: copied {copied} notebooks" + (f", and left {kept} of yours alone." if kept else "."),
        flush=True,
    )
    if args.copy_only:
        return 0
    from jupyterlab.labapp import LabApp

    os.chdir(args.folder)
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--port={args.port}",
            "--ServerApp.root_dir=.",
            "--LabApp.default_url=/lab/tree/index.ipynb",
            # These three would each ask the internet for something.
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.news_url=None",
            "--LabApp.extension_manager=readonly",
            "--allow-root",  # As in a container. It still listens on loopback, behind a token.
            *(["--no-browser"] if args.no_browser else []),
        ]
    )
    return 0
