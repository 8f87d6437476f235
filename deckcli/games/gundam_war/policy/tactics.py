# mypyc: compile
"""The heuristic's choice of attackers and defenders."""

from typing import Final, final

from mypy_extensions import i64

from deckcli.effects import moves
from deckcli.effects.moves import NONE
from deckcli.engine.zone import Zone
from deckcli.games.gundam_war.constants import BASE, EARTH, SPACE, Area, Move
from deckcli.games.gundam_war.policy.forecast import (
    Trait,
    clash,
    common_traits,
    defense_of,
    melee_of,
    number_of,
    score,
    shooting_of,
    supply_of,
    terrain_of,
    traits_of,
)
from deckcli.games.gundam_war.policy.worth import Valuer
from deckcli.games.gundam_war.state import Position

_WORST: Final = -1_000_000_000
_MOST_PLANNED: Final = 16
"""Planning takes time with the fourth power of the units, so it looks at no more than these."""


@final
class Front:
    """Squads of fighters in both areas."""

    def __init__(self) -> None:
        self.space = Zone()
        self.earth = Zone()

    def squad(self, area: i64) -> Zone:
        return self.space if area == Area.SPACE else self.earth

    def clear(self) -> None:
        self.space.clear()
        self.earth.clear()


@final
class Tactician:
    def __init__(self, valuer: Valuer) -> None:
        self.valuer = valuer
        self.mine = Zone()
        """My fighters that can be sent, those best at the front first."""
        self.guards = Zone()
        """Enemy fighters that can defend now."""
        self.army = Zone()
        """Enemy fighters that can attack next turn."""
        self.deck: i64 = 0
        self.enemy_deck: i64 = 0
        self.plan = Zone()
        """The area for each of `mine`."""
        self.gain: i64 = 0
        self.facts = Zone()
        self.planned_for = Zone()
        """All that `plan` was made from. Units are sent one a move, and each would make the same plan."""
        self.attack = Front()
        self.counter = Front()
        self.defence = Front()
        self.home = Zone()
        self.orders = Zone()
        """The SEND moves of the last defence worked out."""

    def choose_attacker(self, board: Position, legal: Zone) -> i64:
        self.gain_of_attacking(board)
        for index in range(self.mine.size):
            move = moves.make(Move.SEND, number_of(self.mine.get(index)), NONE, self.plan.get(index))
            if legal.find(move) >= 0:
                return move
        return Move.PASS

    def gain_of_attacking(self, board: Position) -> i64:
        """For the player whose turn it is, with the best plan that it finds."""
        side = board.active
        self._muster(board, side, True, self.mine)
        self._muster(board, 1 - side, False, self.army)
        self.guards.clear()
        for index in range(self.army.size):
            if not board.piece(number_of(self.army.get(index))).rolled:
                self.guards.push(self.army.get(index))
        self.deck = board.deck_size(side)
        self.enemy_deck = board.deck_size(1 - side)
        if self._facts_changed():
            self.gain = self._make_plan()
        return self.gain

    def choose_defender(self, board: Position, legal: Zone) -> i64:
        side = board.to_move
        self._line_up(board, board.pile(SPACE, board.active), self.attack.space)
        self._line_up(board, board.pile(EARTH, board.active), self.attack.earth)
        self._muster(board, side, True, self.guards)
        self._best_defence(self.attack, self.guards, board.deck_size(side), _WORST)
        for index in range(self.orders.size):
            if legal.find(self.orders.get(index)) >= 0:
                return self.orders.get(index)
        return Move.PASS

    def _line_up(self, board: Position, squad: Zone, out: Zone) -> None:
        out.clear()
        for index in range(squad.size):
            out.push(self.valuer.fighter(board, squad.get(index)))

    def _muster(self, board: Position, side: i64, upright_only: bool, out: Zone) -> None:
        out.clear()
        for zone in range(i64(BASE), i64(EARTH + 1)):
            units = board.pile(zone, side)
            for index in range(units.size):
                if upright_only and board.piece(units.get(index)).rolled:
                    continue
                unit = self.valuer.fighter(board, units.get(index))
                at = out.size
                while at > 0 and _lead(out.get(at - 1)) < _lead(unit):
                    at -= 1
                if terrain_of(unit):
                    out.insert(at, unit)
        while out.size > _MOST_PLANNED:
            out.pop()

    def _facts_changed(self) -> bool:
        facts = self.facts
        facts.clear()
        facts.push(self.deck)
        facts.push(self.enemy_deck)
        _append(self.mine, facts)
        _append(self.guards, facts)
        _append(self.army, facts)
        changed = facts.size != self.planned_for.size
        for index in range(facts.size):
            changed = changed or facts.get(index) != self.planned_for.get(index)
        self.planned_for.copy_from(facts)
        return changed

    def _make_plan(self) -> i64:
        """Starts from the best of staying home and three all-out attacks, then tries each unit elsewhere."""
        plan = self.plan
        _all_out(self.army, Area.BOTH, plan)
        _form(self.army, plan, self.counter)
        best_start: i64 = Area.BASE
        best: i64 = _WORST
        start: i64 = Area.BASE
        while start <= (Area.BOTH if self.mine.size > 1 else Area.BASE):
            _all_out(self.mine, start, plan)
            value = self._judge_plan(best)
            if value > best:
                best, best_start = value, start
            start += 1
        _all_out(self.mine, best_start, plan)
        for index in range(plan.size):
            first = plan.get(index)
            kept = first
            area: i64 = Area.BASE
            while area <= Area.EARTH:
                if area != first and terrain_of(self.mine.get(index)) & area == area:
                    plan.put(index, area)
                    value = self._judge_plan(best)
                    # Of equal plans, the one that sends fewer units risks less.
                    if value > best or (value == best and area == Area.BASE):
                        best, kept = value, area
                area += 1
            plan.put(index, kept)
        return best

    def _judge_plan(self, to_match: i64) -> i64:
        """What the attack gains against the best defence, less half of what the counter-attack then does.

        It stops early, with some lower figure, once the plan is sure to be worse than `to_match`.
        """
        _form(self.mine, self.plan, self.attack)
        gain = self._best_defence(self.attack, self.guards, self.enemy_deck, to_match - 1)
        if gain < to_match:
            return gain
        home = self.home
        home.clear()
        for index in range(self.mine.size):
            if self.plan.get(index) == Area.BASE:
                home.push(self.mine.get(index))
        _add_supplied(self.attack.space, home)
        _add_supplied(self.attack.earth, home)
        threat = self._best_defence(self.counter, home, self.deck, 0)
        return gain - (threat >> 1 if threat > 0 else i64(0))

    def _best_defence(self, attack: Front, guards: Zone, deck: i64, enough: i64) -> i64:
        """Adds the best defender again and again, and keeps the best stage. Returns the attacker's score.

        It looks no further once that is down to `enough`.
        """
        defence = self.defence
        defence.clear()
        orders = self.orders
        orders.clear()
        in_space = clash(attack.space, defence.space)
        on_earth = clash(attack.earth, defence.earth)
        best = score(in_space + on_earth, deck)
        best_size: i64 = 0
        sent: i64 = 0
        while best > enough and orders.size < guards.size and orders.size < best_size + 3:
            in_space_next = in_space
            on_earth_next = on_earth
            lowest: i64 = -_WORST
            pick: i64 = -1
            pick_area: i64 = Area.BASE
            area: i64 = Area.SPACE
            while area <= Area.EARTH:
                attackers = attack.squad(area)
                squad = defence.squad(area)
                needed = common_traits(attackers) & Trait.HIGH_MOBILITY
                for index in range(guards.size if attackers.size else i64(0)):
                    guard = guards.get(index)
                    if (sent >> index) & 1 or not terrain_of(guard) & area or needed & ~traits_of(guard):
                        continue
                    squad.push(guard)
                    outcome = clash(attackers, squad)
                    squad.pop()
                    value = score(outcome + (on_earth if area == Area.SPACE else in_space), deck)
                    if value < lowest:
                        lowest, pick, pick_area = value, index, area
                        in_space_next = outcome if area == Area.SPACE else in_space
                        on_earth_next = on_earth if area == Area.SPACE else outcome
                area += 1
            if pick < 0:
                break
            sent |= 1 << pick
            in_space, on_earth = in_space_next, on_earth_next
            defence.squad(pick_area).push(guards.get(pick))
            orders.push(moves.make(Move.SEND, number_of(guards.get(pick)), NONE, pick_area))
            if lowest < best:
                best, best_size = lowest, orders.size
        while orders.size > best_size:
            orders.pop()
        return best


