# mypyc: compile
"""What the learning players see of Gundam War."""

import math
from typing import Final, cast, final

from mypy_extensions import i64

from deckcli.effects import moves
from deckcli.effects.board import Board
from deckcli.effects.moves import NONE
from deckcli.engine.zone import Zone
from deckcli.games.gundam_war.constants import (
    BASE,
    EARTH,
    HAND,
    OPERATIONS,
    RESOURCES,
    Area,
    Move,
    Phase,
    Stat,
    Type,
)
from deckcli.games.gundam_war.play import battle, deploy
from deckcli.games.gundam_war.policy.forecast import DEFEAT, terrain_of, worth_of
from deckcli.games.gundam_war.policy.heuristic import Heuristic
from deckcli.games.gundam_war.policy.worth import color_need, resources_held
from deckcli.games.gundam_war.state import Position
from deckcli.players.features import OF_MOVE, WHOLE, Features, is_known, scale
from deckcli.players.keys import pair, triple

# Where each block of a move's columns starts.
_CARD: Final = OF_MOVE + 1
_UNIT: Final = _CARD + 60
_CLASH: Final = _UNIT + 100

# The roles of cards.
_TARGET: Final = 0

# The sorts of row and of fact.
_ACTION: Final = 1
_PICK: Final = 2
_TURN: Final = 3
_DECK: Final = 4
_HAND: Final = 5
_RESOURCES: Final = 6
_IN_PLAY: Final = 7
_ARMY: Final = 8
_THREAT: Final = 9
_FORECAST: Final = 10
_RACE: Final = 11


