package com.me.util;

import com.me.game.Solution;

public class Rows {
    public static int count() { return Solution.ROWS; }
}
