def won(cells):
    for i in range(1, len(cells) + 1, 3):
        if cells[i] == cells[i + 1] == cells[i + 2] != " ":
            return True
    for a, b, c in ((1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7)):
        if cells[a] == cells[b] == cells[c] != " ":
            return True
    return False


def space_check(space, cells):
    return cells[space] == " "


while True:
    marks = "xo" if input("Does x start? ") == "y" else "ox"
    cells = {1: " ", 2: " ", 3: " ", 4: " ", 5: " ", 6: " ", 7: " ", 8: " ", 9: " "}
    while not won(cells):
        cells[int(input())] = "x" if marks[0] == "x" else "o"
        marks = marks[::-1]
