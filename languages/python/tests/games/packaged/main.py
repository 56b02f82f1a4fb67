import settings


def has_won(board, mark):
    cells = range(settings.SIDE)
    lines = [*board, *zip(*board), [board[i][i] for i in cells], [board[i][-1 - i] for i in cells]]
    return any(all(cell == mark for cell in line) for line in lines)
