// What LeetCode puts before a `class Solution`.
#pragma once

#include <bits/stdc++.h>

using namespace std;
