"""The counter belongs to the class, as the Java article's does, so a second game adds to the first."""


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


class Queens:
    play_count = 0

    def play(self, n, placed=()):
        if len(placed) == n:
            Queens.play_count += 1
        for column in range(n):
            if is_safe(placed, column):
                self.play(n, (*placed, column))
        return Queens.play_count
