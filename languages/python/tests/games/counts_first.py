SIZE = 19
board = [[0] * SIZE for _ in range(SIZE)]
num_stones = 0


def put(row, column):
    global num_stones
    board[row][column] = 1 + num_stones % 2
    num_stones += 1


def check_status():
    if num_stones == SIZE * SIZE:
        return 3
    stones = {(r, c): own for r, row in enumerate(board) for c, own in enumerate(row) if own}
    for (r, c), own in stones.items():
        for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]:
            if all(stones.get((r + i * down, c + i * across)) == own for i in range(5)):
                return own
    return None
