import sys
cells = input() + sys.stdin.readline().strip() + input()
lead, marks = cells.count('X') - cells.count('0'), 9 - cells.count('.')
def say(answer):
    print(answer, '\n')
    exit()
def won(mark):
    return mark * 3 in (cells[:3], cells[3:6], cells[6:], cells[::3], cells[1::3], cells[2::3], cells[::4], cells[2:7:2])
if lead < 0 or lead > 1 or (won('X') and lead != 1) or (won('0') and lead != 0): say('illegal')
if won('X'): say('the first player won')
if won('0'): say('the second player won')
say('draw' if marks == 9 else 'first' if lead == 0 else 'second')
