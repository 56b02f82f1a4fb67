from rules.marks import LINES

board = [" "] * 9


def has_won(player):
    return any(all(board[n] == player for n in line) for line in LINES)


def is_over():
    return has_won("X") or has_won("O")
