# mypyc: compile
"""The rows of a move, and its own columns."""

from typing import Final, cast

from mypy_extensions import i64

from deckcli.effects import moves
from deckcli.effects.board import Board
from deckcli.effects.kinds import ATTACHED
from deckcli.effects.moves import NONE
from deckcli.effects.primitives.limit import Limit
from deckcli.effects.primitives.move import Move
from deckcli.effects.script import Script
from deckcli.engine.zone import Zone, zone_of
from deckcli.games.pokemon.features.sight import FROM_HAND, AttackTraits, CardTraits
from deckcli.games.pokemon.features.situation import PURPOSES, TARGET, Situation
from deckcli.games.pokemon.play import actions
from deckcli.games.pokemon.policy.ratings import FOR_GUSTING, FOR_SWITCHING, EffectRating
from deckcli.games.pokemon.primitives.become_energy import BecomeEnergy
from deckcli.games.pokemon.primitives.borrow import UseAttack
from deckcli.games.pokemon.state import energy, terms
from deckcli.games.pokemon.state.position import Position
from deckcli.players.features import OF_MOVE, is_known, scale
from deckcli.players.keys import pair, triple

# Where each block of a move's columns starts.
_POKEMON: Final = OF_MOVE + 1
_OTHER_POKEMON: Final = _POKEMON + 90
_DUEL: Final = _OTHER_POKEMON + 90
_FIT: Final = _DUEL + 50
_DETAIL: Final = _FIT + 30
_TIMING: Final = _DETAIL + 45

# The sorts of row.
_ACTION: Final = 1
_PICK: Final = 2
_SETTING_UP: Final = 3

_TIMELY_FINDS: Final = 7
"""From this bit on, those of a search stand for the purposes of timely Trainers."""
_MOST_USES: Final = 40
"""After so many actions in a turn, any Abilities may be undoing each other."""


