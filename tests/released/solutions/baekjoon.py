import sys


def won(cells, mark):
    return mark * 3 in (
        cells[:3],
        cells[3:6],
        cells[6:],
        cells[::3],
        cells[1::3],
        cells[2::3],
        cells[::4],
        cells[2:7:2],
    )


# GLOBALS
for cells in sys.stdin.read().split():
    if cells == "end":
        break
    # START
    lead, x, o = cells.count("X") - cells.count("O"), won(cells, "X"), won(cells, "O")
    finished = (
        (x and not o and lead == 1)
        or (o and not x and lead == 0)
        or (not x and not o and lead == 1 and "." not in cells)
    )
    print("valid " if finished else "invalid")
