# mypyc: compile
"""A club player: makes each move on a copy, lets the rules finish the pair, and counts the points."""

from typing import Final, cast, final

from mypy_extensions import i64

from deckcli.effects import moves as packed
from deckcli.effects.moves import NONE
from deckcli.effects.rule import PRINTED
from deckcli.engine.policy import Policy
from deckcli.engine.rng import Chance, Rng
from deckcli.engine.state import DRAW, PLAYING, State
from deckcli.engine.zone import Zone
from deckcli.games.gartx.play import PASS, GartxBoard
from deckcli.games.gartx.state import AFTER_ROLL, BEFORE_ROLL, ITEMS, ROUND_END

POINT: Final = 120
"""Values are in 120ths of a point, so that odds in thirds and quarters stay whole."""
READY: Final = 30
"""What a usable item is worth beyond its points, for each of the next three pairs."""
SURE: Final = 1 << 32
"""The worth of a round that cannot be lost any more."""
SETTLED: Final = 1 << 28
"""A larger lead would overflow when it is multiplied by SURE."""
WORST: Final = -(1 << 60)
SAMPLES: Final = 3
"""Deals of the hidden cards, for a trial that meets them or chance."""
PLAYOUTS: Final = 8
MOST_LEVELS: Final = 4
"""Copies of copies in one trial, as a duel may be fought again and again."""


