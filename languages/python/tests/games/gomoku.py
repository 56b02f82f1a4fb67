import tkinter as tk

SIZE = 15


class Gomoku(tk.Tk):
    def __init__(self):
        super().__init__()
        self.stones = [[0] * SIZE for _ in range(SIZE)]
        self.canvas = tk.Canvas(self, width=30 * SIZE)
        self.mainloop()

    def check_win(self, x, y):
        for dx, dy in ((0, 1), (1, 0), (1, 1), (1, -1)):
            count = 1
            for sign in (1, -1):
                i, j = x + sign * dx, y + sign * dy
                while 0 <= i < SIZE and 0 <= j < SIZE and self.stones[i][j] == self.stones[x][y]:
                    count, i, j = count + 1, i + sign * dx, j + sign * dy
            if count >= 5:
                return True
        return False


Gomoku()
