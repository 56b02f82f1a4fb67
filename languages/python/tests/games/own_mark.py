LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Player:
    def __init__(self, mark):
        self.mark = mark

    def has_won(self, board):
        return any(all(board[i] == self.mark for i in line) for line in LINES)


board = [None] * 9
players = [Player("x"), Player("o")]
