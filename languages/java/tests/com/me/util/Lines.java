package com.me.util;

public class Lines {
    public static int count() { return 1; }
}
