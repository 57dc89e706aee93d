"""Ten times the input should cost about ten times as much. Run: python -m benchmarks.growth"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from rolling_huckepack import classroom, huckepack
from rolling_huckepack.huckepack import Board, Game, Match, Rules

ENDLESS = Board.from_text("12 / 1 2 3 4")
NO_SUMS = Rules(ways=("single", "difference"))


def played(game: Game, actions: int) -> Game:
    for _action in range(actions):
        game.apply(game.legal_actions()[0])
    return game


def match_of(games: int) -> Match:
    match = Match(ENDLESS, rules=NO_SUMS, seed=1)
    for _game in range(games):
        played(match.new_game(), 50)
    return match


def board(fields: int, _folder: Path) -> Callable[[], object]:
    return lambda: Game(Board.from_text(("1 2 3 4 5 " * 2 + "\n") * (fields // 10))).legal_actions()


def game(actions: int, _folder: Path) -> Callable[[], object]:
    return lambda: played(Game(ENDLESS, rules=NO_SUMS, seed=1), actions).turns


def save(games: int, folder: Path) -> Callable[[], object]:
    match_of(games).save(folder / "match.json")
    return lambda: huckepack.load(folder / "match.json").rolls


def chat(codes: int, _folder: Path) -> Callable[[], object]:
    text = "\n".join(
        f"Mine is {classroom.rolls_code(played(Game(ENDLESS, rules=NO_SUMS), 80))}!" for _ in range(codes)
    )
    return lambda: classroom.pool(text).counts


def rolls(count: int, _folder: Path) -> Callable[[], object]:
    return lambda: classroom.parse_rolls("3;4\n" * count)


CASES = {
    "Fields of a board, read": (board, 100),
    "Actions of a game, played": (game, 2000),
    "Games of a match, loaded": (save, 20),
    "Codes in a chat, pooled": (chat, 35),
    "Pasted rolls, read": (rolls, 20_000),
}


def cpu_seconds(work: Callable[[], object]) -> float:
    times = []
    for _run in range(3):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, (prepare, size) in CASES.items():
            usual, tenfold = (cpu_seconds(prepare(size * factor, Path(folder))) for factor in (1, 10))
            print(f"{name:28} {size:>7}: {usual * 1000:6.1f} ms; ten times as many: {tenfold / usual:4.1f} x")


if __name__ == "__main__":
    main()
