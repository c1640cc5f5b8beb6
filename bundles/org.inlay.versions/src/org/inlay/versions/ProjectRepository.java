package org.inlay.versions;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.LargeObjectException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevWalkException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.inlay.core.Ref;
import org.inlay.core.Snapshot;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.Folder;
import org.inlay.core.files.WorkTree;
import org.inlay.core.internal.git.GitRepositories;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** The git repository that holds a project. Any thread may use it. */
public final class ProjectRepository implements AutoCloseable {
    private final Repository git;
    private final String prefix;
    private final LfsStore lfs;

    private ProjectRepository(Repository git, String prefix) {
        this.git = git;
        this.prefix = prefix;
        this.lfs = new LfsStore(git);
    }

    /** @throws Refusal if the folder is in no git repository, or the repository cannot be read */
    public static ProjectRepository open(Folder project) {
        try {
            Path root = project.root().toRealPath();
            Path workTree = WorkTree.containing(root)
                    .orElseThrow(() -> Refusal.badInput(project.root()
                            + " is not in a git repository, so it has no earlier versions; \"git init\" starts one"));
            String path = new Folder(workTree).pathOf(root);
            Repository git = GitRepositories.open(workTree);
            if ("sha256".equals(git.getConfig().getString("extensions", null, "objectFormat"))) {
                git.close();
                throw Refusal.badInput("the git repository names its commits by SHA-256, which Inlay cannot read");
            }
            return new ProjectRepository(git, path.isEmpty() ? "" : path + "/");
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    public Repository git() {
        return git;
    }

    /** The project's path within the repository, with a final slash unless it is empty. */
    public String prefix() {
        return prefix;
    }

    /** The commit that is checked out, or empty if there is no commit yet. */
    public Optional<Commit> head() {
        return find(Constants.HEAD);
    }

    /**
     * Returns the commit that git knows by a name such as {@code main}, {@code HEAD~2} or a hash.
     *
     * @throws Refusal if there is none
     */
    public Commit commit(String revision) {
        return find(revision)
                .orElseThrow(() -> Refusal.badInput(
                        "the git repository has no commit, branch or tag named " + Wording.quote(revision)));
    }

    /**
     * Returns the project as it was at a commit. The files that differ are held in memory, and the others are read from
     * disk when they are needed, so the result is valid for as long as the current snapshot is. Files that git ignores,
     * and what a build writes, stay as they are on disk. A file that Git LFS has not fetched holds its pointer.
     */
    public Snapshot at(Snapshot current, Commit commit) {
        return at(current, Optional.of(commit));
    }

    /**
     * Returns the last commit that two others have in common.
     *
     * @throws Refusal if there is none
     */
    public Commit mergeBase(Commit one, Commit other) {
        try {
            return commonAncestor(ObjectId.fromString(one.id()), ObjectId.fromString(other.id()))
                    .map(base -> commit(base.name()))
                    .orElseThrow(() -> Refusal.badInput(one.shortId() + " and " + other.shortId()
                            + " have no commit in common; if the clone is shallow, fetch more of its history"));
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Returns the last commit that two others have in common, if there is one. */
    public Optional<ObjectId> commonAncestor(ObjectId one, ObjectId other) throws IOException {
        try (RevWalk walk = new RevWalk(git)) {
            walk.setRevFilter(RevFilter.MERGE_BASE);
            walk.markStart(List.of(walk.parseCommit(one), walk.parseCommit(other)));
            return Optional.ofNullable(walk.next());
        }
    }

    /** Returns the files on disk, together with those that a sparse checkout leaves out. */
    public Snapshot withLeftOut(Snapshot current) {
        try {
            ChangeSet missing = SparseCheckout.missingFrom(current, this);
            return missing.isEmpty() ? current : current.after(missing);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Returns the project {@link #at at} the last commit. Before the first commit it has no documents. */
    public Snapshot atHead(Snapshot current) {
        return at(current, head());
    }

    /** Returns the commits that changed a document or a file that it names, newest first. It follows renames. */
    public List<ResourceVersion> history(Snapshot current, Ref document) {
        try (RevWalk walk = new RevWalk(git)) {
            return new ResourceHistory(this, current, walk).of(document);
        } catch (IOException e) {
            throw unreadable(e);
        } catch (RevWalkException e) {
            throw unreadable(new IOException(e.getCause()));
        }
    }

    /** Returns a blob's bytes, or the file that they stand for if they are a pointer to what Git LFS has fetched. */
    public byte[] read(AnyObjectId blob) throws IOException {
        try {
            return lfs.resolve(git.open(blob, Constants.OBJ_BLOB).getCachedBytes((int) Folder.MAX_BYTES));
        } catch (LargeObjectException e) {
            throw new IOException("the file " + blob.name() + " is too large to compare", e);
        }
    }

    /** Puts a file into the local store of Git LFS, and returns the pointer to stage in its place. */
    public byte[] storeInLfs(byte[] content) throws IOException {
        return lfs.store(content);
    }

    @Override
    public void close() {
        git.close();
    }

    private Snapshot at(Snapshot current, Optional<Commit> commit) {
        try {
            ChangeSet changes = new CommitOverlay(this, current).changesTo(commit);
            return changes.isEmpty() ? current : current.after(changes);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private Optional<Commit> find(String revision) {
        try (RevWalk walk = new RevWalk(git)) {
            ObjectId id = git.resolve(revision);
            return id == null ? Optional.empty() : Optional.of(Commit.of(walk.parseCommit(id)));
        } catch (RevisionSyntaxException | IncorrectObjectTypeException | MissingObjectException noCommit) {
            if (revision.equals(Constants.HEAD)) {
                throw unreadable(new IOException("the last commit is missing", noCommit));
            }
            return Optional.empty();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Returns the refusal for a failure to read a repository. */
    public static Refusal unreadable(IOException cause) {
        return Refusal.cannotRead("the git repository", cause);
    }
}
