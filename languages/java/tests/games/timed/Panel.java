package timed;

class Panel {
    Clock clock;
}
