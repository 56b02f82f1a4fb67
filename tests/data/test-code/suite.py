import pytest
from state_of_tic_tac_toe import gamestate

DRAW = ["XOX", "XOO", "OXX"]
UNUSED = ["X  ", "XO ", "XO "]
CASES = [(["XXX", "OO ", "   "], "win"), (("XO ", " X ", "O X"), "win")]


def check(*rows_and_answer):
    assert gamestate(list(rows_and_answer[:3])) == rows_and_answer[3]


@pytest.mark.parametrize("board, expected", CASES)
def test_wins(board, expected):
    assert gamestate(board) == expected


@pytest.mark.skip(reason="later")
def test_draw():
    assert gamestate(DRAW) == "draw"  # Not UNUSED.


# def test_old():
#     assert gamestate([" X ", "OX ", "OX "]) == "win"
"""
def test_older():
    assert gamestate([" X ", "OX ", "OX "]) == "win"
"""


def test_computed():
    board = ["   ", "   ", "   "]
    board[0] = "X  "
    assert gamestate(board) == "ongoing"


def test_rows():
    check("OOO", "XX ", "X  ", "win")
    assert gamestate([
        "X  ",  # The first move.
        '   ',
        "   ",
    ]) == "ongoing"
    assert gamestate(["   ", " O ", "  X"]) == "ongoing"

# ADD
