#include <iostream>
#include <string>
#include <vector>
using namespace std;

string board[3][3] = {{"-", "-", "-"}, {"-", "-", "-"}, {"-", "-", "-"}};
vector<string> lines;

string checkWinner() {
    for (int i = 0; i < 3; i++) {
        lines.push_back(board[i][0] + board[i][1] + board[i][2]);
        lines.push_back(board[0][i] + board[1][i] + board[2][i]);
    }
    lines.push_back(board[0][0] + board[1][1] + board[2][2]);
    lines.push_back(board[0][2] + board[1][1] + board[2][0]);
    for (const string& line : lines) {
        if (line == "XXX") return "X";
        if (line == "OOO") return "O";
    }
    lines.clear();
    return "";
}

int main() {
    int r, c;
    for (int move = 0; checkWinner() == "" && cin >> r >> c; move++) board[r][c] = move % 2 ? "O" : "X";
}
