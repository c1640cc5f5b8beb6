package org.inlay.merge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.jgit.merge.ContentMergeStrategy;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Settings;
import org.inlay.core.files.ExportLog;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.internal.model.DocumentBytes;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.graphics.ImageFiles;
import org.inlay.merge.git.LineEnds;
import org.inlay.merge.image.ImageMerge;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.Decisions;
import org.inlay.merge.model.DocumentMerge;
import org.inlay.merge.model.Merged;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;

/** Merges three projects file by file. A file must have the same path in all three. */
final class FileMerge {
    private final ThreeWay<Project> sides;
    private final MergeLog log;
    private final Map<String, Optional<byte[]>> files = new TreeMap<>();
    private int format;

    private FileMerge(ThreeWay<Project> sides, MergeLog log) {
        this.sides = sides;
        this.log = log;
    }

    /** Returns the merged content of the paths, and of the other files of their documents. */
    static Map<String, Optional<byte[]>> of(ThreeWay<Project> sides, Set<String> paths, MergeLog log) {
        FileMerge merge = new FileMerge(sides, log);
        paths.stream().filter(FileMerge::declaresTypes).forEach(path -> merge.mergeFile(sides.ours(), path));
        Project typed = MergeFiles.with(sides.ours(), merge.files);
        Map<String, ResourceType> documents = new TreeMap<>();
        for (String path : paths) {
            Optional<ResourceType> type = typeOf(typed, path);
            if (type.isPresent()) {
                documents.put(type.get().documentOf(path).orElseThrow(), type.get());
            } else if (!declaresTypes(path)) {
                merge.mergeFile(typed, path);
            }
        }
        documents.forEach((path, type) -> merge.mergeDocument(typed, type, path));
        if (merge.format > SettingsFormat.FIRST_FORMAT
                && typed.settings().problems().isEmpty()) {
            MergeFiles.read(typed.folder(), Settings.FILE)
                    .map(text -> SettingsFormat.withFormat(typed.folder(), text, merge.format))
                    .ifPresent(text -> merge.files.put(Settings.FILE, Optional.of(text)));
        }
        return merge.files;
    }

    static boolean isLog(String path) {
        return path.equals(IdLog.FILE) || path.equals(ExportLog.FILE);
    }

    static Optional<ResourceType> typeOf(Project project, String path) {
        return project.types().all().stream()
                .filter(type -> type.documentOf(path).isPresent())
                .findFirst();
    }

    /** Returns the files of the document that a path belongs to, or else only that path. */
    static List<String> filesOf(Project project, String path) {
        return typeOf(project, path)
                .map(type -> type.filesOf(type.documentOf(path).orElseThrow()))
                .orElse(List.of(path));
    }

    private static boolean declaresTypes(String path) {
        return path.equals(Settings.FILE) || path.endsWith(".ecore");
    }

    private void mergeDocument(Project typed, ResourceType type, String path) {
        Ref ref = new Ref(type.name(), Names.stem(path));
        ThreeWay<DocumentBytes> versions = bytesOf(type, path);
        Optional<byte[]> image = typed.document(ref)
                .flatMap(Document::namedFile)
                .flatMap(file -> files.getOrDefault(file, Optional.empty()));
        DocumentMerge merge = new DocumentMerge(typed, type, path);
        DocumentBytes merged = log.merge(
                path,
                Optional.of(ref),
                choices -> merge.merge(
                        versions,
                        keeping(versions.map(DocumentBytes::exists), choices),
                        image,
                        roots -> merge.rules().agreeOnDerived(roots, sides, ref, this::mergedFile)));
        if (merged.exists() && versions.stream().noneMatch(merged::sameAs)) {
            format = Math.max(format, merge.formatOf(merged));
        }
        files.put(path, merged.own());
        type.companionOf(path).ifPresent(companion -> files.put(companion, merged.companion()));
    }

    private Optional<byte[]> mergedFile(String path) {
        return files.containsKey(path)
                ? files.get(path)
                : MergeFiles.read(sides.ours().folder(), path);
    }

