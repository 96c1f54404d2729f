class Fast {
    static java.io.StreamTokenizer in =
        new java.io.StreamTokenizer(new java.io.BufferedInputStream(System.in));
    static StringBuilder out = new StringBuilder();

    static int nextInt() {
        try {
            in.nextToken();
        } catch (java.io.IOException error) {
            throw new RuntimeException(error);
        }
        return (int) in.nval;
    }
}
