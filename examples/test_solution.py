from solution import solution


def test_a_game_that_goes_on():
    assert solution(["O.X", ".O.", "..X"]) == 1


def test_both_players_have_a_line():
    assert solution(["OOO", "...", "XXX"]) == 0


def test_each_first_move():
    for n in range(3):
        assert solution(["." * n + "O" + "." * (2 - n), "...", "..."]) == 1
