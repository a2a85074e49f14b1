"""Runs Biome and tsc on the scripts that start with `// @ts-check`, as every new one must.

Use `npm run lint`, which puts both on the path. Further arguments go to Biome: `npm run lint -- --write`.
"""

import subprocess
import sys
from pathlib import Path

MARK = "// @ts-check"
# The scripts of this commit are older than the checks.
UNCHECKED_AT = "e66755e"


def scripts(*git_arguments: str) -> list[Path]:
    listing = subprocess.check_output(["git", *git_arguments], encoding="utf-8")
    return [Path(line) for line in listing.splitlines() if line.endswith(".js")]


def former_names(path: Path) -> set[str]:
    """An old script may have moved, with its name or from foo_bar.js to foo/bar.js or foos/bar.js."""
    folder = path.parent.name
    return {path.name, f"{folder}_{path.name}", f"{folder.removesuffix('s')}_{path.name}"}


def main() -> int:
    old = {path.name for path in scripts("ls-tree", "-r", "--name-only", UNCHECKED_AT)}
    present = [path for path in scripts("ls-files", "--cached", "--others", "--exclude-standard") if path.exists()]
    marked = [path for path in present if path.read_text(encoding="utf-8").startswith(MARK)]
    unmarked = [path for path in present if path not in marked and not old & former_names(path)]
    for path in unmarked:
        print(f"{path}: a new script must start with {MARK}", flush=True)
    # Naming its settings keeps Biome from checking the whole tree when no script is marked.
    biome = subprocess.call(["biome", "check", "--error-on-warnings", *sys.argv[1:], "biome.json", *marked])
    tsc = subprocess.call(["tsc"])
    return 1 if unmarked or biome or tsc else 0


if __name__ == "__main__":
    sys.exit(main())
