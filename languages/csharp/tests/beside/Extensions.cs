static class Extensions {
    public static int Same(this int number) => number;
}
