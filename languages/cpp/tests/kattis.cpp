#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, m;
    cin >> n >> m;
    vector<string> b(n);
    for (auto& row : b) cin >> row;
    map<char, int> marks, windows;
    vector<int> through(n * n);
    for (auto& row : b) for (char c : {'X', 'O', '.'}) marks[c] += count(row.begin(), row.end(), c);
    for (auto [dr, dc] : {pair(0, 1), pair(1, 0), pair(1, 1), pair(1, -1)})
        for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) {
            auto at = [&](int i) { int y = r + i * dr, x = c + i * dc; return y >= 0 && y < n && x >= 0 && x < n ? b[y][x] : '#'; };
            if (at(0) == '.' || at(-1) == at(0)) continue;
            int length = 0;
            while (at(length) == at(0)) length++;
            if (length < m) continue;
            windows[at(0)]++;
            for (int i = length - m; i < m; i++) through[(r + i * dr) * n + c + i * dc]++;
        }
    int lead = marks['X'] - marks['O'], lines = windows['X'] + windows['O'];
    bool error = lead < 0 || lead > 1 || (windows['X'] && lead == 0) || (windows['O'] && lead == 1);
    error = error || *max_element(through.begin(), through.end()) < lines;
    puts(error ? "ERROR" : windows['X'] ? "X WINS" : windows['O'] ? "O WINS" : marks['.'] ? "IN PROGRESS" : "DRAW");
}
