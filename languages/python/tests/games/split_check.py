board = [[" "] * 3 for _ in range(3)]


def is_column_full(column):
    return all(row[column] != " " for row in board)


def check_rows(mark):
    return any(row == [mark] * 3 for row in board)


def check_columns(mark):
    for column in range(3):
        if board[0][column] == board[1][column] == board[2][column] == mark:
            return True
    return False


def check_diagonals(mark):
    return board[1][1] == mark and (board[0][0] == board[2][2] == mark or board[0][2] == board[2][0] == mark)


turn = "X"
while True:
    board[int(input())][int(input())] = turn
    if check_rows(turn) or check_columns(turn) or check_diagonals(turn):
        break
    turn = "O" if turn == "X" else "X"
