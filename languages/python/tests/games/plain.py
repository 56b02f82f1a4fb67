LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
board = [" "] * 9
turn = "X"
moves = 0


def is_free(board, position):
    return board[position] == " "


def winner(board):
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != " ":
            return board[a]
    return None


def play():
    global turn, moves
    while not winner(board):
        board[int(input())] = turn
        moves += 1
        turn = "O" if turn == "X" else "X"


open("started", "w").close()
play()
