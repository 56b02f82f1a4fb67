public class Solution {
    GameState f(String[] board) {
        Stack<Integer> stack = new Stack<>();
        stack.push(Lines.count());
        return GameState.values()[stack.pop()];
    }
}
