def ask_size():
    return int(input("크기")), 5


def check_winner(state):
    for i, mark in enumerate(state):
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
            cells = [(i // n + down * j, i % n + across * j) for j in range(k)]
            if mark != "-" and all(0 <= r < n and 0 <= c < n and state[r * n + c] == mark for r, c in cells):
                return mark
    return None


n, k = ask_size()
print(["종료", "X", "O"], check_winner("-" * n * n))
