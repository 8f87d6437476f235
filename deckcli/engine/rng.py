# mypyc: compile
"""Seeded chance. No value here passes 2**63, so compiled and plain Python give the same stream."""

from typing import Final, final

from mypy_extensions import i64

MASK: Final = 0xFFFFFFFF


def _rotate(word: i64, bits: i64) -> i64:
    return ((word << bits) | (word >> (32 - bits))) & MASK


@final
class Rng:
    """xoshiro128**, or a script of outcomes for tests."""

    def __init__(self) -> None:
        self.a: i64 = 1
        self.b: i64 = 2
        self.c: i64 = 3
        self.d: i64 = 4
        self.scripted = False
        self.outcomes: list[int] = []

    def seed(self, a: i64, b: i64, c: i64, d: i64, stream: i64) -> None:
        """Starts one of many unrelated streams from four 32-bit words, by ChaCha's quarter round."""
        step: i64 = 0
        while step < 6:
            a = (a + b + 0x9E3779B9 + stream) & MASK
            d = _rotate(d ^ a, 16)
            c = (c + d) & MASK
            b = _rotate(b ^ c, 12)
            a = (a + b) & MASK
            d = _rotate(d ^ a, 8)
            c = (c + d) & MASK
            b = _rotate(b ^ c, 7)
            step += 1
        self.a = a if a | b | c | d else 1
        self.b = b
        self.c = c
        self.d = d
        self.scripted = False

    def script(self, outcomes: list[int]) -> None:
        """Makes `below` and `flip` (1 is heads) give these outcomes, then fail. Unused ones stay listed."""
        self.scripted = True
        self.outcomes = list(outcomes)

    def copy_from(self, other: "Rng") -> None:
        self.a = other.a
        self.b = other.b
        self.c = other.c
        self.d = other.d
        self.scripted = other.scripted
        if other.scripted:
            self.outcomes = list(other.outcomes)

    def differs_from(self, other: "Rng") -> bool:
        """Of a copy and its original, whether one has been drawn from more than the other."""
        return self.a != other.a or self.b != other.b

    def word(self) -> i64:
        a = self.a
        b = self.b
        c = self.c ^ a
        d = self.d ^ b
        self.a = a ^ d
        self.b = b ^ c
        self.c = c ^ ((b << 9) & MASK)
        self.d = _rotate(d, 11)
        return (_rotate((b * 5) & MASK, 7) * 9) & MASK

    def below(self, n: i64) -> i64:
        """Uniform on 0 to n - 1, for n up to 2**31, by Lemire's method."""
        if self.scripted:
            return self._next_outcome(n)
        product = self.word() * n
        if product & MASK < n:
            biased = (MASK + 1 - n) % n
            while product & MASK < biased:
                product = self.word() * n
        return product >> 32

    def flip(self) -> bool:
        """True for heads."""
        return self.below(2) == 1

    def _next_outcome(self, n: i64) -> i64:
        if not self.outcomes:
            raise AssertionError("the script of chance has run out")
        outcome: i64 = self.outcomes.pop(0)
        if outcome < 0 or outcome >= n:
            raise AssertionError(f"scripted outcome {outcome} is not below {n}")
        return outcome


@final
class Chance:
    """A game's streams. Each player shuffles from their own, so a change to one deck spares the other."""

    def __init__(self) -> None:
        self.coins = Rng()
        self.shuffle0 = Rng()
        self.shuffle1 = Rng()

    def shuffler(self, player: i64) -> Rng:
        return self.shuffle1 if player else self.shuffle0

    def seed(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self.coins.seed(a, b, c, d, 0)
        self.shuffle0.seed(a, b, c, d, 1)
        self.shuffle1.seed(a, b, c, d, 2)

    def reseed(self, rng: Rng) -> None:
        self.seed(rng.word(), rng.word(), rng.word(), rng.word())

    def copy_from(self, other: "Chance") -> None:
        self.coins.copy_from(other.coins)
        self.shuffle0.copy_from(other.shuffle0)
        self.shuffle1.copy_from(other.shuffle1)
