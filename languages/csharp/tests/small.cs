class Solution {
    static boolean testing;
    int f(string[] board) {
        //START
        return 1;
    }
}
