package org.inlay.assets.internal;

import java.util.Optional;
import org.inlay.assets.Assets;
import org.inlay.assets.model.AssetSettings;
import org.inlay.assets.pack.PackBuilder;
import org.inlay.core.Project;
import org.inlay.core.Settings;
import org.inlay.core.engine.Output;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.problems.Refusal;

/** Keeps the pack file up to date, in a project whose settings name one. */
public final class PackOutput implements Output {
    /** The last known content of the pack file, so that a build that changes no asset need not read the file. */
    private static final class LastKnownFile {
        private byte[] zip;
        private long revision;
    }

    @Override
    public ChangeSet update(Project project) {
        Optional<String> path =
                project.section(Assets.SECTION, AssetSettings.class).map(AssetSettings::getPack);
        return new ChangeSet(
                "Pack", path.flatMap(found -> update(project, found)).stream().toList());
    }

    private static Optional<FileChange> update(Project project, String path) {
        byte[] zip = PackBuilder.of(project).zip();
        LastKnownFile lastKnown = project.service(LastKnownFile.class, same -> new LastKnownFile());
        if (lastKnown.zip == zip && lastKnown.revision == project.snapshot().revision(path)) {
            return Optional.empty();
        }
        FileChange change = FileChange.write(project.folder(), path, zip);
        if (!change.before()
                .map(old -> old.length == 0 || PackBuilder.isPack(old))
                .orElse(true)) {
            throw Refusal.of(path + " is no asset pack, so it is not overwritten; delete it, or name another file in "
                    + Settings.FILE);
        }
        if (FileChange.same(change.before(), change.after())) {
            lastKnown.zip = zip;
            lastKnown.revision = project.snapshot().revision(path);
        }
        return Optional.of(change);
    }
}
