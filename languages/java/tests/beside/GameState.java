public enum GameState { ONGOING, WIN }
