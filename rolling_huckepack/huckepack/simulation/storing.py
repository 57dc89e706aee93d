"""Results as one Parquet file, a row per game. docs/formats.md describes the format."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING

import numpy as np

from rolling_huckepack.core import checks, files, saves, seeds
from rolling_huckepack.core.arrays import Ints
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.core.language import _
from rolling_huckepack.core.players import Known, player_names
from rolling_huckepack.huckepack import saving
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.dice import checked_dice
from rolling_huckepack.huckepack.events import SCHEMAS
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.simulation import playouts, starting
from rolling_huckepack.huckepack.simulation.plans import (
    MAX_BOARDS,
    MAX_GAMES,
    MAX_TURNS,
    TABLES,
    SimulationPlan,
)
from rolling_huckepack.huckepack.simulation.records import NAMED_SEATS, RECORDED, Batch, Choices, Seat
from rolling_huckepack.huckepack.simulation.seating import Answered

if TYPE_CHECKING:
    import polars as pl

FORMAT, VERSION = "huckepack results", 2
MOST_BYTES = 2_000_000_000
KEY = "rolling_huckepack"  # of the file's metadata


def write(
    path: files.FilePath, games: pl.DataFrame, plan: SimulationPlan, seats: Sequence[Seat], played: Batch
) -> None:
    import polars as pl

    nested: dict[str, tuple[pl.Series | Ints, pl.Series | Ints]] = {
        f"kept_{name}": (table["game"], table.drop("game").to_struct())
        for name, table in played.tables.items()
    }
    if choices := played.choices:
        nested["choices"] = games["game"].to_numpy().repeat(choices.counts), choices.picks
    for column, (numbers, values) in nested.items():
        lists = pl.DataFrame({"game": numbers, column: values}).group_by("game").agg(column)
        games = games.join(lists, on="game", how="left", maintain_order="left")
    content = {
        "boards": [board.to_text() for board in plan.boards],
        "games": plan.games,
        "strategies": dict(zip(plan.names, map(_saved_seat, seats), strict=True)),
        "seating": plan.seating,
        "rules": asdict(plan.rules),
        "dice": plan.dice,
        "seed": plan.seed,
        "max_turns": plan.max_turns,
        "keep": plan.keep,
    }
    if plan.start:
        content["start"] = saving.saved_position(plan.start)
    version, file = VERSION if plan.start else 1, io.BytesIO()  # earlier releases open all that they can play
    games.write_parquet(file, metadata={KEY: saves.to_text(saves.envelope(FORMAT, version, content))})
    files.write_bytes(path, file.getvalue())


def _saved_seat(seat: Seat) -> str | list[list[int]]:
    return seat if isinstance(seat, str) else [[*case, by_steps] for case, by_steps in seat.rolls.items()]


def read(path: files.FilePath) -> tuple[SimulationPlan, list[Seat], Batch]:
    import polars as pl

    with _reading(path) as data:
        saved = saves.from_text(pl.read_parquet_metadata(data).get(KEY, "null"))
        saves.kind_of(saved, {FORMAT: VERSION})
        with saves.reading(_("set-up")):
            plan = _plan(saved, is_listed="board" in pl.read_parquet_schema(data))
            seats = list(map(_seat, saved["strategies"].values()))
        with saves.reading("games"):
            count = plan.games * len(plan.boards)
            checks.whole("games", pl.scan_parquet(data).select(pl.len()).collect().item(), count, count)
            return plan, seats, _played(pl.read_parquet(data), plan, has_choices=RECORDED in seats)


@contextmanager
def _reading(path: files.FilePath) -> Iterator[bytes]:
    """The file's content, since polars would take its name for a pattern or an address."""
    import polars as pl

    try:
        with files.checked_path(path).open("rb") as file:
            if (size := os.fstat(file.fileno()).st_size) > MOST_BYTES:
                raise BadSave(_("{path} is larger than {n} MB.", path=path, n=MOST_BYTES // 10**6))
            data = file.read(size)
        yield data
    except (OSError, pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise BadSave(_("Cannot read {path}: {cause}.", path=path, cause=cause)) from None


def _plan(saved: saves.Saved, *, is_listed: bool) -> SimulationPlan:
    count = checks.whole("boards", len(checks.instance("boards", saved["boards"], list)), 1, MAX_BOARDS)
    names = player_names(Known(checks.instance("strategies", saved["strategies"], dict)))
    seed = checks.whole("seed", saved["seed"], 0, seeds.MASK)
    boards, rules = tuple(map(Board.from_text, saved["boards"])), Rules(**saved["rules"])
    start = starting.read_start(saved["start"], boards, rules, len(names)) if saved["version"] > 1 else None
    return SimulationPlan(
        boards,
        is_listed or count > 1,
        checks.whole("games", saved["games"], 1, MAX_GAMES // count),
        names,
        saved["seating"],
        starting.orders_from(start, names, saved["seating"], seed),
        rules,
        checked_dice(saved["dice"]),
        seed,
        checks.whole("max_turns", saved["max_turns"], 1, MAX_TURNS),
        checks.some_of("keep", saved["keep"], TABLES),
        start,
    )


def _seat(saved: object) -> Seat:
    if not isinstance(saved, list):
        return checks.one_of("strategies", saved, NAMED_SEATS)
    rows = ([checks.whole("strategies", number, -(2**32), 2**32) for number in row] for row in saved)
    return Answered({(hits, forward, at_risk): by_steps for hits, forward, at_risk, by_steps in rows})


def _played(games: pl.DataFrame, plan: SimulationPlan, *, has_choices: bool) -> Batch:
    import polars as pl

    # A game's dice and turn order follow from its number.
    if not games["game"].equals(pl.int_range(len(games), eager=True)):
        raise ValueError(_("The games are not in their order."))
    places = {None: playouts.UNFINISHED} | {name: seat for seat, name in enumerate(plan.names)}
    winners = games["winner"].replace_strict(places, return_dtype=pl.Int8)
    endings = playouts.Endings(winners.to_numpy(), _counts(games["turns"]), _counts(games["rolls"]))

    def unnested(column: str) -> pl.DataFrame:
        return games.select("game", column).drop_nulls().explode(column)

    tables = {
        name: unnested(f"kept_{name}")
        .unnest(f"kept_{name}")
        .select("game", *SCHEMAS[name])
        .cast(pl.Schema(SCHEMAS[name]))
        for name in plan.keep
    }
    if not has_choices:
        return Batch(endings, tables)
    counts, picks = games["choices"].list.len().fill_null(0), unnested("choices")["choices"]
    return Batch(endings, tables, Choices(_counts(counts), _counts(picks).astype(np.uint16)))


def _counts(column: pl.Series) -> Ints:
    import polars as pl

    if column.has_nulls():
        raise ValueError(_("The column {name} has gaps.", name=column.name))
    return column.cast(pl.UInt32).to_numpy()
