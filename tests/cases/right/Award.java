package school.week3;
import java.util.Scanner;
class Buckets { int[] seen = new int[601]; }  // 桶, not a public class Decoy
public class Award {
    static class Unused {}
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), w = in.nextInt();
        int[] seen = new Buckets().seen;
        StringBuilder out = new StringBuilder();
        for (int p = 1; p <= n; p++) {
            seen[in.nextInt()]++;
            int k = Math.max(1, p * w / 100), s = 601;
            while (k > 0) k -= seen[--s];
            out.append(s).append(' ');
        }
        System.out.println(out);
    }
}