@final
class Heuristic(Policy):
    def __init__(self, board: GartxBoard) -> None:
        self.real = board
        self.player: i64 = 0
        self.copies: Final[list[GartxBoard]] = []
        """One for each level of a trial."""
        self.luck: Final = Chance()
        """Every trial starts from this, and never from the game's own."""
        self.luck.seed(0, 0, 0, 0)
        self.dealer: Final = Rng()
        self.others: Final = Zone()
        self.gambled = False
        """The trial has met chance or a hidden card."""
        self.falling_short: Final = Zone()
        """The uses that narrow a lost duel without turning it."""

    def choose(self, state: State, moves: Zone, rng: Rng) -> i64:
        real = self.real = cast(GartxBoard, state)
        self.player = real.to_move
        if real.depth:
            return self._best_option(moves)
        if real.stage == AFTER_ROLL and real.duel_is_on() and real.must_reroll() and self._odds() >= 0:
            return PASS
        return self._best_use(moves)

    def _odds(self) -> i64:
        """On how many more stats the player would win than lose."""
        odds: i64 = 0
        for stat in range(i64(4)):
            winner = self.real.leader(stat)
            if winner != NONE:
                odds += 1 if winner == self.player else -1
        return odds

    def _best_option(self, moves: Zone) -> i64:
        """Of equal options it takes none, or else the lead that an item is least likely to overturn."""
        best = moves.get(0)
        best_value: i64 = WORST
        best_margin: i64 = 0
        for index in range(moves.size):
            move = moves.get(index)
            board = self._after(move, NONE)
            margin = self._margin(board)
            value = self._value_of(board, move, PASS)
            if value > best_value or (value == best_value and (move == packed.STOP or margin > best_margin)):
                best = move
                best_value = value
                best_margin = margin
        return best

    def _margin(self, board: GartxBoard) -> i64:
        if not board.duel_is_on() or board.die == NONE or self._has_gambled(board):
            return 0
        return -board.lead(board.die) if self.player else board.lead(board.die)

    def _best_use(self, moves: Zone) -> i64:
        real = self.real
        best: i64 = PASS
        passing: i64 = WORST
        best_value: i64 = WORST
        rolled = real.stage == AFTER_ROLL and real.duel_is_on()
        leader = real.leader(real.die) if rolled else i64(NONE)
        self.falling_short.clear()
        for index in range(moves.size - 1):
            move = moves.get(index)
            if real.stage == BEFORE_ROLL and self._waits_for_the_die(packed.card(move)):
                continue
            for_the_duel = real.facts(packed.card(move)).only_for_the_duel
            if for_the_duel and leader == self.player and not real.outcome_has_effects(leader):
                continue
            board = self._after(move, NONE)
            if leader == 1 - self.player and self._still_loses(board):
                if board.lead(board.die) != real.lead(real.die):
                    self.falling_short.push(move)
                if for_the_duel and not real.outcome_has_effects(leader):
                    continue
            lasts = _lasting_rules(board) > _lasting_rules(real)
            value = self._value_of(board, move, PASS)
            if passing == WORST:
                best_value = passing = self._value(PASS, PASS)
            if value <= passing and lasts and self._pays_later(move):
                value = passing + 1
            if value > best_value and not self._waits_for_round_end(move):
                best = move
                best_value = value
        if best == PASS and self.falling_short.size and real.seat(self.player).items.size > 1:
            return self._first_of_two(moves)
        return best

    def _still_loses(self, board: GartxBoard) -> bool:
        if board.depth or board.die == NONE or not board.duel_is_on() or self._has_gambled(board):
            return False
        saved = board.survives(board.fighter(self.player), True, False)
        return not saved and board.leader(board.die) == 1 - self.player

    def _waits_for_the_die(self, item: i64) -> bool:
        scripts = self.real.facts(item).scripts
        for_the_duel = scripts[AFTER_ROLL] is scripts[BEFORE_ROLL] and scripts[ROUND_END] is None
        return for_the_duel and self.real.duel_is_on()

    def _waits_for_round_end(self, move: i64) -> bool:
        """A use that changes only survivors and points is best made last, with the most to choose from."""
        real, player, item = self.real, self.player, packed.card(move)
        scripts = real.facts(item).scripts
        if real.stage == ROUND_END or scripts[ROUND_END] is not scripts[real.stage]:
            return False
        board = self._after(move, NONE)
        _finish_effects(board)
        if (
            self._has_gambled(board)
            or board.standing_count > real.standing_count
            or board.pile_size(ITEMS, 1 - player) != real.pile_size(ITEMS, 1 - player)
            or _ready_items(board, player) >= _ready_items(real, player)
        ):
            return False
        board = self._after(PASS, NONE)
        board.clear_pair()
        return board.would_act(item, ROUND_END)

    def _first_of_two(self, moves: Zone) -> i64:
        """Two items may turn a duel that neither turns alone."""
        best: i64 = PASS
        best_value: i64 = WORST
        for index in range(self.falling_short.size):
            move = self.falling_short.get(index)
            board = self._after(move, NONE)
            board.list_uses(self.player, self.others)
            for at in range(self.others.size):
                second = self.others.get(at)
                if at:
                    board = self._after(move, NONE)
                board.apply(second)
                if self._still_loses(board):
                    continue
                value = self._value_of(board, move, second)
                if best_value == WORST:
                    best_value = self._value(PASS, PASS)
                if value > best_value and value > self._alone(moves, second):
                    best = move
                    best_value = value
        return best

    def _alone(self, moves: Zone, move: i64) -> i64:
        return self._value(move, PASS) if moves.find(move) >= 0 else i64(WORST)

    def _pays_later(self, move: i64) -> bool:
        """For a rule that outlasts the pair: whether it wards off an opposing item, or gains in playouts."""
        if self._value_after_reply(move) > self._value_after_reply(PASS):
            return True
        gain: i64 = 0
        for sample in range(i64(PLAYOUTS)):
            gain += self._play_out(move, sample) - self._play_out(PASS, sample)
        return gain > 0

    def _value_after_reply(self, move: i64) -> i64:
        worst = self._value(move, PASS)
        board = self._after(move, NONE)
        if board.depth == 0 and not self._has_gambled(board):
            board.list_uses(1 - self.player, self.others)
            for index in range(self.others.size):
                worst = min(worst, self._value(move, self.others.get(index)))
        return worst

    def _play_out(self, move: i64, sample: i64) -> i64:
        """The lead at the end of the round, if nobody uses another item."""
        board = self._after(move, sample)
        board.paused = False
        board.advance()
        while board.result == PLAYING and board.turn == self.real.turn:
            board.apply(board.options.get(0) if board.depth else i64(PASS))
        board.paused = True
        return board.seat(self.player).total - board.seat(1 - self.player).total

    # Trials.

    def _value(self, move: i64, then: i64) -> i64:
        """What the player may expect after a move and a second one. Either may be PASS."""
        real = self.real
        if move == PASS and then == PASS and self._is_plain(real):
            return self._judge(real, 0)
        return self._value_of(self._after_both(move, then, NONE), move, then)

    def _is_plain(self, board: GartxBoard) -> bool:
        """The duel can be judged where it stands, as no effect can run and no rule can read a hidden card."""
        if board.depth or not board.duel_is_on() or board.standing_count:
            return False
        return not (
            board.outcome_has_effects(0) or board.outcome_has_effects(1) or board.outcome_has_effects(NONE)
        )

    def _value_of(self, board: GartxBoard, move: i64, then: i64) -> i64:
        """`board` is the position after the moves, with the hidden cards as they really lie."""
        self.gambled = False
        value = self._judge(board, 0)
        if not self.gambled:
            return value
        value = 0
        for sample in range(i64(SAMPLES)):
            value += self._judge(self._after_both(move, then, sample), 0)
        return value // SAMPLES

    def _after_both(self, move: i64, then: i64, sample: i64) -> GartxBoard:
        board = self._after(move, sample)
        if then != PASS:
            board.apply(then)
        return board

    def _after(self, move: i64, sample: i64) -> GartxBoard:
        """With no sample the hidden cards lie as they really do, so the result counts only if none is met."""
        board = self._copy(self.real, 0)
        board.peeked = False
        if sample == NONE:
            board.chance.copy_from(self.luck)
        else:
            self.dealer.seed(sample, board.turn, board.pair, board.seat0.total, 0)
            board.resample_hidden(self.player, self.dealer)
        if move != PASS:
            board.apply(move)
        return board

    def _copy(self, original: GartxBoard, level: i64) -> GartxBoard:
        if level == len(self.copies):
            self.copies.append(cast(GartxBoard, original.twin()))
            self.copies[level].paused = True
        board = self.copies[level]
        board.copy_from(original)
        return board

    def _has_gambled(self, board: GartxBoard) -> bool:
        chance, luck = board.chance, self.luck
        return (
            board.peeked
            or chance.coins.differs_from(luck.coins)
            or chance.shuffler(0).differs_from(luck.shuffler(0))
            or chance.shuffler(1).differs_from(luck.shuffler(1))
        )

    def _judge(self, board: GartxBoard, level: i64) -> i64:
        """The value at the end of the pair. The next choice is made well, and any later one blindly."""
        if level:
            _finish_effects(board)
        if board.depth:
            sign: i64 = 1 if board.to_move == self.player else -1
            best: i64 = WORST
            for index in range(board.options.size):
                branch = self._copy(board, level + 1)
                branch.apply(board.options.get(index))
                best = max(best, sign * self._judge(branch, level + 1))
            return sign * best
        if board.duel_is_on() and level < MOST_LEVELS:
            if board.die == NONE or board.must_reroll():
                return self._judge_rolls(board, level)
            return self._judge_duel(board, board.die, level)
        return self._judge_outcome(board, board.seat0.beaten, board.seat1.beaten, board.loser == DRAW)

    def _judge_duel(self, board: GartxBoard, stat: i64, level: i64) -> i64:
        winner = board.leader(stat)
        if not board.outcome_has_effects(winner):
            return self._judge_outcome(board, winner == 1, winner == 0, winner == NONE)
        decided = self._copy(board, level + 1)
        decided.die = stat
        decided.decide_duel()
        decided.advance()
        return self._judge(decided, level + 1)

    def _judge_rolls(self, board: GartxBoard, level: i64) -> i64:
        """The mean over the die. Faces with the same winner are played once."""
        total: i64 = 0
        rolls: i64 = 0
        for order in range(i64(3)):
            winner = order if order < 2 else i64(NONE)
            if winner == NONE and rolls and board.rules.reroll_ties:
                break
            faces: i64 = 0
            face: i64 = 0
            for stat in range(i64(4)):
                if board.leader(stat) == winner:
                    faces += 1
                    face = stat
            if faces:
                total += faces * self._judge_duel(board, face, level)
                rolls += faces
        return total // rolls

    def _judge_outcome(self, board: GartxBoard, first_beaten: bool, second_beaten: bool, tied: bool) -> i64:
        lead = board.score(0) + board.stake(0, first_beaten, tied)
        lead -= board.score(1) + board.stake(1, second_beaten, tied)
        readiness = READY * min(self.real.pairs_left(), 3)
        lead = POINT * lead + readiness * (_ready_items(board, 0) - _ready_items(board, 1))
        self.gambled = self.gambled or self._has_gambled(board)
        return self._utility(board, -lead if self.player else lead)

    def _utility(self, board: GartxBoard, lead: i64) -> i64:
        """What the lead in this round is worth.

        Where the round decides something, only being ahead at its end counts. So the worth flattens on both
        sides of level, the more as pairs run out: who is behind takes chances, and who leads avoids them.
        """
        player, rules, pairs_left = self.player, board.rules, self.real.pairs_left()
        if not rules.count_rounds:
            if board.turn < rules.rounds:
                return lead
            lead += POINT * (board.seat(player).total - board.seat(1 - player).total)
        lead = max(-SETTLED, min(SETTLED, lead))
        return lead * SURE // (max(lead, -lead) + POINT * (2 + 3 * pairs_left))


def _lasting_rules(board: GartxBoard) -> i64:
    """How many rules that effects have left will outlast the pair."""
    lasting: i64 = 0
    for index in range(board.standing_count):
        lasting += i64(board.time(board.pair, True) < board.standing[index].deadline < PRINTED)
    return lasting


def _finish_effects(board: GartxBoard) -> None:
    while board.depth:
        board.apply(board.options.get(0))


def _ready_items(board: GartxBoard, player: i64) -> i64:
    items = board.seat(player).items
    ready: i64 = 0
    for index in range(items.size):
        item = items.get(index)
        if (board.has_script(item, BEFORE_ROLL) or board.has_script(item, AFTER_ROLL)) and not board.is_spent(
            item
        ):
            ready += 1
    return ready
