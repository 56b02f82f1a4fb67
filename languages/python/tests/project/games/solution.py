from project import ONE as one
from .. import ONE
from .numbers import TWO

def f(board):
    return TWO - ONE * one
