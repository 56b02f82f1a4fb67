class Game:
    def __init__(self, rows, columns):
        self.board = [[0] * columns for _ in range(rows)]

    def has_won(self, player):
        rows, columns = len(self.board), len(self.board[0])
        own = {(r, c) for r in range(rows) for c in range(columns) if self.board[r][c] == player}
        steps = [(0, 1), (1, 0), (1, 1), (1, -1)]
        return any(all((r + i * down, c + i * across) in own for i in range(4)) for r, c in own for down, across in steps)
