package com.me.game;

import static com.me.game.GameState.WIN;

import com.me.util.Lines;

public class Solution {
    GameState f(String[] board) {
        return Lines.count() == List.of(1).size() ? WIN : null;
    }
}
