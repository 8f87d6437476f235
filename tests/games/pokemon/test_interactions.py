"""Cards that bend the rules, met with one another."""

import pytest
from games.pokemon.board import define, dummy, mon, scenario, side


def test_ditto_takes_the_attacks_type_and_hp_of_the_defender_and_pays_with_any_energy():
    with scenario(mon("Ditto", energy="WD"), "Hitmonchan") as game:
        assert game.mine.hp == 70
        game.attack("Special Punch")

        assert game.theirs.damage == 40


def test_ditto_falls_when_it_is_itself_again_with_too_much_damage():
    with scenario(side(mon("Ditto", energy="W"), bench=["Seel"]), mon("Chansey", energy="DD")) as game:
        game.end_turn()
        game.attack("Double-edge")
        assert game.mine.damage == 80

        game.retreat(game.me.bench[0])

        assert (game.me.bench, game.opponent.prizes) == ([], 5)


def test_ditto_copies_a_power():
    with scenario(dummy(damage=30), "Ditto") as game:
        game.attack()
        assert game.theirs.damage == 30
    with scenario(mon("Mr. Mime", energy="PP"), mon("Ditto", damage=10)) as game:
        game.attack("Meditate")
        assert game.theirs.damage == 10


def test_muk_stops_other_powers_on_both_sides_while_it_is_well():
    theirs = side(mon("Grimer", "Muk"), bench=["Mr. Mime"])
    with scenario(side("Ditto", bench=[dummy(power="any-time: draw 1")]), theirs) as game:
        assert game.mine.hp == 50
        assert not game.can.power(game.me.bench[0])
    with scenario(side(bench=[dummy(power="any-time: draw 1")]), mon("Muk", condition="confused")) as game:
        assert game.can.power(game.me.bench[0])


@pytest.mark.parametrize(("bench", "allowed"), [(["Aerodactyl"], False), (["Aerodactyl", "Muk"], True)])
def test_aerodactyl_stops_evolving_and_breeder_unless_muk_is_there(bench, allowed):
    mine = side("Squirtle", hand=["Wartortle", "Blastoise", "Pokémon Breeder"])
    with scenario(mine, side(bench=bench)) as game:
        assert game.can.evolve(game.mine, "Wartortle") == allowed
        assert game.can.play("Pokémon Breeder") == allowed


def test_breeder_knows_a_line_whose_stage_one_is_not_in_the_deck():
    with scenario(side("Mysterious Fossil", hand=["Kabutops", "Pokémon Breeder"])) as game:
        game.play("Pokémon Breeder")

        assert game.mine.name == "Kabutops"


def test_metronome_skips_costs_and_stays_colorless():
    with scenario(
        mon("Clefable", energy="W"),
        dummy(damage=30, effect="discard-energy 1 as=cost", weakness="fire", type="fire"),
    ) as game:
        game.attack("Metronome")

        assert (game.theirs.damage, game.mine.energy) == (30, ["Water Energy"])


def test_metronome_cannot_copy_itself():
    with scenario(mon("Clefable", energy="W"), "Clefairy", flips="T") as game:
        game.attack("Metronome")

        assert "Metronome copies Sing." in game.log


def test_mirror_move_repeats_the_final_damage_and_the_conditions():
    attacker = dummy(damage=10, effect="inflict poisoned", type="lightning", weakness="colorless")
    with scenario(attacker, mon("Pidgeotto", energy="WD")) as game:
        game.attack()
        game.attack("Mirror Move")

        assert (game.mine.damage, game.mine.conditions) == (20 + 10, {"poisoned"})


def test_buzzap_gives_a_prize_and_two_energy_in_one_card():
    mine = side(mon("Machop"), bench=[mon("Voltorb", "Electrode base1-21", energy="L")], hand=["Machoke"])
    with scenario(mine, side(hand=["Energy Removal"])) as game:
        game.power(game.me.bench[0], "Fighting")

        assert (game.opponent.prizes, game.me.discard) == (5, ["Lightning Energy", "Voltorb"])
        assert (game.mine.energy, game.state.pokemon[game.mine.card].energy) == (["Electrode"], 2)
        game.attack("Low Kick")
        game.play("Energy Removal")
        assert "Electrode" in game.me.discard


def test_a_doll_gets_no_condition_cannot_retreat_and_gives_no_prize():
    with scenario(dummy(effect="inflict poisoned"), side("Clefairy Doll", bench=["Seel"])) as game:
        game.attack()
        assert game.theirs.conditions == set()
        assert not game.can.retreat(game.opponent.bench[0])
    with scenario(dummy(damage=10), side("Clefairy Doll", bench=["Seel"])) as game:
        game.attack()
        assert (game.me.prizes, game.opponent.discard) == (6, ["Clefairy Doll"])


def test_a_doll_may_be_discarded_even_under_muk():
    with scenario(side("Clefairy Doll", bench=["Seel"]), "Muk") as game:
        game.power(game.mine)

        assert (game.mine.name, game.me.discard, game.opponent.prizes) == ("Seel", ["Clefairy Doll"], 6)


@pytest.mark.parametrize(("flips", "damage", "conditions"), [("H", 0, set()), ("T", 10, {"confused"})])
def test_transparency_is_flipped_once_for_a_whole_attack(flips, damage, conditions):
    with scenario(dummy(damage=10, effect="inflict confused"), "Haunter base3-6", flips=flips) as game:
        game.attack()

        assert (game.theirs.damage, game.theirs.conditions) == (damage, conditions)


def test_a_shifted_venomoth_is_a_water_pokemon_for_rain_dance():
    with scenario(side("Venomoth", bench=["Blastoise"], hand=["Water Energy"])) as game:
        game.power(game.mine)
        game.power(game.me.bench[0], game.mine)

        assert game.mine.energy == ["Water Energy"]


def test_chaos_gym_offers_a_failed_trainer_to_the_opponent():
    with scenario(side(hand=["Bill"]), stadium="Chaos Gym", flips="T") as game:
        game.play("Bill")
        assert game.to_move == "opponent"
        game.choose("yes")

        assert (game.me.hand, game.me.discard, len(game.opponent.hand)) == ([], ["Bill"], 2)
        assert game.to_move == "me"


def test_special_energy_may_give_any_type_and_do_something_when_attached():
    rainbow = define("Rainbow", "provide 1 any; hit 10 self", "energy")
    with scenario(side("Machop", hand=[rainbow])) as game:
        game.attach(rainbow, game.mine)

        assert game.mine.damage == 10
        assert game.can.attack("Low Kick")


def test_triggers_that_set_each_other_off_come_to_an_end():
    wheel = define(
        "Wheel", "on-evolve: devolve self to=hand; search 1; evolve self from=deck", "trainer stadium"
    )
    with scenario(side("Machop", hand=["Machoke"], deck=["Machoke"] * 100), stadium=wheel) as game:
        game.evolve(game.mine, "Machoke")

        assert not game.choosing
        assert len(game.me.deck) > 40


def test_the_log_tells_an_evolution_by_a_trainer_once():
    with scenario(side("Squirtle", hand=["Pokémon Breeder", "Blastoise"])) as game:
        game.play("Pokémon Breeder")

        assert game.log[-2:] == ["A chooses the Evolution Blastoise.", "A's Squirtle evolves into Blastoise."]
