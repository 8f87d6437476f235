# mypyc: compile
"""What the learning players see of GartX."""

import math
from typing import Final, cast, final

from mypy_extensions import i64

from deckcli.effects import moves
from deckcli.effects.board import Board
from deckcli.effects.moves import NONE
from deckcli.effects.rule import PRINTED
from deckcli.engine.zone import Zone
from deckcli.games.gartx.play import GartxBoard
from deckcli.players.features import WHOLE, Features, is_known, scale
from deckcli.players.keys import pair, triple

# The roles of cards.
_OWN: Final = 0
_OPPOSING: Final = 1

# The sorts of row and of fact.
_ACTION: Final = 1
_PICK: Final = 2
_LEAD: Final = 3
_ROUNDS: Final = 4
_ITEM: Final = 5
_RULE: Final = 6
_DUEL: Final = 7


@final
class GartxFeatures(Features):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.board = cast(GartxBoard, board)
        self.worlds = 64
        self.practice_worlds = 4

    def period(self, board: Board) -> i64:
        """A pair: a whole round holds too much luck to compare two moves by."""
        game = cast(GartxBoard, board)
        return game.time(game.pair, False)

    def see_choice(self, board: Board, legal: Zone) -> None:
        game = self.board = cast(GartxBoard, board)
        me = game.to_move
        sign = 1 - 2 * me
        self.flag(True)
        self.one_of(game.stage, 9)
        self.one_of(game.pairs_left(), 8)
        self.one_of(game.top().taken + 1 if game.depth else i64(0), 4)
        lead = sign * self._lead()
        self.one_of(7 + scale(lead) - scale(-lead), 15)
        for side in range(i64(2)):
            player = me ^ side
            self.one_of(game.seat(player).items.size, 4)
            self.one_of(game.seat(player).survivors.size, 5)
            self.flag(game.seat(player).beaten)
            if game.fighter(player) != NONE:
                self.card_column(_OWN + side, game.face_id(game.fighter(player)))
        if not game.duel_is_on():
            return
        odds: i64 = 0
        for stat in range(i64(4)):
            odds += i64(game.leader(stat) == me)
        self.one_of(odds, 5)
        if game.die != NONE:
            leader = game.leader(game.die)
            outcome = i64(2) if leader == NONE else leader ^ me
            self.one_of(5 * outcome + odds, 15)
            self.one_of(4 * outcome + game.die, 12)
            self.one_of(8 + sign * game.lead(game.die), 12)

    def see_move(self, move: i64) -> None:
        board = self.board
        me = board.to_move
        card = moves.card(move)
        known = is_known(board, card)
        self.flag(True)
        if not board.depth:
            self.row(pair(_ACTION, moves.sort(move)))
            if known:
                self.card_row(_ACTION, board.face_id(card))
                self.card_row(pair(_ACTION, board.stage), board.face_id(card))
            return
        step = board.top().step().id
        answer = pair(moves.sort(move), board.controller(card) ^ me if known else i64(2))
        self.row(triple(_PICK, self.step_shapes.get(step), answer))
        if self.names_cards:
            self.row(pair(self.step_keys.get(step), answer))
        number = moves.number(move)
        if known:
            self.one_of(board.worth(card), 6)
            self.card_row(pair(_PICK, answer), board.face_id(card))
        elif move != moves.STOP:
            self.cursor += 6
            self.one_of(number, 8)
            # The options of most questions are the four stats.
            if number < 4 and board.facing():
                self.one_of(6 + (1 - 2 * me) * board.lead(number), 13)

    def _lead(self) -> i64:
        """Player 0's, in the points that decide the round or the match."""
        board = self.board
        lead = board.score(0) - board.score(1)
        return lead if board.rules.count_rounds else lead + board.seat0.total - board.seat1.total

    def see_position(self, board: Board, viewer: i64) -> None:
        """A point is worth more as fewer pairs remain in which luck could make up for it."""
        game = self.board = cast(GartxBoard, board)
        rules = game.rules
        sign = 1 - 2 * viewer
        to_come = game.pairs_left() + i64(game.duel_is_on())
        if not rules.count_rounds:
            to_come += rules.row * max(rules.rounds - game.turn, 0)
        point = int(float(WHOLE) / math.sqrt(float(to_come) + 0.25))
        self.fact(_LEAD, sign * point * min(max(self._lead(), -200), 200) // 2)
        if rules.count_rounds:
            self.fact(
                pair(_ROUNDS, game.turn), sign * WHOLE * (game.seat0.rounds_won - game.seat1.rounds_won)
            )
        self._weigh_side(viewer, point)
        self._weigh_side(1 - viewer, -point)
        for index in range(game.standing_count):
            standing = game.standing[index]
            if standing.deadline != PRINTED:
                self.fact(pair(_RULE, standing.rule.key), point if standing.player == viewer else -point)

    def _weigh_side(self, player: i64, point: i64) -> None:
        board = self.board
        seat = board.seat(player)
        pairs = board.pairs_left() + i64(board.duel_is_on())
        for index in range(seat.items.size):
            item = seat.items.get(index)
            if board.is_ready(item):
                self.fact(pair(_ITEM, min(pairs, 4)), point)
                self.card_fact(_ITEM, board.face_id(item), point * min(pairs, 3) // 2)
        fighter = board.fighter(player)
        if fighter == NONE:
            return
        if not board.duel_is_on():
            self.fact(pair(_DUEL, 0), point * board.stake(player, seat.beaten, False) // 2)
            return
        wins: i64 = 0
        for stat in range(i64(4)):
            wins += i64(board.leader(stat if board.die == NONE else board.die) == player)
        self.fact(pair(_DUEL, 1), point * wins // 4)
