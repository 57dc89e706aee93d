"""The desk's section in which a teacher sets, drafts and edits tasks. widgets/desk/setting.js draws it."""

from collections.abc import Callable, Iterable

from rolling_huckepack.classroom import course, learner, links, tasks, unit_plans
from rolling_huckepack.classroom.room import Room
from rolling_huckepack.classroom.tasks import SetTask
from rolling_huckepack.core import checks, language, seeds
from rolling_huckepack.core.language import _, ngettext
from rolling_huckepack.core.watched import Watched, announce
from rolling_huckepack.huckepack import Board
from rolling_huckepack.lessons import setting, task_fields
from rolling_huckepack.lessons.task_fields import Form
from rolling_huckepack.questions import exercises
from rolling_huckepack.questions.final_tests import FINAL_TESTS
from rolling_huckepack.ui.core import cells
from rolling_huckepack.ui.core.widget import View, Widget, download
from rolling_huckepack.ui.layout import Swap
from rolling_huckepack.ui.lesson.editor import Editor, fitted_designs
from rolling_huckepack.work.gates import Gate
from rolling_huckepack.work.keeping import Work
from rolling_huckepack.work.records import Designs


class BaseForm(Widget):
    """What the forms for a class and for a link have in common."""

    _bundle = "desk"

    def __init__(self, room: Room, *followed: Watched) -> None:
        self._room, self._drawn = room, dict[str, str]()
        self._wants_editor, self._asking = False, Watched()
        super().__init__(room.ordering, *followed)

    def editor(self) -> Swap:
        """The board editor, which appears while the form asks for a board."""
        return Swap(self._asking, lambda: self._wants_editor, lambda _on: _BoardEditor(self._take))

    def on_editor(self, on: bool) -> None:
        self._wants_editor = checks.flag("on", on)
        announce(self._asking)

    def _take(self, board: Board) -> None:
        """Fills in the board that was drawn in the editor."""
        self._drawn = {"code": board.to_code()}
        self._refresh_soon()

    def _view(self) -> View:
        topics = {topic: exercises.title(topic) for topic in exercises.TOPICS}
        return {"kind": "setting", "topics": topics, "drawn": self._drawn, "editor": self._wants_editor}

    def _task(self, form: Form, asked: SetTask | None = None, *, is_draft: bool = False) -> SetTask:
        """The form's task. It is tried out, so that a mistake is named here and not on thirty tablets."""
        asked = asked or task_fields.content(checks.instance("form", form, dict))
        task = task_fields.task(form, asked, self._room.nicknames, is_draft=is_draft)
        with learner.working(learner.Learner()):
            cells.close(setting.show("task-0", task))
        return task


