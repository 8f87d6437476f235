# mypyc: compile
"""Where every card is, who has seen it, and what it carries while it is in play."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from deckcli.effects.kinds import ATTACHED, FIRST_CARD, OUTSIDE, Kind, MatchCards
from deckcli.effects.moves import NONE
from deckcli.engine.opener import Opener
from deckcli.engine.state import State
from deckcli.engine.zone import Zone, zone_of

# A card's place is one integer: its pile, who has seen it there, its holder, and the kind that it plays as.
_PILE: Final = 63
_SEEN_SHIFT: Final = 6
_SEEN: Final = 3 << _SEEN_SHIFT
_HOLDER_SHIFT: Final = 8
_HOLDER: Final = 0xFFFF
_FACE_SHIFT: Final = 24
_BELOW_FACE: Final = (1 << _FACE_SHIFT) - 1


class Piece:
    """The state of a player, or of a card while it is in play or attached. A game's subclass adds to it."""

    def __init__(self, card: i64, counters: i64) -> None:
        self.card = card
        self.attached: Final = Zone(4)
        self.counters: Final = Zone(counters)
        self.counters.fill(counters, 0)

    def reset(self) -> None:
        self.attached.clear()
        self.counters.fill(self.counters.size, 0)

    def copy_from(self, other: "Piece") -> None:
        self.attached.copy_from(other.attached)
        self.counters.copy_from(other.counters)


