def wins(board, mark):
    lines = board + ["".join(column) for column in zip(*board)]
    lines += [board[0][0] + board[1][1] + board[2][2], board[0][2] + board[1][1] + board[2][0]]
    return mark * 3 in lines


def solution(board):
    lead = "".join(board).count("O") - "".join(board).count("X")
    if wins(board, "O") and lead != 1:
        return 0
    if wins(board, "X") and lead != 0:
        return 0
    return int(lead in (0, 1))
