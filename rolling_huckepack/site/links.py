"""The site's pages for a class with no server: links to tasks (see widgets/site/task.js), and the desk."""

from dataclasses import replace
from pathlib import PurePosixPath
from urllib.parse import parse_qsl

from rolling_huckepack.classroom.links import Link
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import Language, _, speaking
from rolling_huckepack.pages.editions import Entry

TASK = "task"


def entries(code: str, root: str) -> dict[str, Entry]:
    """The pages in one language. The start page does not list that of a task."""
    with speaking(Language(code)):
        title = _("A link for your class")
        teaser = _("Pick lessons, steps or a quiz. Whoever opens the link sees just that.")
        cells = (
            f"# {title}\n\n{teaser}",
            f"from rolling_huckepack.pages import linking\nlinking.make_a_link({root!r})",
        )
        pages = [
            Entry("link", "teacher", title, teaser, cells=cells),
            _desk(root),
            Entry(TASK, "task", _("From your teacher"), "", cells=("None",), is_closed=True),
        ]
    return {page.name: page for page in pages}


def _desk(root: str) -> Entry:
    title, teaser = _("Your desk"), _("Drop the files that your students hand in, and see every answer.")
    text = _(
        "Students press **Hand in**, and send you the file. The files are read in this browser alone: "
        "nothing is uploaded, and they are forgotten when you leave this page. To pool rolls during a "
        "lesson, paste class codes on the page *The class's data*."
    )
    code = f"from rolling_huckepack.pages import class_pages\nclass_pages.desk_for_files({root!r})"
    return Entry("desk", "teacher", title, teaser, cells=(f"# {title}\n\n{text}", code))


class Query:
    """What an address holds after its question mark. Raises a ValueError if that is a damaged link."""

    def __init__(self, query: str) -> None:
        self._parts = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
        self.link = Link.from_code(self._parts["task"]) if "task" in self._parts else Link()

    def listed(self) -> dict[str, object]:
        """What the start page shows of the link."""
        tasks = [
            {
                "title": task["title"],
                "teaser": _("Homework, due on {date}", date=task["due"]) if "due" in task else "",
            }
            for task in self.link.tasks
        ]
        return {"pages": [f"{PurePosixPath(name).stem}.html" for name in self.link.pages], "tasks": tasks}

    def task(self, page: Entry) -> Entry:
        """The page of a task, filled with the one that the address numbers."""
        numbers = [str(number) for number in range(1, len(self.link.tasks) + 1)]
        number = int(checks.one_of("number", self._parts.get("number"), numbers))
        call = f"setting.from_a_link({self._parts['task']!r}, {number})"
        return replace(page, cells=(f"from rolling_huckepack.lessons import setting\n{call}",))
