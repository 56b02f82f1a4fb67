LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Board:
    def __init__(self):
        self.squares = [" "] * 9

    def at(self, index):
        return self.squares[index]


class Game:
    def __init__(self):
        self.board = Board()
        self.marks = ("X", "O")

    def has_won(self, mark):
        return any(all(self.board.at(i) == mark for i in line) for line in LINES)
# PASTE HERE
