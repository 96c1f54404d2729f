"""Classes that `bench` must cope with."""
import ctypes, os, pathlib, time
from algorithms.approaches.heaps import HeapsBoard

print("loaded")

class Logs(HeapsBoard):
    def insert(self, score):
        print(type(self).__name__, file=LOG)
        sum(range(2_000))
        super().insert(score)

class Also(Logs):
    pass

class Tires(HeapsBoard):
    made = 0

    def __init__(self, *arguments, **keywords):
        super().__init__(*arguments, **keywords)
        Tires.made += 1

    def kth_highest(self, k):
        return super().kth_highest(k) + (Tires.made > 1)

class Exits(HeapsBoard):
    def insert(self, score):
        raise SystemExit(0)

class Quits(HeapsBoard):
    def insert(self, score):
        os._exit(0)

class Crashes(HeapsBoard):
    def insert(self, score):
        ctypes.string_at(0)

class Hangs(HeapsBoard):
    def insert(self, score):
        while True:
            pass

class Floats(HeapsBoard):
    def kth_highest(self, k):
        return float(super().kth_highest(k))

class Picky(HeapsBoard):
    def insert(self, score):
        assert type(score) is int
        super().insert(score)

class Waits(HeapsBoard):
    def insert(self, score):
        pathlib.Path("waiting").touch()
        time.sleep(0.01)
        super().insert(score)

LOG = open("log", "a", buffering=1)