class Piles(State):
    """Each player has a pile in each zone. Its top is last. An attached card is in no pile."""

    def __init__(self, cards: MatchCards, pieces: list[Piece], turn_cap: i64, early_turn: i64) -> None:
        """`pieces` has one for each number of `cards.kind_of`."""
        super().__init__(cards.deck_kinds, turn_cap, early_turn)
        self.cards: Final = cards
        self.kinds: Final = vec[Kind](cards.kinds)
        self.kind_of: Final = vec[Kind](cards.kind_of)
        self.kind_ids: Final = zone_of([kind.id for kind in cards.kind_of])
        self.owners: Final = zone_of([kind.owner for kind in cards.kind_of])
        self.pieces: Final = vec[Piece](pieces)
        piles = range(2 * len(cards.zone_names))
        self.piles: Final = vec[Zone]([Zone() for _ in piles])
        self.piles_in_play: Final = zone_of([at for at in piles if cards.in_play >> (at >> 1) & 1])
        self.places: Final = Zone(len(pieces))
        self.searched: i64 = 0
        """Bit `1 << player`: having seen their whole deck, they know what each of their piles holds."""
        self.live_attachments = True
        """A game whose attached cards never carry counters turns this off, and is quicker to copy."""
        self.unseen: Final = Zone()
        self.former_places: Final = Zone()
        """Scratch space for hidden.py."""

    # What a game may extend.

    def entered(self, card: i64) -> None:
        """A card has come into play, or been attached from outside it."""

    def leaving(self, card: i64) -> None:
        """A card is about to leave play. Its rules still stand, and its attached cards are on it."""

    def left(self, card: i64) -> None:
        """A card has left play. Those attached to it have gone before it."""

    def attachments_changed(self, holder: i64) -> None:
        pass

    def zone_for_attachments(self, zone: i64) -> i64:
        """Where attached cards go when their holder leaves play for this zone."""
        return zone

    # Looking.

    def pile(self, zone: i64, player: i64) -> Zone:
        return self.piles[2 * zone + player]

    def pile_size(self, zone: i64, player: i64) -> i64:
        return self.piles[2 * zone + player].size

    def pile_index(self, card: i64) -> i64:
        return self.places.get(card) & _PILE

    def zone(self, card: i64) -> i64:
        return self.pile_index(card) >> 1

    def controller(self, card: i64) -> i64:
        return self.places.get(card) & 1

    def holder(self, card: i64) -> i64:
        """The card that it is attached to, or NONE."""
        return (self.places.get(card) >> _HOLDER_SHIFT & _HOLDER) - 1

    def in_play(self, card: i64) -> bool:
        """False for an attached card."""
        return self.cards.in_play >> self.zone(card) & 1 == 1

    def on_table(self, card: i64) -> bool:
        """Whether its piece means anything: it is a player, in play or attached."""
        return card < FIRST_CARD or (self.cards.in_play | 1 << ATTACHED) >> self.zone(card) & 1 == 1

    def kind(self, card: i64) -> Kind:
        return self.kind_of[card]

    def face_id(self, card: i64) -> i64:
        return self.places.get(card) >> _FACE_SHIFT

    def face(self, card: i64) -> Kind:
        """The kind that it plays as: its own, unless it has evolved or turned into another."""
        return self.kinds[self.face_id(card)]

    def seen_by(self, card: i64, player: i64) -> bool:
        return self.places.get(card) >> (_SEEN_SHIFT + player) & 1 == 1

    def has_met_the_unknown(self, earlier: "Piles", player: i64) -> bool:
        """Whether, since an earlier state of this game, a die was rolled or the player saw a new card."""
        if self.chance.coins.differs_from(earlier.chance.coins):
            return True
        news: i64 = 0
        for card in range(self.places.size):
            news |= self.places.get(card) & ~earlier.places.get(card)
        return news >> (_SEEN_SHIFT + player) & 1 == 1

    def keep_one_of_each(self, cards: Zone) -> None:
        """Drops the copies that a choice cannot tell apart. The order then tells nothing of a deck's."""
        if cards.size < 2:
            return
        cards.sort()
        kept: i64 = 1
        for index in range(1, cards.size):
            card = cards.get(index)
            if not self._has_copy(cards, kept, card):
                cards.put(kept, card)
                kept += 1
        cards.size = kept

    def _has_copy(self, cards: Zone, end: i64, card: i64) -> bool:
        place = self.places.get(card) & ~_SEEN
        for at in range(end - 1, -1, -1):
            other = self.places.get(cards.get(at)) & ~_SEEN
            if other == place:
                return self.interchangeable(card)
            if other >> _FACE_SHIFT != place >> _FACE_SHIFT:
                break
        return False

    def interchangeable(self, card: i64) -> bool:
        """Whether another copy in the same place would do as well. A game may say so of cards in play."""
        return not self.in_play(card)

    def census(self, player: i64) -> list[int]:
        found: list[int] = []
        for pile in self.piles:
            found += pile.to_list()
        for card in found:
            if self.on_table(card):
                found += self.pieces[card].attached.to_list()
        kinds = [self.kind(card) for card in found if card < self.cards.first_token]
        return [kind.id for kind in kinds if kind.owner == player]

    # Moving cards.

    def put(self, card: i64, zone: i64, player: i64) -> None:
        """Moves a card to the top of a pile, or to its place in a sorted one."""
        cards = self.cards
        was_on_table = self.on_table(card)
        comes_into_play = cards.in_play >> zone & 1 == 1
        if was_on_table and not comes_into_play:
            self.leaving(card)
            self._strip(card, zone)
            if card >= cards.first_token:
                zone = OUTSIDE
        changes_sides = self.controller(card) != player
        seen = self._lift(card)
        if cards.seen_by_both >> zone & 1:
            seen = _SEEN
        elif cards.seen_by_holder >> zone & 1:
            seen |= 1 << (_SEEN_SHIFT + player)
        elif seen == 0 and self.searched:
            self.searched &= ~(1 << player)
        face = self.face_id(card) if comes_into_play else self.kind_ids.get(card)
        self.places.put(card, 2 * zone + player | seen | face << _FACE_SHIFT)
        if cards.sorted >> zone & 1:
            self.pile(zone, player).file(card)
        else:
            self.pile(zone, player).push(card)
        if comes_into_play != was_on_table:
            if comes_into_play:
                self._enter(card)
            else:
                self.left(card)
        elif comes_into_play and changes_sides:
            self._bring_attachments(card, player)

    def put_under(self, card: i64, zone: i64, player: i64, depth: i64) -> None:
        """Moves a card into a pile, below so many others."""
        self.put(card, zone, player)
        pile = self.pile(self.zone(card), player)
        pile.insert(max(pile.size - 1 - depth, 0), pile.pop())

    def send(self, card: i64, zone: i64) -> None:
        """Moves a card to a pile of its owner's."""
        self.put(card, zone, self.owners.get(card))

    def attach(self, card: i64, holder: i64) -> None:
        was_on_table = self.on_table(card)
        self._lift(card)
        place = 2 * ATTACHED + self.controller(holder) | _SEEN | (holder + 1) << _HOLDER_SHIFT
        self.places.put(card, place | self.face_id(card) << _FACE_SHIFT)
        self.pieces[holder].attached.file(card)
        if not was_on_table:
            self._enter(card)
        self.attachments_changed(holder)

    def draw(self, deck: i64, hand: i64, player: i64, number: i64) -> i64:
        """Returns how many cards there were to draw."""
        pile = self.pile(deck, player)
        number = min(number, pile.size)
        if self.logging and number > 0:
            self.tell(f"{self.cards.players[player]} draws {self.names(pile.to_list()[::-1][:number])}.")
        for _ in range(number):
            card = pile.get(pile.size - 1)
            self.put(card, hand, player)
            self.note_seen(card)
        return number

    def shuffle(self, zone: i64, player: i64) -> None:
        pile = self.pile(zone, player)
        pile.shuffle(self.chance.shuffler(player))
        if not self.cards.seen_by_both >> zone & 1:
            places = self.places
            for index in range(pile.size):
                card = pile.get(index)
                if places.get(card) & _SEEN:
                    places.put(card, places.get(card) & ~_SEEN)

    def show(self, card: i64, player: i64) -> None:
        self.places.put(card, self.places.get(card) | 1 << (_SEEN_SHIFT + player))

    def hide(self, card: i64, player: i64) -> None:
        self.places.put(card, self.places.get(card) & ~(1 << (_SEEN_SHIFT + player)))

    def list_unseen(self, viewer: i64, owner: i64, zones: i64, out: Zone) -> None:
        """In the order of their numbers, which tells nothing of where they are."""
        for card in range(self.owners.size):
            if self.owners.get(card) == owner:
                place = self.places.get(card)
                if zones >> ((place & _PILE) >> 1) & 1 and not place >> (_SEEN_SHIFT + viewer) & 1:
                    out.push(card)

    def set_face(self, card: i64, face: Kind) -> None:
        self.places.put(card, self.places.get(card) & _BELOW_FACE | face.id << _FACE_SHIFT)

    def place_without_face(self, card: i64) -> i64:
        return self.places.get(card) & _BELOW_FACE

    def take_place(self, card: i64, place: i64) -> None:
        """Gives a card the place that another had, without touching any pile."""
        self.places.put(card, place & _BELOW_FACE | self.kind_ids.get(card) << _FACE_SHIFT)

    def note_seen(self, card: i64) -> None:
        if card < self.cards.first_token:
            self.mark_seen(self.kind_ids.get(card))

    def note_played(self, card: i64) -> None:
        if card < self.cards.first_token:
            self.mark_played(self.kind_ids.get(card))

    def _lift(self, card: i64) -> i64:
        """Takes a card from where it is, and returns who has seen it."""
        place = self.places.get(card)
        if (place & _PILE) >> 1 == ATTACHED:
            holder = self.holder(card)
            self.pieces[holder].attached.remove(card)
            self.attachments_changed(holder)
            return _SEEN
        pile = self.piles[place & _PILE]
        index = pile.find(card)
        pile.take(index)
        if place & _SEEN != _SEEN and self.cards.sorted >> ((place & _PILE) >> 1) & 1:
            self._lose_track(pile, index, card)
        return place & _SEEN

    def _lose_track(self, pile: Zone, index: i64, card: i64) -> None:
        """An opponent who knew of one copy in a hand cannot tell that another copy has left it."""
        for at in range(max(index - 1, 0), min(index + 1, pile.size)):
            neighbour = self.places.get(pile.get(at))
            if neighbour & _SEEN == _SEEN and neighbour >> _FACE_SHIFT == self.face_id(card):
                self.hide(pile.get(at), 1 - self.controller(card))

    def _enter(self, card: i64) -> None:
        self.pieces[card].reset()
        self.note_played(card)
        self.entered(card)

    def _strip(self, card: i64, zone: i64) -> None:
        attached = self.pieces[card].attached
        while attached.size:
            self.send(attached.get(attached.size - 1), self.zone_for_attachments(zone))

    def _bring_attachments(self, card: i64, player: i64) -> None:
        attached = self.pieces[card].attached
        for index in range(attached.size):
            self.hand_over(attached.get(index), player)

    def hand_over(self, attached: i64, player: i64) -> None:
        """Gives a player control of an attached card, whoever has its holder."""
        self.places.put(attached, self.places.get(attached) & ~1 | player)

    # Starting and copying.

    def clear_table(self) -> None:
        """Takes every card out of the game, for `open_hand` to deal."""
        for pile in self.piles:
            pile.clear()
        self.searched = 0
        self.places.fill(len(self.pieces), 0)
        for player in range(i64(2)):
            self.pieces[player].reset()
            self.take_place(player, 2 * OUTSIDE + player | _SEEN)
        for token in range(self.cards.first_token, len(self.pieces)):
            owner = self.kind(token).owner
            self.take_place(token, 2 * OUTSIDE + owner | _SEEN)
            self.pile(OUTSIDE, owner).push(token)

    def open_hand(self, player: i64, opener: Opener, deck: i64, hand: i64) -> None:
        """Deals a player's deck and opening hand, and records their redraws."""
        rng = self.chance.shuffler(player)
        self.redraws.put(player, opener.deal(self.pile(deck, player), self.pile(hand, player), rng))
        self.adopt(deck, player)
        self.adopt(hand, player)

    def adopt(self, zone: i64, player: i64) -> None:
        """Gives their places to cards that were dealt straight into a pile out of play."""
        pile = self.pile(zone, player)
        place = 2 * zone + player
        if self.cards.seen_by_both >> zone & 1:
            place |= _SEEN
        elif self.cards.seen_by_holder >> zone & 1:
            place |= 1 << (_SEEN_SHIFT + player)
        if self.cards.sorted >> zone & 1:
            pile.sort()
        for index in range(pile.size):
            self.take_place(pile.get(index), place)

    def copy_from(self, other: State) -> None:
        super().copy_from(other)
        original = cast(Piles, other)
        self.searched = original.searched
        self.places.copy_from(original.places)
        self._copy_piece(original, 0)
        self._copy_piece(original, 1)
        for at in range(len(self.piles)):
            self.piles[at].copy_from(original.piles[at])
        for at in range(self.piles_in_play.size):
            pile = self.piles[self.piles_in_play.get(at)]
            for index in range(pile.size):
                self._copy_piece(original, pile.get(index))

    def _copy_piece(self, original: "Piles", card: i64) -> None:
        piece = original.pieces[card]
        self.pieces[card].copy_from(piece)
        for index in range(piece.attached.size):
            if self.live_attachments:
                self._copy_piece(original, piece.attached.get(index))
            else:
                self.pieces[piece.attached.get(index)].attached.size = 0

    # Words.

    def name(self, card: i64) -> str:
        if card == NONE:
            return "nothing"
        return self.cards.players[card] if card < FIRST_CARD else self.kind(card).name

    def named(self, card: i64) -> str:
        """A card in play as the log calls it. A game may say more of where it is."""
        if card < FIRST_CARD:
            return self.name(card)
        return f"{self.whose(self.controller(card))} {self.name(card)}"

    def whose(self, player: i64) -> str:
        name = self.cards.players[player]
        return f"{name}'" if name.endswith("s") else f"{name}'s"

    def names(self, cards: list[int]) -> str:
        names = [self.name(card) for card in cards]
        counted = [f"{names.count(name)} {name}".removeprefix("1 ") for name in dict.fromkeys(names)]
        if len(counted) < 2:
            return counted[0] if counted else "nothing"
        return f"{', '.join(counted[:-1])} and {counted[-1]}"
