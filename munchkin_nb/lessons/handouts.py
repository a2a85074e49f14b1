"""Pages to print: a reference sheet for each ruleset, and worksheets with an answer key."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ..core.chance import fresh_seed
from ..core.described import described
from ..core.errors import MunchkinError
from ..core.files import FilePath, write_atomically
from ..core.register import Rule, rule
from ..core.registry import RULESETS, ruleset_name
from ..core.words import plural, quoted
from .drills import Topics, drill, topics_named
from .material import material, untaught
from .tasks import Task

MAX_STUDENTS, MAX_QUESTIONS = 60, 20
_REDRAWS = 20


@described
@dataclass(frozen=True)
class Handout:
    """A whole HTML document that needs nothing else. Open it in a browser to print it, or to save it as a PDF."""

    title: str
    """What the document is called."""
    html: str = field(repr=False)
    """The whole document."""

    def save(self, path: FilePath) -> None:
        """Write it as an HTML file."""
        write_atomically(path, self.html.encode())


def _handout(template: str, title: str, **values: Any) -> Handout:
    from jinja2 import Environment, PackageLoader

    pages = Environment(loader=PackageLoader("munchkin_nb.lessons"), autoescape=True, trim_blocks=True)
    return Handout(title, pages.get_template(template).render(title=title, **values))


def reference_parts(name: str) -> dict[str, list[Rule]]:
    if not (sheet := material(name, "sheet")):
        raise untaught(name, "reference sheet")
    return {heading: [rule(f"{name}.{id}") for id in ids.split()] for heading, ids in sheet["parts"].items()}


def reference_sheet(ruleset: str) -> Handout:
    """A ruleset's main rules on one page of A4 or Letter."""
    name = ruleset_name(ruleset)
    parts, type_size = reference_parts(name), material(name, "sheet")["type_size"]
    return _handout("reference.html", f"{RULESETS[name]} at a glance", parts=parts, type_size=type_size)


def _count(field: str, value: object, most: int) -> int:
    if not isinstance(value, int) or not 1 <= value <= most:
        raise MunchkinError(f"{field}: {quoted(value)} is not allowed. Use a whole number from 1 to {most}.")
    return value


def class_list(names: str | Sequence[str]) -> list[str]:
    """Students' names, from a list or from text with one a line."""
    if not isinstance(names, Sequence):
        raise MunchkinError(f"names: {quoted(names)} is not a list of names. Give one a line.")
    found = [name for line in (names.splitlines() if isinstance(names, str) else names) if (name := str(line).strip())]
    if len(found) > MAX_STUDENTS:
        raise MunchkinError(f"names: there are {len(found)}, and a set has at most {MAX_STUDENTS}. Make two sets.")
    return found


def worksheet_tasks(
    students: int, questions: int, topics: Topics, difficulty: str, seed: int | str
) -> list[list[Task]]:
    """Each student's questions: the same topics in the same order, with numbers that nobody else has."""
    names, used = topics_named(topics), set()
    # With fewer questions than topics, spread them over the list.
    order = [names[n * len(names) // questions if questions < len(names) else n % len(names)] for n in range(questions)]

    def fresh(student: int, number: int) -> Task:
        for attempt in range(_REDRAWS):
            task = drill(order[number], difficulty, f"{seed}/{student}/{number}/{attempt}")
            if str(task.exercise.scenario) not in used:
                break
        used.add(str(task.exercise.scenario))
        return task

    return [[fresh(student, number) for number in range(questions)] for student in range(students)]


def worksheets(
    students: int | Sequence[str] = 1,
    questions: int = 6,
    topics: Topics = "classic",
    difficulty: str = "medium",
    seed: int | None = None,
) -> Handout:
    """A sheet for each student, given as a count or by name, and then the answer key. A seed repeats a set."""
    if isinstance(students, str):
        raise MunchkinError("students: give a number, or a list of names.")
    count = _count("students", len(students) if isinstance(students, Sequence) else students, MAX_STUDENTS)
    names = [str(name)[:80] for name in students] if isinstance(students, Sequence) else [""] * count
    seed = fresh_seed() % 100_000 if seed is None else seed
    sheets = worksheet_tasks(count, _count("questions", questions, MAX_QUESTIONS), topics, difficulty, seed)
    title = f"{plural(count, 'worksheet')} of {plural(questions, 'question')}, set {seed}"
    return _handout("worksheets.html", title, sheets=list(zip(names, sheets, strict=True)), seed=seed, games=RULESETS)
