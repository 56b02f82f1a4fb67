class Solution {
    static bool testing;
    int f(string[] board) {
        //START
        return 1;
    }
}
