struct Marks { static int count(const char** board, char mark); };
