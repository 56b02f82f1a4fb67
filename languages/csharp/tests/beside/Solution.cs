using Games.Rules;

public class Solution {
    public GameState f(string[] board) => (GameState)Lines.Count.Same();
}
