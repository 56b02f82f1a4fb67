LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def make_board():
    return ["~"] * 9


def x_wins(cells):
    return any(cells[a] == cells[b] == cells[c] == "X" for a, b, c in LINES)


def o_wins(cells):
    return any(cells[a] == cells[b] == cells[c] == "O" for a, b, c in LINES)


def main():
    cells = make_board()
    turn = "X"
    while not x_wins(cells) and not o_wins(cells):
        cells[int(input())] = turn
        turn = "O" if turn == "X" else "X"


main()
