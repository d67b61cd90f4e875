from tests.driver import Tab


def test_four_numbers():
    text = Tab("deck.html").type(size="52", draws="5", wanted="2").text("play")
    assert "At least 2 (2 or more) 4.17% 2257/54145 Exactly 2 3.99% 2162/54145 At most 2 (2 or fewer) 99.82%" in text


def test_numbers_may_clash_while_they_are_typed():
    tab = Tab("deck.html").type(size="4")
    assert "only 4 cards" in tab.alert
    assert not tab.type(size="40").alert


def test_a_tiny_chance_is_not_zero():
    tab = Tab("deck.html#size=10^18&copies=50&draws=50&wanted=50")
    assert "3.0414e-836" in tab.text("play")


def test_five_thousand_draws_answer_in_every_panel():
    tab = Tab("deck.html#size=10000000&copies=1000&draws=5000")
    assert "39.36%" in tab.text("play")
    assert "Reaching 90% takes 22,999 draws" in tab.text("answer")


def test_a_panel_that_is_too_large_is_refused_alone():
    tab = Tab("deck.html#cards=a:3000000,b:3000000,c:4000000&goal=need:1:a,need:1:b&draws=5")
    assert "too large" in tab.text("answer")
    assert "Reaching 90% takes 9 draws" in tab.text("answer")


def test_the_editor_grows_out_of_the_four_numbers():
    tab = Tab("deck.html").click("Use a full deck list")
    assert "Goal: at least 1 Your card. In 7 cards 39.95%" in tab.text("play")


def test_building_a_goal_for_a_pasted_list():
    tab = Tab("deck.html").click("Use a full deck list")
    tab.type(cards="My deck\n3x a\n3 b\n2 brick\n32 x\nSideboard\n4 a", draws="5")
    assert "Sideboard, not counted: 4 a. Skipped lines: My deck" in tab.text("play")
    assert "Choose a card" in tab.text("answer")
    tab.type({"goal.0.2": "a"}).click("And…", "And…")
    tab.type({"goal.1.2": "a", "goal.1.3": "b", "goal.2.0": "most", "goal.2.1": "0", "goal.2.2": "brick"})
    assert "at least 1 a and at least 1 more of (a or b) and no brick" in tab.text("play")
    assert "34715/329004" in tab.text("answer")
    assert "A goal with a cap has no waiting time" in tab.text("answer")


def test_a_goal_outlasts_a_name_being_retyped():
    tab = Tab("deck.html#cards=ab:4,c:9&goal=need:1:ab,need:1:c").type(cards="4 a\n9 c")
    assert "“ab”, which is not in the list" in tab.text("play")
    assert "at least 1 ab and at least 1 c" in tab.type(cards="4 ab\n9 c").text("play")
    assert "goal=need:1,need:1:c" in tab.type(cards="9 c").click("Drop missing cards from the goal").link


def test_overlapping_combos_are_counted_once():
    why = Tab("deck.html#cards=a:1,b:1,c:2&goal=need:1:a,or,need:1:b&draws=2").text("why")
    assert "2. at least 1 b 50% 1/2 33.33% 1/3" in why


def test_draws_and_copies_needed():
    answer = Tab("deck.html").type(target="60 %").text("answer")
    assert "Reaching 60% takes 12 draws" in answer
    assert "takes 7 copies" in answer


def test_the_odds_follow_the_game():
    tab = Tab("deck.html#cards=a:1,b:9&goal=need:1:a&draws=3").type(real="1").click("b, 9 left")
    assert "By card 3 22.22% 2/9 With the next card 11.11% 1/9" in tab.text("play")
    assert "25% 1/4" in tab.send("set_aside", value="b").text("play")
    assert "2/9" in tab.click("Undo").text("play")
    assert "Your hand has it" in tab.click("a, 1 left").text("play")


def test_editing_the_list_keeps_a_hand_that_still_fits():
    tab = Tab("deck.html#cards=a:4,b:9&goal=need:1:b&drawn=a")
    assert tab.type(cards="4 a\n9 b\n1 c").model.drawn
    assert not tab.type(cards="9 b\n1 c").model.drawn


def test_sample_hands_even_from_a_huge_deck():
    assert len(Tab("deck.html#cards=a:10^18,b:10^18&goal=alike:5").click("Deal a hand").model.hand) == 7


def test_saved_decks():
    tab = Tab("deck.html").click("A lottery").type(name="Lotto").click("Deal a hand", "Save")
    other = Tab("deck.html", tab.stored).click("Lotto")
    assert "4654/249711" in other.text("play")
    assert "Lotto" not in other.click("Just four numbers", "Delete Lotto").text()


def test_a_goal_too_large_keeps_what_was_typed():
    tab = Tab("deck.html#cards=a:9,b:9&goal=need:2:a,need:2:b")
    tab.type(cards="1e9\n9000000 a\n9000000 b").type(draws="900000")
    assert "Cut the draws" in tab.alert
    assert (tab.box("draws"), tab.model.draws) == ("900000", 7)
