LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
board = [" "] * 9


def has_won(mark):
    return any(all(board[i] == mark for i in line) for line in LINES)


def is_draw():
    return all({"X", "O"} <= {board[i] for i in line} for line in LINES)
