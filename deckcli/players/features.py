# mypyc: compile
"""What a game tells the learning players about its moves and positions."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.effects.kinds import FIRST_CARD
from deckcli.effects.primitives.choose import Choose
from deckcli.effects.primitives.move import Move
from deckcli.effects.script import Script, Step
from deckcli.engine.zone import Zone, zone_of
from deckcli.players.keys import key_of, pair

# A row's columns, in three ranges.
OF_POSITION: Final = 0
OF_MOVE: Final = 300
OF_CARDS: Final = 640
CARD_COLUMNS: Final = 72
"""Cards share so many columns, by their keys, in each of five roles that a game chooses."""

WHOLE: Final = 256
"""The size 1 of a fact."""


class Features:
    """A game's subclass fills in the first three methods, from what the player concerned can see.

    A move's score is the sum of the weights where its *rows* cross the *columns* of the position and its own.
    A position's value comes from a sum of *facts*, each a key with a size.
    """

    def __init__(self, board: Board) -> None:
        self.names_cards = True
        """While it is off, nothing is said that names a card, and what is learned serves every deck."""
        self.worlds: i64 = 2
        """The most deals of the unseen cards in which the planner tries a move."""
        self.practice_worlds: i64 = 1
        self.periods_ahead: i64 = 1
        """How many times `period` changes before the planner judges a position."""
        self.actions_commute = False
        """The order of a period's actions seldom matters, except that the last one ends it."""
        self.card_keys: Final = zone_of([key_of(kind.name) for kind in board.kinds])
        """By kind."""
        self.step_shapes: Final = zone_of([_shape_of(step) for step in board.cards.steps])
        """A step that only chooses is known by the next that uses its choice."""
        for script in board.cards.scripts:
            for at, step in enumerate(script.steps):
                users = [each for each in script.steps[at + 1 :] if each.reads_chosen and not each.pure]
                if isinstance(step, Choose) and users:
                    self.step_shapes.put(step.id, pair(_shape_of(step), _shape_of(users[0])))
        self.step_keys: Final = zone_of([pair(key_of(s.title), _shape_of(s)) for s in board.cards.steps])
        self.script_shapes: Final = zone_of([_shape_of_script(script) for script in board.cards.scripts])
        self.rows: Final = Zone(256)
        self.columns: Final = Zone(512)
        self.cursor: i64 = 0
        """The first column of the next feature."""
        self.facts: Final = Zone(1024)
        """Pairs of a key and a size."""

    def see_choice(self, board: Board, legal: Zone) -> None:
        """Gives the columns of the position, for `to_move`. `see_move` follows for each legal move."""
        raise NotImplementedError

    def see_move(self, move: i64) -> None:
        """Gives a move's rows and its own columns."""
        raise NotImplementedError

    def see_position(self, board: Board, viewer: i64) -> None:
        """Gives the facts, mostly at the start of a `period`."""
        raise NotImplementedError

    def period(self, board: Board) -> i64:
        """The planner looks ahead until this changes, and the value is learned where it has just done so."""
        return board.turn

    def may_circle(self, board: Board, move: i64) -> bool:
        """Whether a legal move could be undone and made again, for as long as the player likes."""
        return False

    # What they call.

    def one_of(self, value: i64, count: i64) -> None:
        """A feature with so many values, from 0. Each has a column, so the order of calls is the layout."""
        self.columns.push(self.cursor + min(max(value, 0), count - 1))
        self.cursor += count

    def flag(self, holds: bool) -> None:
        if holds:
            self.columns.push(self.cursor)
        self.cursor += 1

    def flags(self, bits: i64, count: i64) -> None:
        column = self.cursor
        self.cursor += count
        while bits and column < self.cursor:
            if bits & 1:
                self.columns.push(column)
            bits >>= 1
            column += 1

    def card_column(self, role: i64, kind: i64) -> None:
        if self.names_cards:
            self.columns.push(OF_CARDS + role * CARD_COLUMNS + self.card_keys.get(kind) % CARD_COLUMNS)

    def row(self, key: i64) -> None:
        self.rows.push(key)

    def card_row(self, key: i64, kind: i64) -> None:
        if self.names_cards:
            self.rows.push(pair(key, self.card_keys.get(kind)))

    def fact(self, key: i64, size: i64) -> None:
        """Sizes are best kept within a few times WHOLE."""
        if size:
            self.facts.push(key)
            self.facts.push(size)

    def card_fact(self, key: i64, kind: i64, size: i64) -> None:
        if self.names_cards:
            self.fact(pair(key, self.card_keys.get(kind)), size)


FeaturesOf = Callable[[Board], Features]


def is_known(board: Board, card: i64) -> bool:
    """For the card of a legal move. Whoever picks sees the cards on offer, even those in a deck."""
    return card >= FIRST_CARD and (board.depth > 0 or board.seen_by(card, board.to_move))


def _shape_of(step: Step) -> i64:
    """Equal for steps that do the same sort of thing, whatever their cards and amounts."""
    parts: list[object] = [type(step).__name__, step.cost, step.for_opponent, step.opponent_picks]
    if isinstance(step, Move):
        parts += [step.cards.piles, step.to.zone, step.takes_all, step.in_sequence]
    return key_of(repr(parts))


def _shape_of_script(script: Script) -> i64:
    return key_of(repr(sorted({_shape_of(step) for step in script.steps if not step.pure})))


def scale(number: i64) -> i64:
    """A bucket that is exact up to 3, and then grows by about a half each time. 14 is from 192 up."""
    bucket: i64 = 0
    while number > 3:
        number >>= 1
        bucket += 2
    return bucket + max(number, 0)
