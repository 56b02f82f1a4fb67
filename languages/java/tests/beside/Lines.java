public class Lines {
    static int count() { return 1; }
}
