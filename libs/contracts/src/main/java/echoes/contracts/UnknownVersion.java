package echoes.contracts;

/** Something stored that this build cannot read, and that a newer one may have written, as during a rolling upgrade. */
public final class UnknownVersion extends IllegalArgumentException {
    public UnknownVersion(String what) {
        super("this version does not know " + what);
    }
}
