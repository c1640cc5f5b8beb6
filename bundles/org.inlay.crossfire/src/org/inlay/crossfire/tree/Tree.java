package org.inlay.crossfire.tree;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/**
 * An arch tree, with the pictures of one face set. Of two things with one name, it has the first by path.
 *
 * @param sets all that it has images of
 * @param tileSize the width of a tile in pixels
 * @param archetypes each as its head, followed by its further parts
 * @param faceKeys the {@code face … end} blocks, by the line that names the face
 * @param files all its files, each with the reason why it is of no use; empty if it has been read
 * @param problems of files that cannot be read, and of names that are given twice
 */
public record Tree(
        SortedSet<String> sets,
        int tileSize,
        SortedMap<String, Face> faces,
        SortedMap<String, FrameList> animations,
        List<List<ArchObject>> archetypes,
        Map<Key, List<Key>> faceKeys,
        SortedMap<String, String> files,
        List<Problem> problems) {
    public static final String BASE = "base";

    /** The reason for an image whose name says no set. */
    public static final String MISNAMED = "it is not named NAME.SET.PDA.png, so the server ignores it";

    /**
     * @param source a folder, or a zip of one
     * @throws Refusal if that is no tree, or has no such set
     * @throws OperationCanceledException if the monitor asks for it
     */
    public static Tree read(Path source, String set, IProgressMonitor monitor) {
        try (TreeFiles files = new TreeFiles(source)) {
            return new TreeReader(source, files).read(set, monitor);
        } catch (IOException e) {
            throw Refusal.cannotRead(source, e);
        }
    }

    /** Heads and further parts. */
    public Stream<ArchObject> objects() {
        return archetypes.stream().flatMap(List::stream);
    }
}
