"""Lessons in which a student's first rolls, and the class's, estimate the chances of some events."""

from collections.abc import Callable, Mapping
from typing import Any

from rolling_huckepack import classroom
from rolling_huckepack.charts.lessons import pictures
from rolling_huckepack.core.language import N_, _
from rolling_huckepack.lessons.common.classwork import ClassLesson
from rolling_huckepack.lessons.common.counting import (
    SAMPLE,
    Event,
    class_rates,
    own_rates,
    progress,
    sample_of,
)
from rolling_huckepack.lessons.common.lesson import Figure


class SamplingLesson(ClassLesson):
    _samples = True

    def _events(self) -> dict[str, Event]:
        """By their labels in the charts."""
        raise NotImplementedError

    def _codes(self) -> list[str]:
        sample = sample_of(self.match)
        return [classroom.rolls_code(sample, student=self.match)] if len(sample) else []

    def _own_shares(self) -> Any:
        shown = own_rates(sample_of(self.match), self._events(), exact=self._work["predict"].done)
        empty = _("Roll the dice to fill this chart.")
        return pictures.rates(shown, title=_("Your rolls"), empty=empty, status=progress(self.match))

    def _sampling_board(
        self, *, more: Mapping[str, Callable[[], Any]] = {}, odds_after: str | None = None
    ) -> Any:
        return self._board({N_("Your rolls"): self._own_shares, **more}, odds_after=odds_after)

    def _class_shares(self) -> Any:
        def draw() -> Any:
            shown = class_rates(self._pool().students, self._events())
            return pictures.rates(
                shown, title=self._class_title(), empty=_("The class's data will appear here.")
            )

        return self._class_view(draw)

    def _on_paper(self, step: str) -> list[tuple[str, Figure]]:
        tally = (
            [_("The roll"), _("Tally"), _("Number of hits"), _("Share")],
            [label.replace("|", " ") for label in self._events()],
        )
        counting = _("Play for {n} rolls, and tally what each of them reaches.", n=SAMPLE), tally
        return [*super()._on_paper(step), counting] if step == "play" else []
