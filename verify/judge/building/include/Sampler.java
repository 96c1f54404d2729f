
/** Every few milliseconds, writes down the place where the program says it is. */
class LiveAward extends java.lang.Thread {
    static volatile int place;

    static {
        LiveAward sampler = new LiveAward();
        sampler.setDaemon(true);
        sampler.start();
    }

    public void run() {
        try (java.io.Writer samples = new java.io.FileWriter("live.samples")) {
            for (;; sleep(4)) samples.append(place + " ").flush();
        } catch (java.lang.Exception ignored) {
        }
    }
}
