extern int most;
int count(const char* board[], char mark);
