public enum Stone { EMPTY, X, O }
