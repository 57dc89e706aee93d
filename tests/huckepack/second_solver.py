"""Two players with two pieces each, solved from the written rules alone. It shares no code with the package.

A position is the towers by field, the piece to move, the restart point, each player's abilities, those used
in this turn, and whether the roll is safe. Values are the first player's chance to win.
"""

from itertools import permutations, product

import numpy as np

FACES = range(1, 7)


def first_players_chances(text, doubles=True, weights=((1,) * 6,) * 2):
    """By position before a roll. Fields are (row, x), and the start is None."""
    rows = [row.split() for row in reversed(text.split("/"))]
    cells = {(y, x - (len(row) - 1) / 2): cell for y, row in enumerate(rows, 1) for x, cell in enumerate(row)}
    chance = [dict(zip(FACES, np.divide(die, sum(die)), strict=True)) for die in weights]

    def neighbours(here):
        if here is None:
            return [field for field in cells if field[0] == 1]
        apart = {field: (field[0] - here[0], abs(field[1] - here[1])) for field in cells}
        return [field for field in cells if apart[field] in ((0, 1), (1, 0), (1, 0.5))]

    def with_towers(towers, changes):
        return frozenset(
            (field, tower) for field, tower in (dict(towers) | changes).items() if field and tower
        )

    def lifted(towers, piece):
        here, tower = next((pair for pair in towers if piece in pair[1]), (None, (piece,)))
        return here, tower[tower.index(piece) :], with_towers(towers, {here: tower[: tower.index(piece)]})

    def next_turn(towers, piece, restart, held):
        return "roll", (towers, piece % 4 + 1, restart, held, "", True)

    def actions(towers, piece, restart, held, used, safe, a, b):
        player, (here, group, rest), found = (piece - 1) % 2, lifted(towers, piece), []
        for field in neighbours(here):
            below, mark = dict(towers).get(field, ()), cells[field].lstrip("0123456789")
            if (below[-1] if below else int(cells[field].rstrip("crp"))) not in (a, b, a + b, abs(a - b)):
                continue
            if field[0] == len(rows):
                found.append(("won", group[-1] % 2))
                continue
            after = with_towers(rest, {field: below + group})
            new_restart = field if mark == "c" and (not restart or field[0] >= restart[0]) else restart
            own = "".join(sorted(set(held[player] + mark) - {"c"}))
            new_held = (own, held[1]) if player == 0 else (held[0], own)
            found.append(("roll", (after, piece, new_restart, new_held, used, mark == "c")))
            found.append(next_turn(after, piece, new_restart, new_held))
        if not found:
            fallen = with_towers(rest, {restart: group[::-1] + dict(rest).get(restart, ())})
            found.append(next_turn(towers if safe else fallen, piece, restart, held))
        for field, tower in towers if doubles and a == b else ():
            for order in list(permutations(tower))[1:]:
                after = with_towers(towers, {field: order})
                found += [
                    ("roll", (after, piece, restart, held, used, False)),
                    next_turn(after, piece, restart, held),
                ]
        for ability in set(held[player]) - set(used):
            position = towers, piece, restart, held, "".join(sorted(used + ability)), False
            if ability == "p":
                found += [("dice", (*position, a % 6 + 1, b)), ("dice", (*position, a, b % 6 + 1))]
            else:
                found += [("throw", (position, 0, b)), ("throw", (position, 1, a))]
        return found

    def edges(kind, what):
        """The sign of the player who chooses or 0 for luck, and what follows, with its chance."""
        if kind == "won":
            return 0, [(("won", what), 1)]
        if kind == "dice":
            return (1 if what[1] % 2 else -1), [(node, 1) for node in actions(*what)]
        if kind == "roll":
            return 0, [
                (("dice", (*what, a, b)), chance[0][a] * chance[1][b]) for a, b in product(FACES, FACES)
            ]
        position, die, kept = what
        return 0, [
            (("dice", (*position, *((kept, face) if die else (face, kept)))), chance[die][face])
            for face in FACES
        ]

    nodes = [("won", 1), ("won", 0), next_turn(frozenset(), 4, None, ("", ""))]
    numbers, signs, firsts, targets, chances = dict(zip(nodes, range(3), strict=True)), [], [], [], []
    for node in nodes:
        sign, following = edges(*node)
        signs.append(sign)
        firsts.append(len(targets))
        for target, share in following:
            if target not in numbers:
                numbers[target] = len(nodes)
                nodes.append(target)
            targets.append(numbers[target])
            chances.append(share * (sign or 1))
    signs, firsts, targets, chances = map(np.array, (signs, firsts, targets, chances))
    values, change = np.eye(1, len(nodes))[0], 1
    while change > 1e-10:
        parts = values[targets] * chances
        new = np.where(signs, signs * np.maximum.reduceat(parts, firsts), np.add.reduceat(parts, firsts))
        values, change = new, np.abs(new - values).max()
    return {what: value for (kind, what), value in zip(nodes, values, strict=True) if kind == "roll"}
