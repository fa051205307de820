package echoes.cli.operations;

import echoes.cli.Progress;
import echoes.operations.Reporter;

/** Progress on standard error. */
final class Console implements Reporter {
    @Override
    public void say(String line) {
        System.err.println(line);
    }

    @Override
    public Bar bar(String unit, long total) {
        Progress progress = new Progress(unit, total);
        return new Bar() {
            @Override
            public void add(long done) {
                progress.add(done);
            }

            @Override
            public void close() {
                progress.close();
            }
        };
    }
}
