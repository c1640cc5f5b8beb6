package org.inlay.versions;

import java.time.Instant;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.revwalk.RevCommit;

/**
 * A commit, as it is shown to users.
 *
 * @param id the full hash
 * @param subject the first paragraph of the message, on one line
 */
public record Commit(String id, String author, Instant time, String subject) {
    static Commit of(RevCommit commit) {
        PersonIdent author = commit.getAuthorIdent();
        return new Commit(commit.name(), author.getName(), author.getWhenAsInstant(), commit.getShortMessage());
    }

    /** The first digits of the hash. */
    public String shortId() {
        return id.substring(0, 8);
    }
}
