# mypyc: compile
"""What the features know of the cards before play, and their estimates of a fight."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from deckcli.effects.board import Board
from deckcli.effects.moves import NONE
from deckcli.effects.rule import Rule
from deckcli.effects.script import Step
from deckcli.engine.rng import Rng
from deckcli.games.pokemon.play import attacks, damage
from deckcli.games.pokemon.policy.rating import rate
from deckcli.games.pokemon.policy.ratings import FOR_EVOLVING, FULL_SCALE, AttackRating, CardRating, Ratings
from deckcli.games.pokemon.primitives.damage import Hit
from deckcli.games.pokemon.state import energy, terms
from deckcli.games.pokemon.state.position import Position
from deckcli.players.features import Features
from deckcli.players.keys import key_of

_HIDDEN: Final = frozenset({"deck", "their-deck", "their-hand", "looked"})
_BARS: Final = 1 << terms.CAN_ATTACK | 1 << terms.CAN_HARM

FROM_HAND: Final = -1
"""As an amount of Energy, what the viewer can attach in a turn from the cards now in the hand."""


@final
class AttackTraits:
    def __init__(self, rated: AttackRating, ratings: Ratings) -> None:
        attack = rated.attack
        self.attack: Final = attack
        self.rated: Final = rated
        self.key: i64 = key_of(attack.name)
        self.power: i64 = rated.rating * FULL_SCALE // ratings.scale
        """Its usual worth, in damage."""
        steps = attack.script.steps
        hits = [step for step in steps if isinstance(step, Hit) and "defender" in step.words]
        self.placing: Final = hits[0] if hits and attack.damage == 0 and steps[0] is hits[0] else None
        """The step that does its harm, if it has no damage of its own."""
        read = {word for step in steps if step.pure or step is self.placing for word in step.words}
        self.reads_hidden = not read.isdisjoint(_HIDDEN) or any(
            step.for_opponent and "hand" in step.words for step in steps
        )
        self.reads_hand = "hand" in read


@final
class CardTraits:
    def __init__(self, rated: CardRating, ratings: Ratings, known: list[AttackTraits], unit: i64) -> None:
        kind = rated.kind
        self.id: i64 = kind.id
        self.sort: i64 = kind.sort
        self.name_bit: i64 = rated.name_bit
        self.parent_bit: i64 = rated.parent_bit if kind.sort == terms.EVOLUTION else i64(0)
        self.root_bit: i64 = rated.root_bit if kind.sort == terms.EVOLUTION else i64(0)
        self.attacks: Final = vec[AttackTraits]([known[attack.id] for attack in kind.attacks])
        self.goals: Final = vec[AttackTraits](
            [known[each.attack.id] for each in (*rated.attacks, *rated.goals)]
        )
        """Its attacks, and the best of each card that it can become."""
        self.provides: i64 = kind.provides
        self.amount: i64 = rated.energy_amount
        self.prizes: i64 = min(kind.printed.get(terms.PRIZES_GIVEN), 3) if rated.hp else i64(0)
        self.stage: i64 = i64(kind.parent >= 0) + i64(kind.root >= 0)
        self.grows = rated.promise > 0
        self.support: i64 = min((rated.support + 10) // 30, 2)
        self.power: i64 = max([attack.power for attack in self.attacks], default=0) // unit
        self.is_supporter = kind.is_supporter
        effect = rated.play
        self.purpose: i64 = 0 if effect is None else effect.purpose
        self.boost: i64 = 0 if effect is None else effect.boost
        self.charges = rated.charges
        self.draws = effect is not None and effect.draws > 1
        self.skips_stage = self.purpose == FOR_EVOLVING
        marks: list[object] = [kind.sort, kind.is_supporter, self.purpose, self.draws]
        if rated.hp:
            marks += [self.stage, self.grows, self.support > 0, self.prizes > 1]
        elif kind.sort == terms.ENERGY:
            marks += [self.amount > 1, len(kind.rules) > 0 or kind.play is not None]
        self.family: i64 = key_of(repr(marks))
        """Equal for cards that do the same sort of job."""


class Sight(Features):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.board = cast(Position, board)
        rules = self.board.rules
        self.ratings: Final = rate(rules)
        self.unit: i64 = 10 if rules.first_turn_attack else 30
        """The damage that counts as one step."""
        known = [AttackTraits(rated, self.ratings) for rated in self.ratings.attacks]
        self.attacks: Final = vec[AttackTraits](known)
        self.traits: Final = vec[CardTraits](
            [CardTraits(rated, self.ratings, known, self.unit) for rated in self.ratings.cards]
        )
        for kind in self.board.pokemon_kinds:
            self.card_keys.put(kind.id, key_of(" ".join([kind.name, *[each.name for each in kind.attacks]])))
        self.viewer: i64 = 0
        # The Energy in the viewer's hand.
        self.energies: i64 = 0
        self.supply_types: i64 = 0
        self.supply: i64 = 0
        self.typed_supply: i64 = 0
        """How much of it one Pokémon can be given in a turn, for any cost and for the symbols of a type."""
        self.blindfold: Final = (
            cast(Position, board.twin()) if any(map(_modifies_by_hidden_cards, board.cards.steps)) else None
        )

    def look(self, board: Board, viewer: i64) -> Position:
        """Returns the position on which it is safe to put questions to the rules."""
        self.viewer = viewer
        self.board = cast(Position, board)
        blindfold = self.blindfold
        if blindfold is not None:
            blindfold.copy_from(board)
            blindfold.resample_hidden(viewer, Rng())
            self.board = blindfold
        return self.board

    def of(self, card: i64) -> CardTraits:
        return self.traits[self.board.face_id(card)]

    def blow(self, card: i64, known: AttackTraits, target: i64) -> i64:
        """The damage that an attack would do to a Pokémon in the Active Spot."""
        board = self.board
        attack = known.attack
        if attack.plain and known.placing is None and not attack.copies:
            if board.modified_stats:
                return attacks.foreseen_damage(board, card, attack, target, 1)
            return damage.final_damage(board, card, target, attack.damage, True)
        if attack.copies:
            return damage.final_damage(board, card, target, self._best_copy(card, known, target), True)
        if known.reads_hidden or (known.reads_hand and board.controller(card) != self.viewer):
            return damage.final_damage(board, card, target, known.power, True)
        placing = known.placing
        if placing is not None:
            frame = board.probes[board.probe_depth]
            board.probe_depth += 1
            frame.open(attack.script, board.controller(card), card, card)
            amount = placing.amount.value_for(board, frame, target)
            board.probe_depth -= 1
            return amount
        if known.rated.guessed_damage:
            return damage.final_damage(board, card, target, known.rated.guessed_damage, True)
        lucky = attacks.foreseen_damage(board, card, attack, target, 1)
        if known.rated.flips:
            return (lucky + attacks.foreseen_damage(board, card, attack, target, 0)) >> 1
        return lucky

    def _best_copy(self, card: i64, known: AttackTraits, target: i64) -> i64:
        if known.rated.copies_defender:
            return self._hardest(target)
        bench = self.board.pile(terms.BENCH, self.board.controller(card))
        best: i64 = 0
        for index in range(bench.size):
            best = max(best, self._hardest(bench.get(index)))
        return best

    def _hardest(self, card: i64) -> i64:
        best: i64 = 0
        for known in self.of(card).attacks:
            best = max(best, known.attack.damage)
        return best

    def count_supply(self, has_attached: bool) -> None:
        board = self.board
        hand = board.pile(terms.HAND, self.viewer)
        self.energies = 0
        self.supply_types = 0
        largest: i64 = 0
        for index in range(hand.size):
            traits = self.of(hand.get(index))
            if traits.sort == terms.ENERGY:
                self.energies += 1
                self.supply_types |= traits.provides
                largest = max(largest, traits.amount)
        self.supply = i64(0) if has_attached else largest
        self.typed_supply = min(self.supply, 1)
        for index in range(board.team_size(self.viewer) if self.energies else i64(0)):
            if self.of(board.member(self.viewer, index)).charges:
                self.typed_supply = self.energies
                self.supply = max(self.supply, self.energies)

    def _can_pay(self, card: i64, known: AttackTraits, more: i64) -> bool:
        missing = attacks.lacks(self.board, card, known.attack)
        if missing == 0 or more != FROM_HAND or missing > self.supply:
            return missing <= max(more, 0)
        pokemon = self.board.pokemon[card]
        typed = pokemon.lacks(known.attack.typed, 0)
        if typed == 0:
            return True
        short = energy.shortfall(pokemon.pool, known.attack.typed)
        return missing <= self.typed_supply and energy.size_of_types(short, self.supply_types) >= typed

    def hit(self, card: i64, target: i64, more: i64) -> i64:
        """The best blow of a Pokémon that is given so much more Energy."""
        if card == NONE or target == NONE:
            return 0
        best: i64 = 0
        for known in self.of(card).attacks:
            if self._can_pay(card, known, more) and not self._is_barred(card, known):
                best = max(best, self.blow(card, known, target))
        return best

    def _is_barred(self, card: i64, known: AttackTraits) -> bool:
        board = self.board
        if not board.modified_stats & _BARS:
            return False
        defender = board.defender(board.controller(card))
        return not board.modified(terms.CAN_ATTACK, card, 1, defender, known.attack.name_id)

    def blows(self, amount: i64, target: i64) -> i64:
        """How many such blows Knock a Pokémon Out: from 1 to 4, or 0 for no harm."""
        if amount <= 0:
            return 0
        left = self.board.hp_left(target)
        return 1 if amount >= left else 2 if 2 * amount >= left else 3 if 3 * amount >= left else 4

    def is_decisive(self, card: i64) -> bool:
        """Whether its Knock Out ends the game."""
        board = self.board
        owner = board.controller(card)
        return board.team_size(owner) == 1 or board.pile(terms.PRIZES, 1 - owner).size <= self.of(card).prizes

    def lack(self, card: i64) -> i64:
        """The Energy that it lacks, up to 3: 4 times that of its nearest goal, plus that of its furthest."""
        pokemon = self.board.pokemon[card]
        least: i64 = 3
        most: i64 = 0
        for known in self.of(card).goals:
            missing = min(pokemon.lacks(known.attack.typed, known.attack.cost), 3)
            least = min(least, missing)
            most = max(most, missing)
        return 4 * least + most

    def health(self, card: i64) -> i64:
        """The HP left as one of 16 steps, which are fine where damage counters can finish it."""
        left = self.board.hp_left(card)
        return max(left + 9, 0) // 10 if left <= 60 else min(7 + (left - 61) // self.unit, 15)


def _modifies_by_hidden_cards(step: Step) -> bool:
    if (
        not isinstance(step, Rule)
        or step.script is not None
        or step.key in (terms.CAN_PLAY, terms.HAND_SHOWN)
    ):
        return False
    return "hand" in step.words or not step.words.isdisjoint(_HIDDEN)


def deck_step(size: i64) -> i64:
    """One of 12: single cards up to 3, then threes to 15, then sixes."""
    return size if size < 4 else 3 + (size - 1) // 3 if size < 16 else min(8 + (size - 16) // 6, 11)


def lead_step(lead: i64) -> i64:
    """One of 9, for the cards that one deck has beyond the other."""
    size = abs(lead)
    steps = i64(size > 0) + i64(size > 3) + i64(size > 7) + i64(size > 14)
    return 4 + steps if lead > 0 else 4 - steps
