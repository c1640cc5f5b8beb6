package org.inlay.core.tests;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.Journal;

/**
 * A process that changes many files of a folder, back and forth, until it is killed or has done so a given number of
 * times.
 */
public final class RepeatedChangeProcess {

    private static final int FILES = 5;
    private static final long PAUSE_NANOS = 2_000_000;

    private RepeatedChangeProcess() {}

    /** Each change increments the number in every file, and moves an extra file between two folders. */
    public static void main(String[] arguments) {
        Folder folder = new Folder(Path.of(arguments[0]));
        for (int flips = Integer.parseInt(arguments[1]); flips > 0; flips--) {
            folder.inTurn(() -> {
                int count = Integer.parseInt(new String(folder.read("0").orElseThrow(), StandardCharsets.UTF_8));
                Stream<FileChange> writes = state(count + 1).entrySet().stream()
                        .map(file -> FileChange.write(
                                folder, file.getKey(), file.getValue().getBytes(StandardCharsets.UTF_8)));
                // Flushing takes far longer than renaming. The pauses give a kill a fair chance at every step.
                new Journal(folder.root(), file -> LockSupport.parkNanos(PAUSE_NANOS))
                        .apply(Stream.concat(Stream.of(FileChange.delete(folder, movingFilePath(count))), writes)
                                .toList());
                return count;
            });
            System.out.write(0);
            System.out.flush();
        }
    }

    /** Returns the files' content after a number of changes. */
    static Map<String, String> state(int count) {
        Map<String, String> files = new TreeMap<>(Map.of(movingFilePath(count), "here"));
        IntStream.range(0, FILES).forEach(file -> files.put(Integer.toString(file), Integer.toString(count)));
        return files;
    }

    private static String movingFilePath(int count) {
        return count % 2 == 0 ? "even/file" : "odd/file";
    }
}
