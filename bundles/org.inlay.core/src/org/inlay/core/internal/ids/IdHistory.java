package org.inlay.core.internal.ids;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.inlay.core.Settings;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.internal.git.GitRepositories;
import org.inlay.core.problems.Refusal;

/**
 * What git remembers of {@code ids.log}: the log in {@code HEAD}, and the ids that each commit in its history dropped.
 *
 * <p>The dropped ids are cached by commit, with the {@code HEAD} that they were found for. For another {@code HEAD},
 * only the commits that one of the two has and the other lacks are read.
 */
final class IdHistory {
    private static final String CACHE = "id-history";
    private static final String HEAD = "HEAD";
    private static final String SCOPE = "scope";
    private static final int MAX_LOG_BYTES = 64 << 20;

    private final Folder folder;
    private final RevWalk walk;
    /** The project's path within the repository, with a final slash unless it is empty. */
    private final String prefix;

    private final Map<RevCommit, ObjectId> logIds = new HashMap<>();
    /** The ids that each commit dropped from its parent's log, as log text. The key is {@code COMMIT.PARENT}. */
    private final Properties dropped = new Properties();

    private ObjectId lastRead = ObjectId.zeroId();
    private byte[] lastBytes = {};
    private boolean isComplete = true;

    private IdHistory(Folder folder, RevWalk walk, String prefix) {
        this.folder = folder;
        this.walk = walk;
        this.prefix = prefix;
    }

    /**
     * Returns the log in {@code HEAD} and logs of the dropped ids. For a damaged repository, returns what can be read.
     */
    static List<IdLog> logs(Folder folder, Path workTree) {
        List<IdLog> logs = new ArrayList<>();
        String path = new Folder(workTree).pathOf(folder.root());
        try (Repository repository = GitRepositories.open(workTree);
                RevWalk walk = new RevWalk(repository)) {
            walk.setRetainBody(false);
            ObjectId head = repository.resolve(HEAD);
            if (head != null) {
                // A shallow clone that is deepened gets more history under the same HEAD.
                String scope = path + " "
                        + new TreeSet<>(repository.getObjectDatabase().getShallowCommits());
                new IdHistory(folder, walk, path.isEmpty() ? "" : path + "/")
                        .collect(walk.parseCommit(head), scope, logs);
            }
        } catch (IOException | RuntimeException damaged) { // JGit reports some damage with unchecked exceptions
            return logs;
        }
        return logs;
    }

    private void collect(RevCommit head, String scope, List<IdLog> logs) throws IOException {
        if (find(head, Settings.FILE).equals(ObjectId.zeroId())) {
            return; // the project lies in the work tree, but is not committed
        }
        logs.add(IdLog.of(logIn(head)));
        Optional<RevCommit> cached = loadCache(scope);
        try {
            if (!cached.equals(Optional.of(head))) {
                updateCache(cached, head);
                saveCache(head, scope);
            }
        } finally {
            dropped.values().forEach(text -> logs.add(IdLog.of(text.toString().getBytes(StandardCharsets.UTF_8))));
        }
    }

    private void updateCache(Optional<RevCommit> from, RevCommit to) throws IOException {
        if (from.isPresent()) {
            startWalk(from.get(), Optional.of(to));
            for (RevCommit left = walk.next(); left != null; left = walk.next()) {
                for (RevCommit parent : left.getParents()) {
                    dropped.remove(key(left, parent));
                }
            }
        }
        startWalk(to, from);
        for (RevCommit commit = walk.next(); commit != null; commit = walk.next()) {
            for (RevCommit parent : commit.getParents()) {
                compare(commit, parent);
            }
        }
    }

    private void startWalk(RevCommit tip, Optional<RevCommit> without) throws IOException {
        walk.reset();
        walk.markStart(tip);
        if (without.isPresent()) {
            walk.markUninteresting(without.get());
        }
    }

    private void compare(RevCommit commit, RevCommit parent) {
        try {
            if (!logId(commit).equals(logId(parent))) {
                byte[] after = logIn(commit);
                byte[] before = logIn(parent);
                if (!keepsAllLines(before, after)) {
                    LostIds.excerpt(IdLog.of(before), IdLog.of(after))
                            .ifPresent(text -> dropped.put(key(commit, parent), text));
                }
            }
        } catch (IOException missing) {
            isComplete = false;
        }
    }

    /** A fast path: nearly every commit only adds lines, which can be seen without parsing either log. */
    private static boolean keepsAllLines(byte[] before, byte[] after) {
        int start = Math.max(0, Arrays.mismatch(before, after));
        while (start > 0 && before[start - 1] != '\n') {
            start--;
        }
        return linesFrom(start, after).containsAll(linesFrom(start, before));
    }

    private static Set<String> linesFrom(int start, byte[] bytes) {
        return new String(bytes, start, bytes.length - start, StandardCharsets.ISO_8859_1)
                .lines()
                .collect(Collectors.toSet());
    }

    private static String key(RevCommit commit, RevCommit parent) {
        return commit.name() + "." + parent.name();
    }

    /**
     * Returns the commit's log, or no bytes if it has none. The last log is cached, since the walk requests most logs
     * twice in a row.
     */
    private byte[] logIn(RevCommit commit) throws IOException {
        ObjectId id = logId(commit);
        if (!id.equals(lastRead)) {
            lastBytes = id.equals(ObjectId.zeroId())
                    ? new byte[0]
                    : walk.getObjectReader().open(id).getCachedBytes(MAX_LOG_BYTES);
            lastRead = id;
        }
        return lastBytes;
    }

    private ObjectId logId(RevCommit commit) throws IOException {
        if (!logIds.containsKey(commit)) {
            logIds.put(commit, find(commit, IdLog.FILE));
        }
        return logIds.get(commit);
    }

    /** Returns the file's object id in a commit, or the zero id if the commit lacks the file. */
    private ObjectId find(RevCommit commit, String file) throws IOException {
        walk.parseHeaders(commit);
        try (TreeWalk found = TreeWalk.forPath(walk.getObjectReader(), prefix + file, commit.getTree())) {
            return found == null ? ObjectId.zeroId() : found.getObjectId(0);
        }
    }

    /** Loads the cache, and returns the commit that it was made for. Returns empty if the cache cannot be used. */
    private Optional<RevCommit> loadCache(String scope) {
        try {
            dropped.load(new ByteArrayInputStream(
                    folder.read(Folder.STATE + "/" + CACHE).orElse(new byte[0])));
            if (scope.equals(dropped.remove(SCOPE))) {
                return Optional.of(walk.parseCommit(ObjectId.fromString(String.valueOf(dropped.remove(HEAD)))));
            }
        } catch (IOException | IllegalArgumentException | Refusal unusable) {
            // The history is then read from its start.
        }
        dropped.clear();
        return Optional.empty();
    }

    /** Does not create the state folder, since a dry run must not leave one behind. */
    private void saveCache(RevCommit head, String scope) throws IOException {
        if (isComplete && Files.isDirectory(folder.root().resolve(Folder.STATE))) {
            Properties all = new Properties();
            all.putAll(dropped);
            all.putAll(Map.of(HEAD, head.name(), SCOPE, scope));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            all.store(bytes, null);
            new Journal(folder.root()).writeCacheFile(CACHE, List.of(ByteBuffer.wrap(bytes.toByteArray())));
        }
    }
}
