from algorithms.approaches.heaps import HeapsBoard

class Late(HeapsBoard):
    def insert(self, score):
        super().insert(score // (len(self) < 150))
