package timed;

import javax.swing.*;

class Clock {
    void start() {
        new Timer(1000, null).start();
    }
}
