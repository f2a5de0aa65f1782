import pytest

from game.games.rainbow.rules import Clouded, Offer, Paint, Rainbow, RollWeather, Sky
from game.rules import Refusal, Setup
from game.rules.cards.pack import Face
from tests.tables import card, cards
from tools.fairness import rainbows_finished

OFFER = Offer(cards("red happy, red winking, blue angry, green in_love"))


def played(*actions, sky=None):
    rules, events = Rainbow(Setup(2)), []
    sky = sky or rules.start()
    for action in actions:
        sky, events = rules.apply(sky, action)
    return rules, sky, events


@pytest.mark.parametrize(
    ("red", "taken", "after"), [(0, "red winking", 1), (0, "red happy", 2), (1, "red happy", 2), (2, "red winking", 2)]
)
def test_a_card_paints_half_its_band_and_with_the_dies_face_all_that_is_left(red, taken, after):
    start = Sky((0, 0), 0, (red, 0, 0, 0, 0, 0))
    _, sky, _ = played(RollWeather(Face.HAPPY), OFFER, Paint(0, card(taken)), sky=start)
    assert (sky.painted[0], sky.scores, sky.turn) == (after, (after - red, 0), 1)


def test_the_faces_that_do_not_smile_bring_a_cloud():
    cloudy = {face for face in Face if Clouded() in played(RollWeather(face))[2]}
    assert cloudy == {Face.ANGRY, Face.SAD, Face.SURPRISED}


def test_everybody_wins_with_the_last_half_and_nobody_at_the_last_cloud():
    nearly = Sky((6, 5), 0, (1, 2, 2, 2, 2, 2), clouds=6)
    rules, won, _ = played(RollWeather(Face.HAPPY), OFFER, Paint(0, card("red winking")), sky=nearly)
    _, lost, _ = played(RollWeather(Face.SAD), sky=nearly)
    assert (rules.awaits(won).outcome.winners, rules.awaits(lost).outcome.winners) == ((0, 1), ())


def test_only_a_card_on_offer_can_be_taken_and_a_taken_one_is_not_offered_again():
    with pytest.raises(Refusal):
        played(RollWeather(Face.HAPPY), OFFER, Paint(0, card("yellow happy")))
    with pytest.raises(Refusal):
        played(RollWeather(Face.HAPPY), OFFER, Paint(0, card("red happy")), RollWeather(Face.HAPPY), OFFER)


def test_paying_attention_matters_and_the_easiest_game_is_mostly_won_by_luck():
    assert 0.7 < rainbows_finished("normal", attentive=True, matches=200) < 0.9
    assert 0.1 < rainbows_finished("normal", attentive=False, matches=200) < 0.3
    assert rainbows_finished("easy", attentive=False, matches=200) > 0.5
