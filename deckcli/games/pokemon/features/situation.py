# mypyc: compile
"""The columns of a position, and what its moves have in common."""

from typing import Final

from mypy_extensions import i64

from deckcli.effects import moves
from deckcli.effects.board import Board
from deckcli.effects.moves import NONE
from deckcli.engine.zone import Zone
from deckcli.games.pokemon.features.sight import FROM_HAND, CardTraits, Sight, deck_step, lead_step
from deckcli.games.pokemon.policy import ratings as r
from deckcli.games.pokemon.state import terms
from deckcli.players.features import scale

# The roles of cards.
_HELD: Final = 0
_BENCHED: Final = 1
_ACTIVE: Final = 2
_DEFENDING: Final = 3
TARGET: Final = 4

PURPOSES: Final = 13
_UNKNOWN: Final = -1
_SMALL_HAND: Final = 4


class Situation(Sight):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.active: i64 = NONE
        self.foe: i64 = NONE
        self.offence: i64 = 0
        self.danger: i64 = 0
        """The blows that each Active Pokémon needs against the other."""
        self.shortfall: i64 = 0
        """What the player's blow lacks for a Knock Out, if it does any harm."""
        self.relief: i64 = _UNKNOWN
        self.prey: i64 = _UNKNOWN
        # Names, as bits.
        self.in_play: i64 = 0
        self.twice_in_play: i64 = 0
        self.ready: i64 = 0
        self.held: i64 = 0
        self.wanted: i64 = 0
        """Those that a card in the hand evolves from."""
        self.roots: i64 = 0
        self.skips_stage = False

    def see_choice(self, board: Board, legal: Zone) -> None:
        me = board.to_move
        game = self.look(board, me)
        self.active = game.active(me)
        self.foe = game.member(1 - me, 0) if game.team_size(1 - me) else i64(NONE)
        self.offence = 0
        self.danger = 0
        self.relief = _UNKNOWN
        self.prey = _UNKNOWN
        self.flag(True)
        self._see_team()
        self._see_hand()
        deck = game.pile(terms.DECK, me).size
        self.one_of(deck_step(deck), 12)
        self.one_of(lead_step(deck - game.pile(terms.DECK, 1 - me).size), 9)
        self.one_of(game.pile(terms.PRIZES, me).size - 1, 6)
        self.one_of(game.pile(terms.PRIZES, 1 - me).size - 1, 6)
        self.one_of(game.team_size(1 - me) - 1, 6)
        self.one_of(game.pile(terms.HAND, 1 - me).size >> 1, 6)
        self.one_of(scale(game.turn), 9)
        self.flags(game.done_this_turn, 4)
        stadium = game.stadium()
        self.flags(i64(0) if stadium == NONE else 1 << (game.controller(stadium) ^ me), 2)
        if game.depth:
            self.one_of(game.top().picks - 1, 4)
            self.one_of(game.top().taken, 4)
            self.cursor += 16
        else:
            sorts: i64 = 0
            for index in range(legal.size):
                sorts |= 1 << moves.sort(legal.get(index))
            self.cursor += 8
            self.flags(sorts >> terms.PUT_ON_BENCH, 7)
            self.one_of(scale(game.actions), 9)
        if self.active != NONE and self.foe != NONE:
            self._see_fight()
            self._see_timely_cards()

    def _see_team(self) -> None:
        board = self.board
        me = self.viewer
        self.in_play = 0
        self.twice_in_play = 0
        self.ready = 0
        armed: i64 = 0
        hurt: i64 = 0
        placing = board.phase < terms.MAIN
        size = board.pile(terms.FACE_DOWN, me).size if placing else board.team_size(me)
        for index in range(size):
            card = board.pile(terms.FACE_DOWN, me).get(index) if placing else board.member(me, index)
            traits = self.of(card)
            if card == self.active:
                self.card_column(_ACTIVE, traits.id)
            elif not self.twice_in_play & traits.name_bit:
                self.card_column(_BENCHED, traits.id)
            self.twice_in_play |= self.in_play & traits.name_bit
            self.in_play |= traits.name_bit
            if not placing:
                pokemon = board.pokemon[card]
                if board.turn > 2 and pokemon.entered < board.turn:
                    self.ready |= traits.name_bit
                if card != self.active:
                    armed = max(armed, pokemon.energy)
                    hurt = max(hurt, pokemon.damage)
        self.one_of(size, 7)
        self.one_of(armed, 4)
        self.one_of(scale(hurt // self.unit), 5)

    def _see_hand(self) -> None:
        board = self.board
        hand = board.pile(terms.HAND, self.viewer)
        supporters: i64 = 0
        drawers: i64 = 0
        self.roots = 0
        previous: i64 = NONE
        self.held = 0
        self.wanted = 0
        self.skips_stage = False
        for index in range(hand.size):
            traits = self.of(hand.get(index))
            supporters += i64(traits.is_supporter)
            drawers += i64(traits.draws)
            if traits.id != previous:
                previous = traits.id
                self.card_column(_HELD, previous)
                self.held |= traits.name_bit
                self.wanted |= traits.parent_bit
                self.roots |= traits.root_bit
                self.skips_stage = self.skips_stage or traits.skips_stage
        acting = board.current == self.viewer and board.phase == terms.MAIN
        spent = acting and board.done_this_turn & terms.DID_ATTACH != 0
        self.count_supply(spent)
        self.one_of(hand.size if hand.size < 8 else 2 + scale(hand.size), 12)
        self.one_of(min(self.energies, 3) + 4 * i64(spent), 8)
        self.one_of(min(supporters, 2) + 3 * i64(board.done_this_turn & terms.DID_SUPPORTER != 0), 6)
        self.one_of(drawers, 3)
        self.flag(self.wanted & self.in_play != 0)
        self.flag(self.wanted & ~self.in_play != 0)
        self.flag(self.roots & self.ready != 0)
        self.flag(self.skips_stage)

    def _see_fight(self) -> None:
        board = self.board
        active = self.active
        foe = self.foe
        now = self.hit(active, foe, 0)
        soon = self.hit(active, foe, FROM_HAND) if self.supply else now
        self.shortfall = board.hp_left(foe) - soon if soon else i64(0)
        self.offence = self.blows(soon, foe)
        self.danger = self.blows(self.hit(foe, active, 1), active)
        self.card_column(_DEFENDING, board.face_id(foe))
        self.one_of(5 * self.offence + self.danger, 25)
        self.one_of((board.hp_left(foe) - now + self.unit - 1) // self.unit if now else i64(7), 8)
        self.flag(soon > now)
        self.flag(self.offence == 1 and self.is_decisive(foe))
        self.flag(self.danger == 1 and self.is_decisive(active))
        self.one_of(self.lack(active), 16)
        self.one_of(self.health(active) >> 1, 8)
        self.one_of(scale(board.pokemon[active].damage // self.unit), 6)
        self.one_of(board.printed(terms.RETREAT_COST, active), 4)
        self.one_of(self.lack(foe) >> 2, 3)
        for side in range(i64(2)):
            card = foe if side else active
            self.one_of(board.pokemon[card].energy, 5)
            self.flags(board.pokemon[card].conditions, 5)
            self.flag(self.of(card).prizes > 1)

    def _prey(self) -> i64:
        """How the best of their Benched Pokémon compares with their Active one, as a target."""
        bench = self.board.pile(terms.BENCH, 1 - self.viewer)
        if self.prey == _UNKNOWN:
            best: i64 = 0
            for index in range(bench.size):
                card = bench.get(index)
                best = max(best, self._spoils(card, self.blows(self.hit(self.active, card, FROM_HAND), card)))
            self.prey = 4 * best + min(self._spoils(self.foe, self.offence), 3)
        return self.prey

    def _spoils(self, card: i64, blows: i64) -> i64:
        if blows != 1:
            return i64(blows > 0)
        return 4 if self.is_decisive(card) else 2 if self.of(card).prizes < 2 else 3

    def _relief(self) -> i64:
        """How the best of the Benched Pokémon compares with the Active one, as an attacker."""
        bench = self.board.pile(terms.BENCH, self.viewer)
        if self.relief == _UNKNOWN:
            best: i64 = 5
            for index in range(bench.size):
                blows = self.blows(self.hit(bench.get(index), self.foe, FROM_HAND), self.foe)
                if blows:
                    best = min(best, blows)
            self.relief = 4 * (best - 1) + (min(self.offence, 3) if self.offence else i64(0))
        return self.relief

    def is_timely(self, traits: CardTraits) -> bool:
        """Whether a Trainer of its sort has work to do now."""
        board = self.board
        purpose = traits.purpose
        if purpose == r.FOR_NOTHING or self.active == NONE or self.foe == NONE:
            return False
        if purpose == r.FOR_GUSTING:
            return self._prey() >> 2 > max(self._prey() & 3, 1)
        if purpose == r.FOR_SWITCHING:
            return (self._relief() >> 2) + 1 < (self.offence if self.offence else i64(5))
        if purpose == r.FOR_DENIAL:
            return self.danger > 0 and board.pokemon[self.foe].energy > 0
        if purpose == r.FOR_HEALING or purpose == r.FOR_RESCUING:
            return self.danger == 1 and board.pokemon[self.active].damage > 0
        if purpose == r.FOR_EVOLVING:
            return self.roots & self.ready != 0
        if purpose == r.FOR_ENERGY:
            return self.energies == 0
        if traits.boost:
            return 0 < self.shortfall <= traits.boost
        return traits.draws and board.pile(terms.HAND, self.viewer).size <= _SMALL_HAND

    def _see_timely_cards(self) -> None:
        hand = self.board.pile(terms.HAND, self.viewer)
        purposes: i64 = 0
        for index in range(hand.size):
            traits = self.of(hand.get(index))
            if not purposes >> traits.purpose & 1 and self.is_timely(traits):
                purposes |= 1 << traits.purpose
        self.flags(purposes, PURPOSES)
