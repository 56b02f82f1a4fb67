public class Solution {
    int Won() => 0;
    an unrelated exercise, not yet finished
}
