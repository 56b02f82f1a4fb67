import random
from code import answer
from driver import ONE
from rules.lines import count

MARKS = 'XO'

def f(board):
    return random.choice([answer() * ONE * count()])
