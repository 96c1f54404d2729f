
/** Every few milliseconds, writes down the line that the program says it is on. */
class LiveAward extends java.lang.Thread {
    static volatile int line;

    static {
        LiveAward sampler = new LiveAward();
        sampler.setDaemon(true);
        sampler.start();
    }

    public void run() {
        try (java.io.Writer samples = new java.io.FileWriter("live.samples")) {
            for (;; sleep(4)) samples.append(line + " ").flush();
        } catch (java.lang.Exception ignored) {
        }
    }
}
