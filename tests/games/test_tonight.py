from random import Random

import pytest

from game.games.cup.tonight import ChooseGame, OfferGames
from game.games.cup.track import share_run
from game.match import Age, Level, bot_seats
from game.match.catalog import CATALOG
from game.match.replay import play_out
from game.rules import Refusal
from tools.evening import evening
from tools.matches import new_match


@pytest.mark.parametrize(("count", "seed"), [(2, 0), (4, 1), (4, 2), (8, 3), (10, 4)])
def test_three_games_suit_the_table_and_the_last_chooses_each_next_one_from_two(count, seed):
    match = new_match("tonight", bot_seats([Level.NORMAL] * count), seed)
    outcome, view, actions = play_out(match), match.view(), [entry.action for entry in match.history.entries]
    offers = [action["games"] for action in actions if action["do"] == "offer-games"]
    assert [len(offer) for offer in offers] == [1, 2, 2] and len(set(view.game_ids)) == 3
    assert all(count in CATALOG[id].seats for offer in offers for id in offer)
    assert {CATALOG[id].family for id in view.game_ids} == ({"garden", "cards"} if count <= 8 else {"cards"})
    choosers = [action["seat"] for action in actions if action["do"] == "choose-game"]
    assert [points[seat] for points, seat in zip(view.points, choosers, strict=False)] == [*map(min, view.points[:2])]
    assert outcome.scores == view.totals and {share_run(view, seat) for seat in outcome.winners} == {1}
    assert match.record.replay().state == match.history.state


def test_only_open_games_are_offered_and_only_an_offered_one_is_chosen():
    match = new_match("tonight", bot_seats([Level.NORMAL] * 6), 0)
    for games in (), ("elves",), ("cup",), ("find", "mine"):
        with pytest.raises(Refusal):
            match.rules.apply(match.rules.start(), OfferGames(games))
    while not match.view().offer[1:]:
        match.advance(match.next_due()[0])
    with pytest.raises(Refusal):
        match.play(ChooseGame(match.view().chooser, "race"))
    for age in Age:
        offered = {id for seed in range(30) for id in match.rules.offer(match.view(), age, Random(seed)).games}
        assert ("ultimo" in offered) == (age is not Age.SMALL_CHILD)


def test_a_family_on_four_keys_each_is_done_in_twelve_minutes():
    assert 4 * 60 < evening([Age.SMALL_CHILD, Age.CHILD, Age.GROWN_UP, Age.GROWN_UP], 0).seconds < 12 * 60