class Choices(Situation):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.actions_commute = True
        scripts = board.cards.scripts
        self.circling: Final = zone_of([int(_spends_nothing(script)) for script in scripts])
        """By script."""

    def may_circle(self, board: Board, move: i64) -> bool:
        game = cast(Position, board)
        sort = moves.sort(move)
        if game.depth or game.phase != terms.MAIN:
            return False
        if sort == terms.USE:
            script = cast(Script, actions.script_of(game, move))
            return self.circling.get(script.id) == 1 or game.actions > _MOST_USES
        return sort == terms.RETREAT and game.done_this_turn & terms.DID_RETREAT != 0

    def see_move(self, move: i64) -> None:
        board = self.board
        self.flag(True)
        if board.depth:
            self._see_pick(move)
            return
        sort = moves.sort(move)
        card = moves.card(move)
        if board.phase < terms.MAIN:
            self._see_setting_up(sort, card, moves.number(move))
        elif sort == terms.PLAY or sort == terms.USE:
            self._see_effect(move)
        elif sort == terms.ATTACK:
            self._see_attack(pair(_ACTION, sort), card, self.attacks[moves.number(move)])
        elif sort == terms.END:
            self.row(pair(_ACTION, sort))
        elif sort == terms.RETREAT:
            self.row(pair(_ACTION, sort))
            self.card_row(pair(_ACTION, sort), board.face_id(moves.target(move)))
            self._see_pokemon(moves.target(move), _POKEMON)
            self._see_duel(moves.target(move))
        else:
            traits = self.of(card)
            head = triple(_ACTION, sort, traits.sort)
            self.row(head)
            self.card_row(head, traits.id)
            if sort == terms.ATTACH:
                self._see_target(traits, moves.target(move))
            else:
                self.row(pair(head, traits.family))
                self._see_card(traits)
                if sort == terms.EVOLVE:
                    self._see_pokemon(moves.target(move), _POKEMON)

    def _see_setting_up(self, sort: i64, card: i64, number: i64) -> None:
        head = triple(_SETTING_UP, sort, i64(self.board.phase == terms.COIN))
        self.row(pair(head, number))
        if card != NONE:
            traits = self.of(card)
            self.row(pair(head, traits.family))
            self.card_row(head, traits.id)
            self._see_card(traits)
            self.cursor = _POKEMON
            self.one_of(self.board.printed(terms.HP, card) // self.unit, 13)
            self.one_of(self.board.printed(terms.RETREAT_COST, card), 4)
            for known in traits.attacks:
                self.cursor = _OTHER_POKEMON
                self.one_of(4 * min(known.attack.cost, 3) + min(known.power // self.unit, 3), 16)

    def _see_effect(self, move: i64) -> None:
        board = self.board
        card = moves.card(move)
        traits = self.of(card)
        script: Script | None = actions.script_of(board, move)
        head = triple(_ACTION, moves.sort(move), 2 * traits.sort + i64(traits.is_supporter))
        self.card_row(pair(head, moves.number(move)), traits.id)
        if script is None:
            self.row(head)
        else:
            effect = self.ratings.effects[script.id]
            self.row(triple(head, effect.purpose, i64(effect.dumps)))
            self.row(pair(head, self.script_shapes.get(script.id)))
            self._see_prospects(traits, effect)
        if board.is_pokemon_in_play(card):
            self._see_pokemon(card, _POKEMON)
        else:
            self.cursor = _DETAIL
            self.one_of(self._copies_held(traits), 4)

    def _see_prospects(self, traits: CardTraits, effect: EffectRating) -> None:
        """What an effect has to work on."""
        board = self.board
        self.cursor = _TIMING
        self.flag(self.is_timely(traits))
        self.cursor = _DUEL
        if effect.purpose == FOR_GUSTING:
            self.one_of(self._prey(), 20)
        elif effect.purpose == FOR_SWITCHING:
            self.one_of(self._relief(), 20)
        elif effect.draws:
            self.one_of(scale(board.pile(terms.DECK, self.viewer).size - effect.draws), 10)
            self.one_of(effect.draws - board.pile(terms.HAND, self.viewer).size + 6, 14)
        elif effect.finds.size:
            self.flags(self._finds(effect.finds, effect.finds_in), _TIMELY_FINDS + PURPOSES)
        elif effect.sacrifice:
            self._see_need(energy.EVERY_TYPE, effect.sacrifice)

    def _finds(self, kinds: Zone, zone: i64) -> i64:
        """What a search may bring, as bits. For the deck, that goes by the list alone."""
        found: i64 = 0
        for index in range(kinds.size):
            traits = self.traits[kinds.get(index)]
            if zone == terms.DECK or self._copies_in(self.board.pile(zone, self.viewer), traits):
                if traits.parent_bit & self.ready & ~self.wanted:
                    found |= 1
                found |= 2 * i64(traits.sort == terms.BASIC) | 4 * i64(traits.sort == terms.ENERGY)
                found |= 8 * i64(traits.is_supporter) | 16 * i64(
                    traits.name_bit & self.wanted & ~self.in_play != 0
                )
                found |= 32 * i64(self.skips_stage and traits.root_bit & self.ready != 0)
                found |= 64 * i64(traits.sort == terms.ENERGY and self.energies == 0)
                found |= i64(self.is_timely(traits)) << (_TIMELY_FINDS + traits.purpose)
        return found

    def _see_attack(self, head: i64, card: i64, known: AttackTraits) -> None:
        self.row(head)
        self.row(pair(head, self.script_shapes.get(known.attack.script.id)))
        if self.names_cards:
            self.row(pair(head, known.key))
        if card == NONE or self.foe == NONE:
            return
        amount = self.blow(card, known, self.foe)
        blows = self.blows(amount, self.foe)
        self.cursor = _DETAIL
        self.one_of(blows, 5)
        self.one_of(min(amount, self.board.hp_left(self.foe)) // self.unit, 11)
        self.one_of(known.power // self.unit, 10)
        self.one_of(known.rated.extra // 5 + 4, 10)
        self.flag(blows == 1 and self.is_decisive(self.foe))
        self.flag(blows == self.offence)

    def _see_pick(self, move: i64) -> None:
        board = self.board
        step = board.top().step()
        card = moves.card(move)
        acting = board.current == self.viewer and board.phase == terms.MAIN
        head = triple(_PICK, self.step_shapes.get(step.id), i64(acting))
        if move == moves.STOP or not is_known(board, card):
            answer = (
                i64(-1) if move == moves.STOP else min(moves.number(move), 30) if card == NONE else i64(31)
            )
            if isinstance(step, UseAttack) and move != moves.STOP:
                self._see_attack(head, self.active, self.attacks[moves.number(move)])
                return
            self.row(pair(head, answer + 8))
            if self.names_cards:
                self.row(pair(self.step_keys.get(step.id), answer + 8))
            return
        if isinstance(step, UseAttack):
            self._see_attack(head, self.active, self.attacks[moves.number(move)])
            return
        traits = self.of(card)
        fighting = board.is_pokemon_in_play(card)
        head = pair(head, 2 * i64(fighting) + (board.controller(card) ^ self.viewer))
        self.row(head)
        self.card_row(head, traits.id)
        if self.names_cards:
            self.row(pair(self.step_keys.get(step.id), i64(fighting)))
        target = moves.target(move)
        aimed = board.is_pokemon_in_play(target)
        if isinstance(step, BecomeEnergy):
            self._see_pokemon(target, _POKEMON)
            self._see_fit(
                1 << moves.number(move), self.ratings.effects[board.top().script.id].sacrifice, target
            )
            return
        if self.names_cards and moves.number(move):
            self.row(triple(self.step_keys.get(step.id), 2, moves.number(move)))
        if fighting:
            self._see_pokemon(card, _POKEMON)
            self._see_duel(card)
            if aimed:
                self._see_pokemon(target, _OTHER_POKEMON)
            return
        self.row(pair(head, traits.family))
        if aimed:
            self._see_target(traits, target)
        if board.zone(card) == ATTACHED:
            self._see_attached(traits, board.holder(card))
            if not aimed:
                self.card_column(TARGET, board.face_id(board.holder(card)))
        elif not aimed and board.controller(card) == self.viewer:
            self._see_card(traits)
            if traits.sort == terms.ENERGY:
                self._see_need(traits.provides, traits.amount)
            effect = self.ratings.cards[traits.id].play
            if effect is not None:
                self._see_prospects(traits, effect)

    def _see_pokemon(self, card: i64, block: i64) -> None:
        board = self.board
        pokemon = board.pokemon[card]
        traits = self.of(card)
        active = i64(board.is_active(card))
        self.cursor = block
        self.one_of(2 * self.lack(card) + active, 32)
        self.one_of(2 * min(pokemon.energy, 4) + active, 10)
        self.one_of(self.health(card), 16)
        self.one_of(traits.power, 9)
        self.flags(
            active
            | i64(pokemon.damage > 0) << 1
            | i64(pokemon.damage > 3 * self.unit) << 2
            | i64(pokemon.conditions != 0) << 3
            | i64(traits.grows) << 4
            | i64(traits.stage > 0) << 5
            | i64(traits.support > 0) << 6
            | i64(traits.prizes > 1) << 7
            | i64(active != 0 and self.danger == 1) << 8
            | i64(traits.name_bit & self.wanted != 0) << 9
            | (board.controller(card) ^ self.viewer) << 10
            | i64(pokemon.entered == board.turn) << 11,
            12,
        )
        if block == _POKEMON:
            self.card_column(TARGET, traits.id)

    def _see_duel(self, card: i64) -> None:
        """As if it stood in the Active Spot."""
        board = self.board
        own = board.controller(card) == self.viewer
        mine = card if own else self.active
        theirs = self.foe if own else card
        self.cursor = _DUEL
        cost = board.printed(terms.RETREAT_COST, card)
        self.one_of(min(cost, 2) + 3 * i64(cost > board.pokemon[card].energy), 6)
        if mine == NONE or theirs == NONE:
            return
        offence = self.blows(self.hit(mine, theirs, FROM_HAND), theirs)
        danger = self.blows(self.hit(theirs, mine, 1), mine)
        self.one_of(self._spoils(theirs, offence), 5)
        self.one_of(danger, 5)
        self.one_of(5 * offence + danger, 25)
        self.flag(danger == 1 and self.is_decisive(mine))
        self.flag(offence > 0 and (offence < self.offence or self.offence == 0))
        self.flag(self.offence > 0 and (offence > self.offence or offence == 0))

    def _see_target(self, traits: CardTraits, target: i64) -> None:
        self._see_pokemon(target, _POKEMON)
        if traits.sort == terms.ENERGY:
            self._see_fit(traits.provides, traits.amount, target)

    def _see_fit(self, types: i64, amount: i64, card: i64) -> None:
        board = self.board
        active = board.is_active(card)
        fit = self._fit(types, amount, card)
        self.cursor = _FIT + 8 * i64(active)
        self.flags(fit, 8)
        if self.foe == NONE or board.controller(card) != self.viewer:
            return
        self.cursor = _TIMING + 1 + 15 * i64(active)
        if fit & 16:
            before = self.blows(self.hit(card, self.foe, 0), self.foe)
            after = self.blows(self.hit(card, self.foe, amount), self.foe)
            self.one_of(after + 5 * i64(after != before), 10)
        else:
            self.cursor += 10
        if active:
            self.flag(fit > 1 and self.danger == 1)
            if 0 < board.printed(terms.RETREAT_COST, card) - board.pokemon[card].energy <= amount:
                self.one_of(self._relief() >> 2, 5)

    def _fit(self, types: i64, amount: i64, card: i64) -> i64:
        """What an Energy would do for a Pokémon's goals, as bits."""
        pokemon = self.board.pokemon[card]
        holder = self.of(card)
        fit: i64 = 0
        for index in range(i64(len(holder.goals))):
            known = holder.goals[index]
            typed = known.attack.typed
            missing = pokemon.lacks(typed, known.attack.cost)
            if missing == 0:
                continue
            short = energy.shortfall(pokemon.pool, typed)
            suits = short != 0 and energy.size_of_types(short, types) > 0
            gain = min(amount, missing if suits else missing - pokemon.lacks(typed, 0))
            if gain > 0:
                fit |= 2 | i64(suits) << 2 | i64(gain > 1) << 3
                if gain == missing:
                    fit |= 16 if index < len(holder.attacks) else 32
                    fit |= 64 * i64(known.power >= 4 * self.unit)
                fit |= 128 * i64(known.power >= 4 * self.unit)
        return fit if fit else i64(1)

    def _see_need(self, types: i64, amount: i64) -> None:
        """Of an Energy that is not yet bound for a Pokémon."""
        bench = self.board.pile(terms.BENCH, self.viewer)
        fit: i64 = 0
        for index in range(bench.size):
            fit |= self._fit(types, amount, bench.get(index))
        self.cursor = _FIT
        self.flags(fit & ~1, 8)
        if self.active != NONE:
            self.flags(self._fit(types, amount, self.active), 8)

    def _see_attached(self, traits: CardTraits, holder: i64) -> None:
        if not self.board.is_pokemon_in_play(holder):
            return
        self._see_pokemon(holder, _OTHER_POKEMON)
        pokemon = self.board.pokemon[holder]
        needed: i64 = 0
        stopped: i64 = 0
        for known in self.of(holder).goals:
            if pokemon.lacks(known.attack.typed, known.attack.cost) == 0:
                stopped |= i64(pokemon.energy - traits.amount < known.attack.cost)
                stopped |= i64(pokemon.energy - traits.amount < known.attack.cost - 1) << 1
            needed = max(needed, energy.size_of_types(known.attack.typed, traits.provides))
        self.cursor = _FIT + 16
        self.flag(needed > 0)
        self.flag(needed > 0 and pokemon.energy_of(traits.provides) <= needed)
        self.flags(stopped << 2 * i64(self.board.is_active(holder)), 4)

    def _see_card(self, traits: CardTraits) -> None:
        """One of the player's that is not in play."""
        name = traits.name_bit
        self.cursor = _DETAIL
        self.one_of(self._copies_held(traits), 4)
        if name:
            self.one_of(traits.power, 9)
            self.one_of(i64(name & self.in_play != 0) + i64(name & self.twice_in_play != 0), 3)
            self.flag(name & self.wanted != 0)
            self.flag(traits.parent_bit & self.in_play != 0)
            self.flag(traits.parent_bit & self.ready != 0)
            self.flag(traits.parent_bit & self.ready & ~self.wanted != 0)
            self.flag(traits.parent_bit & self.held != 0)
            self.flag(traits.root_bit & self.in_play != 0)
            self.flag(self.skips_stage and traits.root_bit & self.ready != 0)

    def _copies_held(self, traits: CardTraits) -> i64:
        return self._copies_in(self.board.pile(terms.HAND, self.viewer), traits)

    def _copies_in(self, pile: Zone, traits: CardTraits) -> i64:
        copies: i64 = 0
        for index in range(pile.size):
            copies += i64(self.board.face_id(pile.get(index)) == traits.id)
        return copies


def _spends_nothing(script: Script) -> bool:
    """It has no limit, and takes no card from outside play."""
    return not any(
        isinstance(step, Limit | BecomeEnergy) or (isinstance(step, Move) and (step.from_hand or step.hidden))
        for step in script.steps
    )
