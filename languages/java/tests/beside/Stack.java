public class Stack {
    an unrelated exercise, not yet finished
