LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Game:
    def __init__(self):
        self.__cells = [" "] * 9

    def place(self, cell, mark):
        self.__cells[cell] = mark
        if self.__has_won(mark):
            raise SystemExit

    def __has_won(self, mark):
        return any(all(self.__cells[cell] == mark for cell in line) for line in LINES)


game = Game()
for mark in "XOXOXOXOX":
    game.place(int(input()), mark)