    private void mergeFile(Project typed, String path) {
        ThreeWay<Optional<byte[]>> versions = MergeFiles.of(sides, path);
        Optional<Side> only = MergeFiles.onlyChange(versions);
        if (only.isPresent()) {
            files.put(path, versions.on(only.get()));
            return;
        }
        Optional<Entry> user = sides.stream()
                .flatMap(side -> side.index().usersOfFile(path).stream())
                .findFirst();
        files.put(path, log.merge(path, user.map(Entry::ref), chosen -> {
            Map<String, Side> choices = keeping(versions.map(Optional::isPresent), chosen);
            if (Set.of("png", "jpg", "jpeg", "gif", "bmp", "tga").contains(Names.extension(path))) {
                return mergeImage(typed, user, versions, choices);
            }
            Decisions decisions = new Decisions(choices);
            Optional<byte[]> merged = path.equals(Settings.FILE)
                    ? SettingsMerge.of(versions, decisions)
                    : declaresTypes(path) ? MetamodelMerge.of(sides.ours(), path, versions) : Optional.empty();
            return merged.isPresent() ? decisions.result(merged) : mergeText(path, versions, new Decisions(choices));
        }));
    }

    private Merged<Optional<byte[]>> mergeImage(
            Project typed, Optional<Entry> user, ThreeWay<Optional<byte[]>> versions, Map<String, Side> choices) {
        Optional<Side> whole = user.flatMap(entry -> DocumentMerge.allRules().stream()
                .flatMap(rules -> rules.sideForMadeImage(sides, entry.ref()).stream())
                .findFirst());
        if (whole.isPresent()) {
            return new Merged<>(versions.on(whole.get()), List.of());
        }
        Optional<ImageFiles.Extent> cell = user.flatMap(entry -> cellSize(typed, entry));
        Merged<Optional<byte[]>> merged = ImageMerge.merge(versions, cell, choices);
        return user.filter(entry -> !merged.isClean())
                .flatMap(entry -> DocumentMerge.allRules().stream()
                        .flatMap(rules -> rules.sideForImage(sides, entry.ref()).stream())
                        .findFirst())
                .map(side -> new Merged<>(
                        ImageMerge.merge(versions, cell, merged.allFrom(side)).content(), List.of()))
                .orElse(merged);
    }

    private static Merged<Optional<byte[]>> mergeText(
            String path, ThreeWay<Optional<byte[]>> versions, Decisions decisions) {
        Optional<byte[]> clean =
                MergeFiles.byLines(versions, isLog(path) ? ContentMergeStrategy.UNION : ContentMergeStrategy.CONFLICT);
        if (clean.isPresent()) {
            return decisions.result(clean);
        }
        boolean isText = MergeFiles.isText(versions.ours()) && MergeFiles.isText(versions.theirs());
        ThreeWay<String> deeds =
                versions.map(file -> file.isEmpty() ? "deleted it" : isText ? "changed the same lines" : "changed it");
        Side side = decisions.decide(new Conflict(Conflict.WHOLE_FILE, "", deeds.ours(), deeds.theirs()));
        return decisions.result(
                isText
                        ? MergeFiles.byLines(
                                versions, side == Side.OURS ? ContentMergeStrategy.OURS : ContentMergeStrategy.THEIRS)
                        : versions.on(side));
    }

    /** Until the user has chosen, a file that one side deleted and the other changed stays. */
    private static Map<String, Side> keeping(ThreeWay<Boolean> exists, Map<String, Side> choices) {
        Map<String, Side> all = new HashMap<>(choices);
        if (!exists.ours()) {
            all.putIfAbsent(Conflict.WHOLE_FILE, Side.THEIRS);
        }
        return all;
    }

    private Optional<ImageFiles.Extent> cellSize(Project typed, Entry user) {
        return typeOf(typed, user.file()).flatMap(type -> {
            String path = type.documentOf(user.file()).orElseThrow();
            return new DocumentMerge(typed, type, path).cellSize(bytesOf(type, path));
        });
    }

    /** A version from the repository may have other line ends than one from the disk. */
    private ThreeWay<DocumentBytes> bytesOf(ResourceType type, String path) {
        ThreeWay<DocumentBytes> read = sides.map(side -> DocumentBytes.read(side.folder(), type, path));
        DocumentBytes model = read.ours().exists() ? read.ours() : read.theirs();
        return read.map(bytes -> new DocumentBytes(
                bytes.own().map(own -> LineEnds.like(model.own(), LineEnds.toLf(own))),
                bytes.companion().map(own -> LineEnds.like(model.companion(), LineEnds.toLf(own)))));
    }
}
