"""Checks that the released interface is whole: whatever an `__all__` lists, with its public members and signatures."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import griffe

RELEASED = "e66755e"
PACKAGES = ["munchkin_nb", "munchkin_widgets"]
# Inherited members are compared one by one, so it doesn't matter which base class gives them.
HARMLESS = {griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE, griffe.BreakageKind.CLASS_REMOVED_BASE}


def load(root: Path) -> griffe.ModulesCollection:
    loader = griffe.GriffeLoader(search_paths=[root, root / "widgets"], allow_inspection=False)
    for package in PACKAGES:
        loader.load(package, try_relative_path=False)
    return loader.modules_collection


def exports(module: griffe.Object) -> Iterator[str]:
    # A lazy package's `__all__` is made at run time, from what its stub imports.
    stub = Path(str(module.filepath)).with_suffix(".pyi")
    lazy = re.findall(r" as (\w+)", stub.read_text("utf-8")) if stub.exists() else ()
    yield from (f"{module.path}.{name}" for name in lazy or module.exports or ())
    for member in module.members.values():
        if isinstance(member, griffe.Module):
            yield from exports(member)


def target(member: griffe.Object | griffe.Alias) -> griffe.Object:
    return member.final_target if isinstance(member, griffe.Alias) else member


def alone(thing: griffe.Object) -> griffe.Module:
    """A module of one name. Given the real ones, griffe would take every module without an underscore for public."""
    module = griffe.Module("api")
    module.members["thing"] = griffe.Alias("thing", thing, parent=module)
    module.members["thing"].public = True
    return module


def parameters(thing: griffe.Object | griffe.Alias | None) -> set[str]:
    function = target(thing) if thing is not None else None
    if not isinstance(function, griffe.Function):
        return set()
    return {each.name for each in function.parameters if "variadic" not in str(each.kind and each.kind.value)}


def lost_keywords(path: str, old: griffe.Object, new: griffe.Object) -> Iterator[str]:
    """Griffe lets a parameter go if there is a `**kwargs` to swallow it, though nothing may read it there."""
    lost = {path: parameters(old) - parameters(new)}
    if isinstance(new, griffe.Class):
        for name, member in old.all_members.items():
            if member.is_public and name in new.all_members:
                lost[f"{path}.{name}"] = parameters(member) - parameters(new.all_members[name])
        # A constructor may hand a keyword on, to a trait or to a base class.
        handed_on = set(new.all_members).union(*(parameters(base.members.get("__init__")) for base in new.mro()))
        lost.get(f"{path}.__init__", set()).difference_update(handed_on)
    return (f"{where}({name}): Parameter is not named any more" for where in lost for name in sorted(lost[where]))


def breakages(released: griffe.ModulesCollection, present: griffe.ModulesCollection) -> Iterator[str]:
    still_exported = {path for package in PACKAGES for path in exports(present[package])}
    for path in (path for package in PACKAGES for path in exports(released[package])):
        if path not in still_exported:
            yield f"{path}: Is not in __all__ any more"
            continue
        try:
            new = target(present[path])
        except (KeyError, griffe.AliasResolutionError):
            yield f"{path}: Is in __all__, but not defined"
            continue
        old = target(released[path])
        found = [each for each in griffe.find_breaking_changes(alone(old), alone(new)) if each.kind not in HARMLESS]
        yield from [f"{path}: {describe(each)}" for each in found] or lost_keywords(path, old, new)


def describe(breakage: griffe.Breakage) -> str:
    changed = [each.name for each in (breakage.old_value, breakage.new_value) if isinstance(each, griffe.Parameter)]
    return f"{breakage.obj.name}{f'({changed[0]})' if changed else ''}: {breakage.kind.value}"


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        # Not griffe.load_git, which adds a branch and a work tree to the repository.
        subprocess.run(["git", "archive", "--output", f"{scratch}/released.zip", RELEASED], check=True)
        shutil.unpack_archive(f"{scratch}/released.zip", scratch)
        found = list(breakages(load(Path(scratch)), load(Path.cwd())))
    print("\n".join(found) or f"The interface of {RELEASED} is whole.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
