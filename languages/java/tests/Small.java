class Solution {
    static boolean testing;
    int f(String[] board) {
        //START
        return 1;
    }
}
