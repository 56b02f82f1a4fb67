LINES = [(1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9)]


def has_won(player_positions):
    return any(set(line) <= set(player_positions) for line in LINES)
