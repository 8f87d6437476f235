# mypyc: compile
"""Features for any game, from its piles, counters and stats alone."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from deckcli.effects import moves
from deckcli.effects.board import Board
from deckcli.effects.kinds import FIRST_ZONE
from deckcli.effects.moves import NONE
from deckcli.engine.state import State
from deckcli.engine.zone import Zone
from deckcli.players.features import OF_MOVE, WHOLE, Features, is_known, scale
from deckcli.players.keys import key_of, pair, triple

# As many as there are columns for.
_ZONES: Final = 9
_COUNTERS: Final = 3
_STATS: Final = 6

# The roles of cards.
_HELD: Final = 0
_OWN: Final = 1
_OPPOSING: Final = 2
_TARGET: Final = 3

# The sorts of row and of fact.
_ACTION: Final = 1
_PICK: Final = 2
_NUMBERED: Final = 3
_WORD: Final = 4
_TURN: Final = 5
_LEAD: Final = 6
_PILE: Final = 7
_PILE_SIZE: Final = 8
_CARD: Final = 9
_COUNTER: Final = 10
_STAT: Final = 11


class BoardFeatures(Features):
    def __init__(self, board: Board, lead: Callable[[State], float] | None = None) -> None:
        """`lead` tells how far player 0 is ahead."""
        super().__init__(board)
        self.board = board
        self.lead: Final = lead
        self.zones: Final[i64] = len(board.cards.zone_names)

    def see_choice(self, board: Board, legal: Zone) -> None:
        self.board = board
        me = board.to_move
        self.flag(True)
        self.one_of(scale(board.turn), 10)
        self.one_of(board.top().taken + 1 if board.depth else i64(0), 5)
        sorts: i64 = 0
        for index in range(legal.size):
            sorts |= 1 << min(moves.sort(legal.get(index)), 19)
        self.flags(sorts, 20)
        for side in range(i64(2)):
            for zone in range(i64(FIRST_ZONE), min(self.zones, FIRST_ZONE + _ZONES)):
                pile = board.pile(zone, me ^ side)
                self.one_of(scale(pile.size), 10)
                if board.cards.in_play >> zone & 1:
                    self._see_cards(pile, _OWN + side)
                elif side == 0 and board.cards.seen_by_holder >> zone & 1:
                    self._see_cards(pile, _HELD)
            counters = board.pieces[me ^ side].counters
            for index in range(min(counters.size, _COUNTERS)):
                self.one_of(scale(counters.get(index)), 10)

    def _see_cards(self, pile: Zone, role: i64) -> None:
        board = self.board
        previous: i64 = NONE
        for index in range(pile.size):
            card = pile.get(index)
            if board.seen_by(card, board.to_move) and board.face_id(card) != previous:
                previous = board.face_id(card)
                self.card_column(role, previous)

    def see_move(self, move: i64) -> None:
        board = self.board
        card = moves.card(move)
        head = pair(_ACTION, moves.sort(move))
        if board.depth:
            step = board.top().step().id
            head = triple(_PICK, self.step_shapes.get(step), moves.sort(move))
            if self.names_cards:
                self.row(pair(head, self.step_keys.get(step)))
        self.row(head)
        self.flag(True)
        if is_known(board, card):
            self.card_row(pair(head, moves.number(move)), board.face_id(card))
        elif card == NONE:
            self.row(triple(_NUMBERED, head, moves.number(move)))
        self._see_card(card)
        self.cursor = OF_MOVE + 120
        self._see_card(moves.target(move))
        if is_known(board, moves.target(move)):
            self.card_column(_TARGET, board.face_id(moves.target(move)))

    def _see_card(self, card: i64) -> None:
        if card == NONE:
            return
        board = self.board
        self.one_of(board.pile_index(card) ^ board.to_move, 28)
        if not is_known(board, card):
            return
        for stat in range(min(board.face(card).printed.size, _STATS)):
            self.one_of(scale(board.printed(stat, card)), 10)
        if board.on_table(card):
            piece = board.pieces[card]
            self.one_of(piece.attached.size, 4)
            for index in range(min(piece.counters.size, _COUNTERS)):
                self.one_of(scale(piece.counters.get(index)), 8)

    def see_position(self, board: Board, viewer: i64) -> None:
        """What counts for one player counts as much against the other, so they share their weights."""
        stage = min(scale(board.turn), 9)
        self.fact(pair(_TURN, stage), WHOLE if board.to_move == viewer else -WHOLE)
        lead = self.lead
        if lead is not None:
            ahead: i64 = round(min(max(lead(board), -1e6), 1e6))
            sign: i64 = WHOLE if (ahead > 0) == (viewer == 0) else -WHOLE
            self.fact(_LEAD, sign * scale(abs(ahead)) // 2)
            self.fact(pair(_LEAD, stage), sign * scale(abs(ahead)) // 4)
        for player in range(i64(2)):
            sign = WHOLE if player == viewer else -WHOLE
            self._count(board.pieces[player].counters, 0, sign)
            for zone in range(i64(FIRST_ZONE), self.zones):
                pile = board.pile(zone, player)
                self.fact(pair(_PILE, zone), sign * scale(pile.size) // 3)
                self.fact(triple(_PILE_SIZE, zone, scale(pile.size)), sign // 2)
                if zone != board.cards.deck:
                    for index in range(pile.size):
                        if board.seen_by(pile.get(index), viewer):
                            self._weigh_card(board, pile.get(index), zone, sign)

    def _weigh_card(self, board: Board, card: i64, zone: i64, sign: i64) -> None:
        self.card_fact(pair(_CARD, zone), board.face_id(card), sign // 2)
        if not board.in_play(card):
            return
        piece = board.pieces[card]
        self._count(piece.counters, zone, sign // 2)
        for stat in range(min(board.face(card).printed.size, 2 * _STATS)):
            self.fact(triple(_STAT, zone, stat), sign * scale(board.printed(stat, card)) // 8)
        for index in range(piece.attached.size):
            attached = piece.attached.get(index)
            self.fact(pair(_PILE, 0), sign // 2)
            if board.seen_by(attached, 0) and board.seen_by(attached, 1):
                self.card_fact(_CARD, board.face_id(attached), sign // 2)

    def _count(self, counters: Zone, zone: i64, sign: i64) -> None:
        for index in range(counters.size):
            count = counters.get(index)
            self.fact(triple(_COUNTER, zone, index), sign * (scale(count) - scale(-count)) // 2)


class WordedFeatures(BoardFeatures):
    """For a game whose moves are only numbered. It knows them by the words that describe them."""

    def see_move(self, move: i64) -> None:
        if self.board.depth:
            super().see_move(move)
            return
        words = self.board.describe(move).split() or [""]
        head = pair(_WORD, key_of(words[0]))
        self.row(head)
        self.flag(True)
        for length in range(2, min(len(words), 4) + 1):
            self.row(pair(_WORD, key_of(" ".join(words[:length]))))
        for word in words[1:]:
            self.columns.push(OF_MOVE + 1 + key_of(word) % 331)
