// What LeetCode puts before a solution in C++.
#include <bits/stdc++.h>

#include <cassert>
using namespace std;