@final
class GundamFeatures(Features):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.board = cast(Position, board)
        self.worlds = 64
        self.periods_ahead = 2
        self.tactician: Final = Heuristic(board).tactician
        self.valuer: Final = self.tactician.valuer
        self.forecast_move: i64 = NONE
        """Units are sent one a move, but fight as squads. This goes with the squads that should fare best."""

    def see_choice(self, board: Board, legal: Zone) -> None:
        game = self.board = cast(Position, board)
        me = game.to_move
        hand = game.pile(HAND, me)
        self.forecast_move = NONE
        if game.depth == 0 and game.phase == Phase.ATTACK:
            self.forecast_move = self.tactician.choose_attacker(game, legal)
        elif game.depth == 0 and game.phase == Phase.DEFEND:
            self.forecast_move = self.tactician.choose_defender(game, legal)
        self.flag(True)
        self.one_of(2 * game.phase + (me ^ game.active), 34)
        self.one_of(scale(game.turn), 10)
        self.one_of(game.top().taken + 1 if game.depth else i64(0), 5)
        self.one_of((game.deck_size(me) - game.deck_size(1 - me) + 18) // 4, 10)
        self.one_of(hand.size, 8)
        self.one_of(resources_held(game, me), 7)
        self.one_of(game.pile_size(RESOURCES, me), 8)
        for side in range(i64(2)):
            player = me ^ side
            self.one_of(scale(game.deck_size(player)), 11)
            self.one_of(game.pile_size(BASE, player), 6)
            self.one_of(self._ready_units(player, Area.BOTH), 5)
            self.one_of(self._share(self._muster(player, Area.BOTH, False), 1 - player), 6)
            sent = battle.strength(game, battle.squad_of(game, player, Area.SPACE))
            sent += battle.strength(game, battle.squad_of(game, player, Area.EARTH))
            self.one_of(self._share(sent, 1 - player), 6)
        if game.phase == Phase.OPENING:
            self.one_of(7 * min(hand.size, 6) + min(resources_held(game, me), 6), 49)

    def _share(self, damage: i64, victim: i64) -> i64:
        """How much of a deck so much damage would take, from 0 for none to 5 for all."""
        deck = max(self.board.deck_size(victim), 1)
        return 5 if damage >= deck else i64(damage > 0) + min(6 * damage // deck, 3)

    def _can_go(self, unit: i64, area: i64) -> bool:
        return not self.board.piece(unit).rolled and self._terrain(unit) & area != 0

    def _terrain(self, unit: i64) -> i64:
        return terrain_of(self.valuer.fighter(self.board, unit))

    def _ready_units(self, player: i64, area: i64) -> i64:
        units = self.board.pile(BASE, player)
        ready: i64 = 0
        for index in range(units.size):
            ready += i64(self._can_go(units.get(index), area))
        return ready

    def _muster(self, player: i64, area: i64, only_ready: bool) -> i64:
        """The strength of the best squad that a player's units at base could form."""
        board = self.board
        units = board.pile(BASE, player)
        total: i64 = 0
        front: i64 = NONE
        for index in range(units.size):
            unit = units.get(index)
            if self._can_go(unit, area) if only_ready else self._terrain(unit) != 0:
                shooting = board.stat(Stat.SHOOTING, unit)
                total += shooting
                front = max(front, board.stat(Stat.MELEE, unit) - shooting)
        return max(total + front, 0)

    def see_move(self, move: i64) -> None:
        board = self.board
        sort = moves.sort(move)
        card = moves.card(move)
        self.flag(True)
        if board.depth:
            self._see_pick(move)
            return
        head = triple(_ACTION, sort, 2 * board.phase + (board.to_move ^ board.active))
        self.row(head)
        if move == self.forecast_move:
            self.row(pair(_FORECAST, head))
        if card == NONE:
            return
        if sort == Move.SEND:
            self.card_row(head, board.face_id(card))
            self._see_unit(card)
            self._see_sortie(card, moves.number(move))
            return
        self.row(triple(_ACTION, sort, -1 - board.facts(card).type))
        self.card_row(pair(_ACTION, sort), board.face_id(card))
        self.card_row(head, board.face_id(card))
        self._see_card(card)
        self.one_of(moves.number(move), 8)
        host = moves.target(move)
        if host != NONE and board.is_unit(host):
            self._see_unit(host)

    def _see_pick(self, move: i64) -> None:
        board = self.board
        step = board.top().step().id
        card = moves.card(move)
        known = is_known(board, card)
        answer = 40 + (board.controller(card) ^ board.to_move) if known else min(moves.number(move), 30)
        answer = pair(answer, moves.sort(move))
        self.row(triple(_PICK, self.step_shapes.get(step), answer))
        if self.names_cards:
            self.row(pair(self.step_keys.get(step), answer))
        if known:
            self.card_row(pair(_PICK, self.step_shapes.get(step)), board.face_id(card))
            self._see_card(card)
            if board.is_unit(card):
                self._see_unit(card)

    def _see_card(self, card: i64) -> None:
        board = self.board
        kind = board.facts(card)
        self.cursor = _CARD
        self.one_of(kind.type, 6)
        self.one_of(kind.total_cost, 8)
        self.one_of(kind.deck_cost, 5)
        self.one_of(kind.total_cost - board.pile_size(RESOURCES, board.to_move) + 3, 7)
        self.one_of(scale(kind.printed.get(Stat.MELEE) + kind.printed.get(Stat.DEFENSE)), 9)
        if kind.type == Type.RESOURCE:
            self.one_of(scale(color_need(board, board.to_move, kind)), 10)
        self.cursor = _CARD + 50
        self.card_column(_TARGET, board.face_id(card))

    def _see_unit(self, unit: i64) -> None:
        board = self.board
        owner = board.controller(unit)
        self.cursor = _UNIT
        self.one_of(board.stat(Stat.MELEE, unit), 8)
        self.one_of(board.stat(Stat.SHOOTING, unit), 5)
        self.one_of(board.health(unit), 8)
        self.one_of(board.facts(unit).total_cost, 7)
        self.one_of(board.pieces[unit].attached.size, 3)
        place = i64(board.piece(unit).rolled)
        if board.in_battle(unit):
            squad = board.pile(board.zone(unit), owner)
            foes = board.pile(board.zone(unit), 1 - owner)
            place = 2 + i64(squad.get(0) == unit) + 2 * i64(foes.size > 0)
            if foes.size:
                self.cursor = _UNIT + 50
                self.one_of(battle.strength(board, foes) - board.health(squad.get(0)) + 5, 11)
                self.one_of(battle.strength(board, squad) - board.health(foes.get(0)) + 5, 11)
        self.cursor = _UNIT + 35
        self.one_of(2 * place + (owner ^ board.to_move), 12)

    def _see_sortie(self, unit: i64, area: i64) -> None:
        """How the battle in an area would go with one more unit."""
        board = self.board
        me = board.to_move
        squad = battle.squad_of(board, me, area)
        before = battle.strength(board, squad)
        after = before + max(board.stat(i64(Stat.SHOOTING) if squad.size else i64(Stat.MELEE), unit), 0)
        shield = board.health(unit)
        for index in range(squad.size):
            shield += board.health(squad.get(index))
        self.cursor = _CLASH
        self.one_of(squad.size, 4)
        self.one_of(after - before, 7)
        self.one_of(self._ready_units(me, Area.BOTH) - 1, 4)
        self.flag(battle.squad_of(board, me, Area.BOTH - area).size > 0)
        foes = battle.squad_of(board, 1 - me, area)
        attacking = me == board.active
        blow = self._muster(1 - me, area, True) if attacking else battle.strength(board, foes)
        joined = 2 * i64(squad.size > 0)
        falls = i64(blow >= shield)
        self.one_of(blow - shield + 4, 9)
        self.one_of(joined + i64(blow >= board.health(squad.get(0) if squad.size else unit)), 4)
        if attacking:
            blockers = self._ready_units(1 - me, area)
            self.one_of(4 * min(blockers, 3) + joined + falls, 16)
            self.one_of(2 * self._share(after, 1 - me) + i64(blockers > 0), 12)
            self.one_of(4 * self._outmatched(after, 1 - me, area) + joined + falls, 12)
            self.flag(board.stat(Stat.HIGH_MOBILITY, unit) > 0)
        else:
            gain = min(self._fallen(after, foes) - self._fallen(before, foes), 2)
            self.one_of(4 * gain + joined + falls, 12)
            self.one_of(4 * self._share(blow, me) + joined + falls, 24)
            self.one_of(4 * min(blow, 7) + joined + falls, 32)
            hope = self._fallen(before + self._muster(me, area, True), foes)
            self.one_of(4 * min(hope, 2) + joined + falls, 12)

    def _fallen(self, damage: i64, squad: Zone) -> i64:
        for index in range(squad.size):
            damage -= self.board.health(squad.get(index))
            if damage < 0:
                return index
        return squad.size

    def _outmatched(self, damage: i64, player: i64, area: i64) -> i64:
        """Whether so much damage would destroy none (0), some (1) or any (2) of the possible blockers."""
        units = self.board.pile(BASE, player)
        beaten: i64 = 0
        for index in range(units.size):
            unit = units.get(index)
            beaten += i64(self._can_go(unit, area) and self.board.health(unit) <= damage)
        return 2 if beaten == self._ready_units(player, area) else min(beaten, 1)

    def see_position(self, board: Board, viewer: i64) -> None:
        game = self.board = cast(Position, board)
        sign: i64 = WHOLE if game.active == viewer else -WHOLE
        self.fact(pair(_TURN, scale(game.turn)), sign)
        gain = self.tactician.gain_of_attacking(game)
        self.fact(_FORECAST, sign * min(max(gain, -200), 200) // 80)
        self.fact(pair(_FORECAST, 1), sign * i64(gain > DEFEAT // 2))
        turns = self._weigh_side(game.active, sign, 1)
        self.fact(triple(_RACE, turns, self._weigh_side(1 - game.active, -sign, 0)), sign // 2)
        hand = game.pile(HAND, viewer)
        resources = game.pile_size(RESOURCES, viewer)
        held = resources_held(game, viewer)
        self.fact(triple(_HAND, min(resources, 6), min(held, 3)), WHOLE // 2)
        for index in range(hand.size):
            kind = game.facts(hand.get(index))
            short = max(
                kind.total_cost - resources, kind.color_cost - deploy.resources(game, viewer, kind.colors)
            )
            short = min(max(short, 0), 3)
            self.fact(triple(_HAND, 8 + kind.type, short), WHOLE // 3)
            self.fact(pair(_HAND, 20 + short), WHOLE * game.rules.card_worths.get(kind.id) // 150)
            self.card_fact(_HAND, kind.id, WHOLE // 3)

    def _weigh_side(self, player: i64, sign: i64, moving: i64) -> i64:
        """Returns the turns that its units would need to win if nothing stopped them, as a bucket."""
        board = self.board
        deck = board.deck_size(player)
        late = i64(min(deck, board.deck_size(1 - player)) < 15)
        self.fact(pair(_DECK, -1), sign * (deck - 25) // 12)
        self.fact(pair(_DECK, -2), int(float(sign) * (math.sqrt(float(deck)) - 5.0)))
        self.fact(pair(_DECK, scale(deck)), sign // 3)
        self.fact(pair(_HAND, -1 - late), sign * (board.pile_size(HAND, player) - 3) // 3)
        resources = board.pile_size(RESOURCES, player)
        self.fact(pair(_RESOURCES, late), sign * min(resources, 6) // 3)
        self.fact(triple(_RESOURCES, late, min(resources, 7)), sign // 3)
        for zone in range(i64(BASE), i64(RESOURCES)):
            pile = board.pile(zone, player)
            for index in range(pile.size):
                card = pile.get(index)
                self.card_fact(_IN_PLAY, board.face_id(card), sign // 3)
                if zone <= EARTH:
                    self._weigh_unit(card, sign, 2 * late + i64(board.piece(card).rolled))
                elif zone == OPERATIONS:
                    self.fact(_IN_PLAY, sign // 2)
        might = self._muster(player, Area.BOTH, False)
        self.fact(pair(_THREAT, moving), sign * min(might, 24) // 6)
        open_areas = i64(self._ready_units(1 - player, Area.SPACE) == 0)
        open_areas += i64(self._ready_units(1 - player, Area.EARTH) == 0)
        self.fact(triple(_THREAT, 3 * moving + open_areas, self._share(might, 1 - player)), sign)
        self.fact(triple(_THREAT, 6 + moving, open_areas), sign * min(might, 24) // 6)
        turns = min(scale((board.deck_size(1 - player) + might) // (might + 1)), 7)
        self.fact(triple(_RACE, turns, 8 + moving), sign // 2)
        return turns

    def _weigh_unit(self, unit: i64, sign: i64, state: i64) -> None:
        board = self.board
        self.fact(pair(_ARMY, state), sign // 2)
        self.fact(pair(_ARMY, 4 + (state >> 1)), sign * worth_of(self.valuer.fighter(board, unit)) // 100)
        for stat in range(i64(Stat.SUPPLY)):
            size = min(board.stat(stat, unit), 12)
            self.fact(triple(_ARMY, state >> 1, stat), sign * size // 5)
        attached = board.pieces[unit].attached
        for index in range(attached.size):
            self.card_fact(_IN_PLAY, board.face_id(attached.get(index)), sign // 3)
