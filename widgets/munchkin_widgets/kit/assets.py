"""Joins a widget's JavaScript and CSS files into the two strings that anywidget sends. There is no build step.

A script may use `import { a, b } from "./file.js";` and `export function` or `export const`; a stylesheet may use
`@import "./file.css";`.
"""

import re
from functools import cache
from pathlib import Path

KIT = Path(__file__).parent

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function|const) (\w+)", re.MULTILINE)
_CSS_IMPORT = re.compile(r'^@import "(\.[^"]+)";$', re.MULTILINE)


@cache
def script(path: Path) -> str:
    names: dict[Path, str] = {}
    modules: list[str] = []

    def linked(file: Path) -> str:
        def link(found: re.Match[str]) -> str:
            other = (file.parent / found[2]).resolve()
            if other not in names:
                name = names[other] = f"module{len(names)}"
                # Only the widget's own file has the default export.
                source = linked(other).replace("\nexport default ", "\nvoid ")
                exports = ", ".join(export for _, export in _EXPORT.findall(source))
                body = _EXPORT.sub(r"\1 \2", source)
                modules.append(f"const {name} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();")
            return f"const {found[1].replace(' as ', ': ')} = {names[other]};"

        return _IMPORT.sub(link, file.read_text("utf-8"))

    # In a block, or its names would hide the browser's own, such as `history`, from the modules above.
    own = _EXPORT.sub(r"\1 \2", linked(path)).replace("\nexport default ", "\ndefaultExport = ")
    return "\n".join([*modules, "let defaultExport;", "{", own, "}", "export default defaultExport;"])


@cache
def stylesheet(path: Path) -> str:
    return _CSS_IMPORT.sub(lambda found: stylesheet((path.parent / found[1]).resolve()), path.read_text("utf-8"))
