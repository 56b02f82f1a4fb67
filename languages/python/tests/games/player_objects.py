class Player:
    def __init__(self, name, piece):
        self.name = name
        self.piece = piece


board = [[" "] * 3 for _ in range(3)]


def has_won(player):
    lines = board + [list(column) for column in zip(*board)]
    lines.append([board[i][i] for i in range(3)])
    lines.append([board[i][2 - i] for i in range(3)])
    if [player.piece] * 3 in lines:
        print(player.name)
        return True
    return False


players = [Player(input(), "X"), Player(input(), "O")]
