// The part of <bits/stdc++.h> that most answers use. It compiles in a third of the time.
// Only experiments are built with it, and one that needs more gets the whole header.
#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <queue>
#include <set>
#include <vector>
