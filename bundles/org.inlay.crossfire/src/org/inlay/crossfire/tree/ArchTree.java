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
 * A Crossfire arch tree, with the pictures of one face set. If a name is defined twice, the first by path is kept.
 *
 * @param faceSets all face sets that the tree has images of
 * @param tileSize the width of a tile in pixels
 * @param archetypes each as its head, followed by its other parts
 * @param faceKeys the {@code face … end} blocks, by the line that names the face
 * @param files every file with the reason why it was skipped; the reason is empty for a file that was read
 * @param problems unreadable files, and names that are defined twice
 */
public record ArchTree(
        SortedSet<String> faceSets,
        int tileSize,
        SortedMap<String, ArchFace> faces,
        SortedMap<String, FrameList> animations,
        List<List<ArchObject>> archetypes,
        Map<KeyLine, List<KeyLine>> faceKeys,
        SortedMap<String, String> files,
        List<Problem> problems) {
    public static final String BASE_SET = "base";

    /** The reason for skipping an image whose name has no face set. */
    public static final String MISNAMED_REASON = "it is not named NAME.SET.PDA.png, so the server ignores it";

    /**
     * @param source a folder, or a zip of one
     * @throws Refusal if the source is not an arch tree, or lacks the face set
     * @throws OperationCanceledException if the monitor is cancelled
     */
    public static ArchTree read(Path source, String set, IProgressMonitor monitor) {
        try (TreeFiles files = new TreeFiles(source)) {
            return new TreeReader(source, files).read(set, monitor);
        } catch (IOException e) {
            throw Refusal.cannotRead(source, e);
        }
    }

    /** Returns all objects: the heads of archetypes and their other parts. */
    public Stream<ArchObject> objects() {
        return archetypes.stream().flatMap(List::stream);
    }
}
