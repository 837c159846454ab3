"""Every permutation is printed: the queens are treated as rooks."""

import sys
from itertools import permutations

for board in permutations(range(1, int(sys.argv[1]) + 1)):
    print(*board)
