class StateTest {
    static final String[] DRAW = {"XOX", "XOO", "OXX"};
    static final String[] UNUSED = {"X  ", "XO ", "XO "};

    static Stream<Arguments> wins() {
        return Stream.of(Arguments.of(List.of("XXX", "OO ", "   "), WIN), Arguments.of(new String[] {"XO ", " X ", "O X"}, WIN));
    }

    @ParameterizedTest
    @MethodSource("wins")
    void won(Object board, GameState state) { assertEquals(state, stateOf(board)); }

    @Disabled @Test
    void draws() { assertEquals(GameState.DRAW, stateOf(DRAW)); }

    // @Test void old() { stateOf(new String[] {" X ", "OX ", "OX "}); }

    @Test
    void computed() { stateOf(new String[] {row("X"), "   ", "   "}); }

    @Test
    void rows() {
        stateOf(new char[][] {"OOO".toCharArray(), "XX ".toCharArray(), "X  ".toCharArray()});
        stateOf(new char[][] {{'X', ' ', ' '}, {' ', ' ', ' '}, {' ', ' ', ' '}});
        check(GameState.ONGOING, "   ", " O ", "  X");
    }
    // ADD
}
