public enum GameState { Ongoing, Win }