class TaskForm(BaseForm):
    """A class's tasks and drafts. The id of a task is its page, and that of a draft its tag.

    Homework gets a link to the `site`.
    """

    def __init__(self, room: Room, site: str = "") -> None:
        self._site = site
        super().__init__(room, room.results)

    def _view(self) -> View:
        students, drafts = self._room.results.students(), self._room.orders.drafts
        return super()._view() | {
            "tasks": [self._row(page, task) for page, task in reversed(self._listed().items())],
            "drafts": [self._row(tag, draft) | {"link": ""} for tag, draft in drafts.items()],
            "students": [(student.id, student.name) for student in students],
            "finals": {age: language.translated(test.title) for age, test in FINAL_TESTS.items()},
            "plans": {age: language.translated(plan.title) for age, plan in unit_plans.PLANS.items()},
            "site": self._site,
        }

    def _listed(self) -> dict[str, SetTask]:
        """The tasks that were set, by their pages."""
        found = {page: self._room.task(page) for page in self._room.results.units()}
        return {page: task for page, task in found.items() if task and task["kind"] != tasks.LOST}

    def _row(self, id: str, task: SetTask) -> View:
        view = {name: task.get(name) for name in ("title", "due", "only")} | {
            "closed": bool(task.get("closed"))
        }
        return view | {"id": id, "begun": self._begun(id), "link": links.for_home(task, self._site)}

    def _begun(self, page: str) -> int:
        """How many students have work in a task."""
        return sum(bool(student.workbook.lesson(page)) for student in self._room.results.students())

    def _found(self, id: str) -> SetTask:
        if not (
            task := self._room.orders.drafts.get(checks.instance("id", id, str)) or self._listed().get(id)
        ):
            raise ValueError(_("That has been deleted in the meantime."))
        return task

    # Setting and editing

    def on_open(self, id: str) -> Form:
        """Answers with the form of a task or a draft, for editing or copying."""
        return task_fields.form(self._found(id))

    def on_set(self, form: Form, draft: str = "") -> None:
        """Gives the class a new task, which may have been a `draft`. One with no date brings them to it."""
        task = self._task(form)
        with self._room.lock:
            page = self._add(task, drafts=self._other_drafts(draft))
            if "due" not in task:
                self._room.register.summon(page)

    def _add(self, task: SetTask, **changes: object) -> str:
        listed = (*self._room.orders.tasks, task)
        checks.whole("tasks", len(listed), 1, tasks.MOST_TASKS)
        self._room.order(tasks=listed, **changes)
        return f"task-{len(listed)}"

    def on_edit(self, id: str, form: Form, keeps_content: bool = False) -> None:
        """Changes a task. What it asks can change only while nobody has begun it.

        The new question then gets a new page, so an answer that is just on its way stays with the old one.
        """
        old, number = self._found(id), self._number(id)
        task = self._task(form, tasks.content(old) if keeps_content else None)
        if tasks.content(task) == tasks.content(old):
            cleared = dict.fromkeys(("due", "minutes", "only", "levels", "extra"))
            self._room.change_task(number, **{**cleared, **task})
            return
        if self._begun(id):
            raise ValueError(_("Someone has just begun this task, so what it asks stays. Change a copy."))
        with self._room.lock:
            page = self._add({**task, "closed": True} if old.get("closed") else task)
            self._room.change_task(number, closed=True, only=[])
            if self._room.orders.summons.get("page") == id and not old.get("closed"):
                self._room.register.summon(page)

    def _number(self, page: str) -> int:
        return int(checks.one_of("id", page, self._listed()).removeprefix("task-"))

    def on_close(self, number: int, closed: bool) -> None:
        """Closes a task or opens it again. Its answers stay."""
        self._room.change_task(number, closed=checks.flag("closed", closed) or None)

    # Drafts

    def on_draft(self, form: Form, draft: str = "") -> None:
        """Keeps the form as a new draft, or in the place of this one."""
        task = self._task(form, is_draft=True)
        self._keep_drafts({checks.instance("draft", draft, str) or seeds.new_tag(): task})

    def on_discard(self, draft: str) -> None:
        with self._room.lock:
            self._room.order(drafts=self._other_drafts(draft))

    def _other_drafts(self, tag: str) -> dict[str, SetTask]:
        """All drafts but this one, which must be there, or two tabs could set it twice."""
        drafts = dict(self._room.orders.drafts)
        if tag and drafts.pop(checks.instance("draft", tag, str), None) is None:
            raise ValueError(_("That has been deleted in the meantime."))
        return drafts

    def _keep_drafts(self, changed: dict[str, SetTask], **changes: object) -> None:
        with self._room.lock:
            drafts = {**self._room.orders.drafts, **changed}
            checks.whole("drafts", len(drafts), 0, tasks.MOST_TASKS)
            self._room.order(drafts=drafts, **changes)

    def _add_drafts(self, offered: Iterable[SetTask], **changes: object) -> str:
        """Adds those that the class does not have yet, and says how many they were."""
        here = [*self._room.orders.drafts.values(), *self._listed().values()]
        known = [(task["title"], tasks.content(task)) for task in here]
        new = [task for task in offered if (task["title"], tasks.content(task)) not in known]
        self._keep_drafts({seeds.new_tag(): task for task in new}, **changes)
        if not new:
            return _("The class has all of these tasks already.")
        return ngettext("{n} draft was added.", "{n} drafts were added.", len(new))

    # Unit plans and files

    def on_plan(self, age: str) -> str:
        """Loads a unit plan: its homework and its test become drafts, and our other lessons are hidden."""
        plan = unit_plans.PLANS[checks.one_of("age", age, unit_plans.PLANS)]
        wanted = unit_plans.lesson_pages(*(period.lesson for period in plan.periods))
        others = unit_plans.lesson_pages(*range(len(course.TITLES))) - wanted
        hidden = tuple(sorted({*self._room.orders.hidden, *others} - wanted))
        said = self._add_drafts(unit_plans.drafts(age), hidden=hidden)
        for page in others:
            self._room.register.reopen(page, self._room.nicknames.__contains__)
        return said + " " + _("The class now sees this plan's lessons. “Choose lessons” has the others.")

    def on_download(self, id: str = "") -> dict[str, str]:
        """Answers with a file of one task, or of all tasks and drafts."""
        chosen = [self._found(id)] if id else [*self._listed().values(), *self._room.orders.drafts.values()]
        return download(_("tasks") + ".json", tasks.to_file(chosen))

    def on_upload(self, name: str, data: bytes = b"") -> str:
        """Takes the tasks of a file as drafts."""
        return self._add_drafts(unit_plans.in_order(tasks.from_file(data)))


class _BoardEditor(Editor):
    """The board editor below the form, with nothing to predict."""

    def __init__(self, take: Callable[[Board], object]) -> None:
        work = self.claim(Work(learner.current().book, "desk/board", Designs, fitted_designs), resumes=True)
        self._take = take
        super().__init__(_("The board editor"), Gate(), work, lambda _designs: "")

    def on_measure(self, guess: str) -> None:
        self._take(self.board)

    def _content(self) -> View:
        return super()._content() | {"measured": True, "use": _("Take this board")}
