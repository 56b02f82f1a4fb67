while input("Another game? ") == "y":

    class Gomoku:
        def __init__(self, size):
            self.size = size
            self.grid = [[0] * size for _ in range(size)]

        def has_five(self, player):
            for r in range(self.size):
                for c in range(self.size):
                    if self.grid[r][c] != player:
                        continue
                    for dr, dc in (0, 1), (1, 0), (1, 1), (1, -1):
                        if all(self.at(r + i * dr, c + i * dc) == player for i in range(5)):
                            return True
            return False

        def at(self, r, c):
            return self.grid[r][c] if 0 <= r < self.size and 0 <= c < self.size else 0

    game = Gomoku(int(input("Size? ")))
