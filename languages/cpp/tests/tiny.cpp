#include <cassert>
#include <string>
#include <vector>
using namespace std;
//GLOBALS
int legal(vector<string> board) {
    int x = 0, o = 0;
    for (int r = 0; r < 2; r++)
        for (int c = 0; c < 2; c++) {
            if (board[r][c] == 'X') x++;
            if (board[r][c] == 'O') o++;
        }
    //COUNTED
    return o <= 1 && (x == o || x == o + 1);
}
