# mypyc: compile
"""The facts of a position. What counts for one player counts as much against the other."""

import math
from typing import Final, final

from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.effects.moves import NONE
from deckcli.effects.rule import PRINTED
from deckcli.games.pokemon.features.choices import Choices
from deckcli.games.pokemon.features.sight import FROM_HAND, deck_step, lead_step
from deckcli.games.pokemon.state import terms
from deckcli.players.features import WHOLE, scale
from deckcli.players.keys import pair, triple

_TURN: Final = 1
_PRIZES: Final = 2
_PRIZE_RACE: Final = 3
_DECK: Final = 4
_DECK_RACE: Final = 5
_HAND: Final = 6
_TEAM: Final = 7
_TOTAL: Final = 8
_FAMILY: Final = 9
_CARD: Final = 10
_GOAL: Final = 11
_WOUND: Final = 12
_FRAIL: Final = 13
_ACTIVE: Final = 14
_CONDITION: Final = 15
_FIGHT: Final = 16
_THREAT: Final = 17
_RESERVE: Final = 18
_RULE: Final = 19
_HELD: Final = 20
_STADIUM: Final = 21
_ATTACHED: Final = 22
_SUPPLIED: Final = 23


@final
class PokemonFeatures(Choices):
    def see_position(self, board: Board, viewer: i64) -> None:
        game = self.look(board, viewer)
        mover = game.current if game.phase <= terms.MAIN else 1 - game.current
        sign: i64 = WHOLE if mover == viewer else -WHOLE
        deck = game.pile(terms.DECK, mover).size
        other = game.pile(terms.DECK, 1 - mover).size
        prizes = game.pile(terms.PRIZES, mover).size
        self.fact(pair(_TURN, min(game.turn, 5)), sign)
        self.fact(triple(_PRIZE_RACE, prizes, game.pile(terms.PRIZES, 1 - mover).size), sign // 2)
        self.fact(triple(_DECK_RACE, lead_step(deck - other), min(min(deck, other) // 6, 4)), sign)
        self._weigh_hand()
        if game.phase < terms.MAIN:
            return
        blows = self._weigh_side(mover, sign, 1)
        self.fact(triple(_FIGHT, blows, self._weigh_side(1 - mover, -sign, 0)), sign // 2)
        for index in range(game.standing_count):
            standing = game.standing[index]
            if standing.deadline != PRINTED:
                own: i64 = WHOLE if standing.player == viewer else -WHOLE
                target = standing.target
                place = i64(0) if target == NONE else 1 + (game.pile_index(target) ^ standing.player)
                key = triple(_RULE, standing.rule.key, 2 * place + i64(standing.player == mover))
                self.fact(key, own)
                if self.names_cards:
                    self.fact(pair(key, self.step_keys.get(standing.rule.id)), own)
        stadium = game.stadium()
        if stadium != NONE:
            own = WHOLE if game.controller(stadium) == viewer else -WHOLE
            self.fact(_STADIUM, own // 2)
            self.card_fact(_STADIUM, game.face_id(stadium), own // 2)

    def _weigh_hand(self) -> None:
        board = self.board
        me = self.viewer
        in_play: i64 = 0
        for index in range(board.team_size(me)):
            in_play |= self.of(board.member(me, index)).name_bit
        hand = board.pile(terms.HAND, me)
        skips_stage = False
        roots: i64 = 0
        drawers: i64 = 0
        copies: i64 = 0
        previous: i64 = NONE
        for index in range(hand.size):
            traits = self.of(hand.get(index))
            copies = copies + 1 if traits.id == previous else i64(0)
            previous = traits.id
            skips_stage = skips_stage or traits.skips_stage
            roots |= traits.root_bit
            drawers += i64(traits.draws)
            usable = i64(1) if traits.parent_bit & in_play else 2 * i64(traits.root_bit & in_play != 0)
            key = triple(_HELD, min(copies, 1), usable)
            self.fact(pair(key, traits.family), WHOLE // 2)
            self.card_fact(key, traits.id, WHOLE // 3)
        self.count_supply(False)
        self.fact(triple(_HAND, 1, min(self.energies, 3)), WHOLE // 2)
        self.fact(triple(_HAND, 5, 0), WHOLE * i64(skips_stage and roots & in_play != 0))
        self.fact(triple(_HAND, 6, 0), WHOLE * min(self.typed_supply, 5) // 3)
        self.fact(triple(_HAND, 2, min(drawers, 2)), WHOLE // 2)

    def _weigh_side(self, player: i64, sign: i64, moving: i64) -> i64:
        """Returns the blows that its Active Pokémon needs."""
        board = self.board
        prizes = board.pile(terms.PRIZES, player).size
        deck = board.pile(terms.DECK, player).size
        hand = board.pile(terms.HAND, player).size
        size = board.team_size(player)
        self.fact(_PRIZES, sign * (3 - prizes) * 2 // 3)
        self.fact(pair(_PRIZES, prizes), sign // 2)
        self.fact(pair(_DECK, deck_step(deck)), sign // 2)
        self.fact(_DECK, _root(sign, deck) * 2 // 3 - 3 * sign)
        self.fact(triple(_HAND, 3, i64(player == self.viewer)), _root(sign, hand) - 2 * sign)
        self.fact(triple(_HAND, 4, scale(hand)), sign // 3)
        self.fact(pair(_TEAM, min(size, 6)), sign)
        health: i64 = 0
        wounds: i64 = 0
        paid: i64 = 0
        might: i64 = 0
        seen: i64 = 0
        twice: i64 = 0
        for index in range(size):
            card = board.member(player, index)
            traits = self.of(card)
            pokemon = board.pokemon[card]
            whole = max(board.hp(card), 10)
            left = max(whole - pokemon.damage, 0)
            copy = i64(seen & traits.name_bit != 0) + i64(twice & traits.name_bit != 0)
            twice |= seen & traits.name_bit
            seen |= traits.name_bit
            self.fact(triple(_FAMILY, traits.family, copy), sign // 2)
            self.card_fact(pair(_CARD, copy), traits.id, sign // 2)
            health += left
            if pokemon.damage:
                wounds += WHOLE * traits.prizes * pokemon.damage // whole
                self.card_fact(_WOUND, traits.id, sign * pokemon.damage // whole)
                if left <= 60 and index:
                    self.fact(pair(_FRAIL, left // 10), sign * traits.prizes // 2)
            if pokemon.attached.size:
                vigour = sign * (2 * whole + 3 * left) // (5 * whole)
                paid += self._weigh_attached(card, vigour)
            might += self._ready_power(card) * left
        unit = self.unit
        self.fact(pair(_TOTAL, 0), sign * (health - 20 * unit) // (12 * unit))
        self.fact(pair(_TOTAL, 1), sign * wounds // WHOLE)
        self.fact(pair(_TOTAL, 2), sign * paid // 2)
        self.fact(pair(_TOTAL, 3), _root(sign, might) // (4 * unit))
        self.fact(triple(_TOTAL, 4, min(paid, 8)), sign // 2)
        return self._weigh_fight(player, sign, moving)

    def _weigh_attached(self, card: i64, vigour: i64) -> i64:
        """Returns the most Energy that it has towards one goal."""
        pokemon = self.board.pokemon[card]
        traits = self.of(card)
        most: i64 = 0
        worth: i64 = 0
        for known in traits.goals:
            cost = known.attack.cost
            missing = pokemon.lacks(known.attack.typed, cost)
            if missing < cost:
                most = max(most, cost - missing)
                worth = max(worth, known.power * (cost - missing) // cost)
                self.fact(triple(_GOAL, missing, scale(known.power // self.unit)), vigour // 2)
                self.card_fact(triple(_GOAL, missing, known.key), traits.id, vigour // 2)
        self.fact(_GOAL, vigour * worth // (4 * self.unit))
        self.card_fact(pair(_ATTACHED, 0), traits.id, vigour * min(pokemon.energy, 8) // 3)
        for index in range(pokemon.attached.size):
            attached = self.of(pokemon.attached.get(index))
            if attached.sort == terms.TOOL or attached.sort == terms.ENERGY:
                self.fact(pair(_ATTACHED, attached.family), vigour // 3)
                self.card_fact(_ATTACHED, attached.id, vigour // 4)
        return most

    def _ready_power(self, card: i64) -> i64:
        pokemon = self.board.pokemon[card]
        best: i64 = 0
        for known in self.of(card).attacks:
            if known.power > best and pokemon.lacks(known.attack.typed, known.attack.cost) == 0:
                best = known.power
        return best

    def _weigh_fight(self, player: i64, sign: i64, moving: i64) -> i64:
        board = self.board
        active = board.active(player)
        foe = board.active(1 - player)
        if active == NONE or foe == NONE:
            return 0
        pokemon = board.pokemon[active]
        traits = self.of(active)
        self.fact(pair(_ACTIVE, traits.family), sign // 2)
        self.card_fact(_ACTIVE, traits.id, sign // 2)
        self.fact(triple(_ACTIVE, 0, self.lack(active)), sign // 2)
        self.fact(triple(_ACTIVE, 1, min(max(board.retreat_cost(active) - pokemon.energy, 0), 3)), sign // 2)
        if board.team_size(player) == 1:
            self.fact(triple(_ACTIVE, 2, self.health(active) >> 1), sign)
        if pokemon.conditions:
            for bit in range(i64(5)):
                self.fact(triple(_CONDITION, bit, moving), sign * (pokemon.conditions >> bit & 1))
        left = max(board.hp_left(foe), 10)
        amount = i64(0) if pokemon.conditions & terms.PARALYZED else self.hit(active, foe, 1)
        blows = self.blows(amount, foe)
        prizes = self.of(foe).prizes
        self.fact(triple(_THREAT, 0, moving), sign * prizes * min(amount, left) // left)
        self.fact(triple(_THREAT, 1, moving), sign * min(amount, left) // (4 * self.unit))
        if blows == 1:
            self.fact(triple(_THREAT, 4 if self.is_decisive(foe) else 2, moving), sign)
            self.fact(triple(_THREAT, 3, moving), sign * board.pokemon[foe].energy // 3)
        self.fact(triple(_THREAT, 5 + self.blows(self.hit(active, foe, 0), foe), moving), sign // 2)
        if player == self.viewer:
            supplied = self.hit(active, foe, FROM_HAND)
            self.fact(triple(_SUPPLIED, self.blows(supplied, foe), moving), sign // 2)
            self.fact(pair(_SUPPLIED, moving), sign * min(supplied, left) // (4 * self.unit))
        bench = board.pile(terms.BENCH, player)
        best: i64 = 0
        for index in range(bench.size):
            best = max(best, self.hit(bench.get(index), foe, 1))
        self.fact(triple(_RESERVE, self.blows(best, foe), moving), sign // 2)
        self.fact(_RESERVE, sign * min(best, 10 * self.unit) // (5 * self.unit))
        return blows


def _root(size: i64, number: i64) -> i64:
    return int(float(size) * math.sqrt(float(max(number, 0))))
