def new_board(rows, columns):
    return [[" "] * rows for _ in range(columns)]


def is_full(board):
    return all(column[0] != " " for column in board)


def is_winner(board, letter):
    own = {(c, r) for c, column in enumerate(board) for r, cell in enumerate(column) if cell == letter}
    steps = [(0, 1), (1, 0), (1, 1), (1, -1)]
    return any(all((c + i * a, r + i * d) in own for i in range(4)) for c, r in own for a, d in steps)


def play():
    board = new_board(6, 7)
    for letter in ["X", "O"] * 21:
        column = board[int(input())]
        column[column.count(" ") - 1] = letter
        if is_winner(board, letter) or is_full(board):
            break