def _lead(unit: i64) -> i64:
    """How well a unit suits the front of a squad. No two tie, so sending one leaves the plan as it was."""
    return ((3 * (melee_of(unit) - shooting_of(unit)) + defense_of(unit)) << 16) - number_of(unit)


def _append(items: Zone, out: Zone) -> None:
    out.push(items.size)
    for index in range(items.size):
        out.push(items.get(index))


def _all_out(units: Zone, wanted: i64, plan: Zone) -> None:
    """Plans every unit for an area, or for the other if it must. With Area.BOTH they take turns."""
    plan.clear()
    area: i64 = Area.SPACE if wanted == Area.BOTH else wanted
    for index in range(units.size):
        terrain = terrain_of(units.get(index))
        plan.push(area if terrain & area == area else terrain)
        if wanted == Area.BOTH:
            area = Area.BOTH ^ plan.get(index)


def _form(units: Zone, plan: Zone, front: Front) -> None:
    front.clear()
    for index in range(units.size):
        if plan.get(index) != Area.BASE:
            front.squad(plan.get(index)).push(units.get(index))


def _add_supplied(squad: Zone, home: Zone) -> None:
    """Units that Supply will turn upright can defend as if they had stayed."""
    for index in range(squad.size):
        supply = supply_of(squad.get(index))
        for at in range(squad.size if supply else i64(0)):
            if supply and at != index and home.find(squad.get(at)) < 0:
                home.push(squad.get(at))
                supply -= 1
