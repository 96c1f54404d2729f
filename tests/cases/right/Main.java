import java.io.*;
public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        int n = (int) in.nval;
        in.nextToken();
        int w = (int) in.nval;
        int[] count = new int[601];
        StringBuilder out = new StringBuilder();
        for (int p = 1; p <= n; p++) {
            in.nextToken();
            count[(int) in.nval]++;
            int k = Math.max(1, p * w / 100), seen = 0;
            for (int s = 600; s >= 0; s--) {
                seen += count[s];
                if (seen >= k) {
                    out.append(s).append(" ");
                    break;
                }
            }
        }
        System.out.println(out);
    }
}
