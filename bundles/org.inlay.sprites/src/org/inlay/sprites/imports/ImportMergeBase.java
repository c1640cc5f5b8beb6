package org.inlay.sprites.imports;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Ref;
import org.inlay.core.problems.Location;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Sheets;

/**
 * The state of one resource's source at its last import: the base of a three-way merge. It is stored as entries of the
 * form {@code KEY VALUE}, whose value has no space and is often a hash. Anything that the source did not have has no
 * entry.
 *
 * <p>A merge reads each thing's {@link #baseValue base value}, and {@link #record records} the source's current value
 * for the next import. A resource that was imported in format 1 has no base, so any difference from its source may be
 * the artist's work.
 */
public final class ImportMergeBase {
    /** The value of a thing that is not there. */
    public static final String NONE = "";

    private static final int HASH_DIGITS = 8;

    /** What is known of a resource's last import. */
    public enum State {
        /** The entries hold the source's values at the last import. A new resource has none. */
        RECORDED,
        /** Nothing was recorded, but the source has not changed since. */
        SOURCE_UNCHANGED,
        /** Nothing was recorded. */
        UNKNOWN,
        /** The resource came from another source, which has only a name in common with this one. */
        OTHER_SOURCE
    }

    private final Map<String, String> baseEntries;
    private final Map<String, String> recordedEntries = new LinkedHashMap<>();
    private final State state;
    private final ImportConflicts conflicts;
    private final Optional<EObject> saved;

    /** @param saved the resource as the project has it; nothing for a new one */
    public ImportMergeBase(
            Optional<? extends EObject> saved, List<String> entries, State state, ImportConflicts conflicts) {
        this.saved = saved.map(EObject.class::cast);
        this.baseEntries = parse(entries);
        this.state = state;
        this.conflicts = conflicts;
    }

    public static Map<String, String> parse(List<String> entries) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String entry : entries) {
            int space = entry.lastIndexOf(' ');
            values.put(entry.substring(0, Math.max(0, space)), entry.substring(space + 1));
        }
        return values;
    }

    /** Returns a short hash of a value's text. */
    public static String hash(Object value) {
        return Sheets.hash(value.toString().getBytes(StandardCharsets.UTF_8)).substring(0, HASH_DIGITS);
    }

    /**
     * Hashes a picture's visible pixels, positioned from its bottom left corner so that a larger cell gives the same
     * hash.
     */
    public static String hashPixels(Pixels picture) {
        long hash = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                if (picture.alpha(x, y) != 0) {
                    long pixel =
                            (long) (picture.height() - y) << 48 ^ (long) x << 32 ^ picture.argb(x, y) & 0xFFFFFFFFL;
                    hash = (hash ^ pixel) * 0x9E3779B97F4A7C15L;
                    hash ^= hash >>> 29;
                }
            }
        }
        return HexFormat.of().toHexDigits(hash).substring(4);
    }

    public boolean isRecorded() {
        return state == State.RECORDED;
    }

    /** The entries of the last import, by key. */
    public Map<String, String> baseEntries() {
        return Collections.unmodifiableMap(baseEntries);
    }

    /**
     * Returns the source's value of a thing at the last import, or empty if that is unknown.
     *
     * @param theirs the source's current value
     */
    public Optional<String> baseValue(String key, String theirs) {
        return switch (state) {
            case RECORDED -> Optional.of(baseEntries.getOrDefault(key, NONE));
            case SOURCE_UNCHANGED -> Optional.of(theirs);
            case UNKNOWN, OTHER_SOURCE -> Optional.empty();
        };
    }

    public void record(String key, String value) {
        if (!value.equals(NONE)) {
            recordedEntries.put(key, value);
        }
    }

    /** Returns the recorded entries in their stored form. */
    public List<String> entries() {
        return recordedEntries.entrySet().stream()
                .map(entry -> entry.getKey() + " " + entry.getValue())
                .toList();
    }

    /** Replaces a document's entries with what has been recorded. */
    public void store(List<String> stored) {
        stored.clear();
        stored.addAll(entries());
    }

    /** Records the source's value of a thing, and returns whether the project is to take it. */
    public boolean merge(String key, String thing, String ours, String theirs) {
        record(key, theirs);
        return shouldTakeSource(thing, baseValue(key, theirs), ours, theirs);
    }

    /**
     * Returns whether the project is to take the source's value of a thing. If both sides have changed it, that is a
     * conflict.
     *
     * @param thing as a message names it, such as "the frames of Moving South"
     */
    public boolean shouldTakeSource(String thing, Optional<String> was, String ours, String theirs) {
        if (ours.equals(theirs) || was.equals(Optional.of(theirs))) {
            return false;
        }
        return was.equals(Optional.of(ours)) || resolveConflict(thing);
    }

    /** Notes that both sides have changed a thing, and returns whether the source's side is taken. */
    public boolean resolveConflict(String thing) {
        if (saved.isEmpty()) {
            return true;
        }
        String subject = thing + " of " + Ref.to(saved.get());
        return conflicts.takesSource(
                location(),
                switch (state) {
                    case RECORDED, SOURCE_UNCHANGED -> "both you and the source have changed " + subject;
                    case UNKNOWN ->
                        "the source would change " + subject + ", and no record tells whether that is your work";
                    case OTHER_SOURCE ->
                        "the source would change " + subject + ", which seems to come from another source";
                });
    }

    /** Reports a thing that stays although the source does not have it. */
    public void reportKept(String thing, String cause) {
        report(
                thing,
                "stays although the source does not have it, since " + cause + "; delete it if you do not need it");
    }

    /** Reports a thing that stays because the artist has changed it, or may have. */
    public void reportKept(String thing) {
        reportKept(thing, isRecorded() ? "you have changed it" : "it may be your work");
    }

    /** Reports a thing that the source adds, if no record tells whether the artist has deleted it before. */
    public void reportAdded(String thing) {
        if (!isRecorded()) {
            report(thing, "is added from the source; if you had deleted it, delete it once more and it will stay away");
        }
    }

    /** Reports what has become of a thing of a saved resource. */
    public void report(String thing, String outcome) {
        saved.ifPresent(resource ->
                conflicts.warn(location(), (thing.isEmpty() ? "" : thing + " of ") + Ref.to(resource) + " " + outcome));
    }

    private Location location() {
        EObject resource = saved.orElseThrow();
        return ((Document) resource.eResource()).locate(resource);
    }
}
