ROWS, COLUMNS = 6, 7


def new_board():
    return [["."] * ROWS for _ in range(COLUMNS)]


def has_won(board, disc):
    for x in range(COLUMNS):
        for y in range(ROWS):
            for dx, dy in ((0, 1), (1, 0), (1, 1), (1, -1)):
                cells = [(x + i * dx, y + i * dy) for i in range(4)]
                if all(a < COLUMNS and 0 <= b < ROWS and board[a][b] == disc for a, b in cells):
                    return True
    return False


def is_full(board):
    return all(column[-1] != "." for column in board)


def main():
    board = new_board()
    for disc in ["R", "Y"] * 21:
        column = board[int(input())]
        column[column.index(".")] = disc
        if has_won(board, disc) or is_full(board):
            break


main()
