"""Whole numbers as short texts that people can copy by hand. Board codes and class codes are made of them."""

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0 and O, 1, I and L
CHECK_LETTERS = 4

# The largest prime that four letters hold. One wrong letter always changes the remainder, and other damage
# slips through once in 900,000 times.
_PRIME = 923_513


def seal(number: int, kind: str) -> str:
    """`number` and its checksum in letters. `kind` counts towards the checksum, but is not written."""
    letters = _letters(number)
    return letters + _letters(_checksum(letters, kind)).rjust(CHECK_LETTERS, ALPHABET[0])


def unseal(letters: str, kind: str) -> int | None:
    """The number that `seal` wrote, or None if the letters are damaged."""
    if not set(letters) <= set(ALPHABET):
        return None
    number = _number(letters[:-CHECK_LETTERS])
    return number if seal(number, kind) == letters else None


def _checksum(letters: str, kind: str) -> int:
    shift = pow(len(ALPHABET), len(letters), _PRIME)
    return (int.from_bytes(kind.encode()) * shift + _number(letters)) % _PRIME


def _letters(number: int) -> str:
    letters: list[str] = []
    while number or not letters:
        number, digit = divmod(number, len(ALPHABET))
        letters.append(ALPHABET[digit])
    return "".join(reversed(letters))


def _number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * len(ALPHABET) + ALPHABET.index(letter)
    return number
