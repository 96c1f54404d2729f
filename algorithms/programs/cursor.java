// Count each score, and keep a cursor on the cutoff.
import java.io.*;

class Main {
    static final int MAX_SCORE = 600;

    public static void main(String[] args) throws IOException {
        // Scanner, and a print for each cutoff, would be too slow.
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        StringBuilder out = new StringBuilder();
        int n = nextInt(in), percent = nextInt(in);
        int[] counts = new int[MAX_SCORE + 1];
        int cutoff = MAX_SCORE, above = 0;  // `above` scores beat the cutoff.
        for (int p = 1; p <= n; p++) {
            int score = nextInt(in);
            int quota = Math.max(1, p * percent / 100);

            counts[score]++;
            if (score > cutoff) above++;
            while (above >= quota) {
                cutoff++;
                above -= counts[cutoff];
            }
            while (above + counts[cutoff] < quota) {
                above += counts[cutoff];
                cutoff--;
            }
            out.append(cutoff).append(' ');
        }
        System.out.println(out.toString().trim());
    }

    static int nextInt(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }
}
