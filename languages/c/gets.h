// The library still has gets, but its headers no longer declare it.
#ifdef __cplusplus
extern "C" char* gets(char*);
#else
char* gets(char*);
#endif
