package org.inlay.merge.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.model.DocumentBytes;
import org.inlay.core.internal.model.DocumentFormat;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelReadResult;
import org.inlay.core.internal.plugins.Extensions;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;

/** Merges three versions of a document, with its companion file. It reads and writes no file. */
public final class DocumentMerge {
    private static final MergeRules NO_RULES = new MergeRules() {
        @Override
        public boolean appliesTo(EClass root) {
            return true;
        }

        @Override
        public void beforeMerging(Context context) {
            // The metamodel says all.
        }
    };

    private record RulesContext(
            Project project, ThreeWay<EObject> roots, Matching matching, Decisions decisions, Optional<byte[]> image)
            implements MergeRules.Context {
        @Override
        public ThreeWay<EObject> versionsOf(EObject object) {
            return matching.of(object).objects();
        }
    }

    private final Project project;
    private final ResourceType type;
    private final String path;
    private final MergeRules rules;

    /**
     * @param project gives only the types and the settings
     * @param path the path of the document's own file
     */
    public DocumentMerge(Project project, ResourceType type, String path) {
        this.project = project;
        this.type = type;
        this.path = path;
        rules = allRules().stream()
                .filter(found -> found.appliesTo(type.eClass()))
                .findFirst()
                .orElse(NO_RULES);
    }

    /**
     * Merges the versions. One that does not exist is {@link DocumentBytes#NONE}, and so is a result that is deleted.
     *
     * @param choices the side to take, by the id of the conflict
     * @param image the merged file of a sheet's image. The sheet records it, if both sides have recorded a repaint.
     * @param preparation edits the three models before they are merged, unless one version is taken whole
     */
    public Merged<DocumentBytes> merge(
            ThreeWay<DocumentBytes> versions,
            Map<String, Side> choices,
            Optional<byte[]> image,
            Consumer<ThreeWay<EObject>> preparation) {
        for (Side side : Side.values()) {
            DocumentBytes other = versions.on(side.other());
            if (other.sameAs(versions.base()) || other.sameAs(versions.on(side))) {
                return new Merged<>(versions.on(side), List.of());
            }
        }
        ThreeWay<DocumentVersion> read = versions.map(this::read);
        if (!versions.stream().allMatch(DocumentBytes::exists)) {
            return addedOrDeleted(read, choices);
        }
        if (!read.stream().allMatch(DocumentVersion::isComplete)) {
            return DocumentTextMerge.byLines(versions)
                    .map(merged -> new Merged<>(merged, List.of()))
                    .orElseGet(() -> wholeFile(versions, choices, "changed it, and one version has errors"));
        }
        try {
            preparation.accept(read.map(DocumentVersion::root));
            return mergeModels(read, new Decisions(choices), image);
        } catch (Refusal impossible) {
            return wholeFile(
                    versions, choices, "changed it in ways that do not fit together: " + impossible.getMessage());
        }
    }

    /** Returns the rules of all types. */
    public static List<MergeRules> allRules() {
        return Extensions.instances("org.inlay.merge.rules", MergeRules.class);
    }

    public MergeRules rules() {
        return rules;
    }

    /** Returns the size of the cells of a document's image, if it has one and all versions that exist agree on it. */
    public Optional<ImageFiles.Extent> cellSize(ThreeWay<DocumentBytes> versions) {
        List<Optional<ImageFiles.Extent>> sizes = versions.stream()
                .filter(DocumentBytes::exists)
                .map(bytes -> rules.cellSize(project, read(bytes).root()))
                .distinct()
                .toList();
        return sizes.size() == 1 ? sizes.get(0) : Optional.empty();
    }

    /**
     * Returns the lowest project format that can hold a merged document. A merge may convert one of an earlier format.
     */
    public int formatOf(DocumentBytes merged) {
        ModelReadResult reading = DocumentFormat.read(project.types(), type, path, merged);
        return reading.isMigrated() ? SettingsFormat.FIRST_FORMAT : ModelAnnotations.formatOf(reading.root());
    }

    private Merged<DocumentBytes> mergeModels(
            ThreeWay<DocumentVersion> versions, Decisions decisions, Optional<byte[]> image) {
        ThreeWay<EObject> roots = versions.map(DocumentVersion::root);
        rules.beforeMatching(roots);
        Matching matching = new Matching(roots, rules);
        rules.beforeMerging(new RulesContext(project, roots, matching, decisions, image));
        UnknownKeyMerge unknownKeys = new UnknownKeyMerge(versions, matching);
        ModelMerge models = new ModelMerge(matching, new DeletionMerge(matching, unknownKeys, decisions), decisions);
        EObject merged = models.merge();
        rules.afterMerging(roots, merged);
        UnknownKeyMerge.Outcome unknown = unknownKeys.merge(models.mergedObjects(), decisions);
        return decisions.result(new DocumentTextMerge(project.types(), type, path, merged, unknown)
                .merge(versions, models.mergedObjects()));
    }

    private static Merged<DocumentBytes> addedOrDeleted(ThreeWay<DocumentVersion> read, Map<String, Side> choices) {
        ThreeWay<DocumentBytes> versions = read.map(DocumentVersion::bytes);
        if (!versions.base().exists()) {
            return read.ours().meansTheSameAs(read.theirs())
                    ? new Merged<>(versions.ours(), List.of())
                    : wholeFile(versions, choices, "added it, with different content");
        }
        Side deleting = versions.ours().exists() ? Side.THEIRS : Side.OURS;
        Decisions decisions = new Decisions(choices);
        return decisions.result(versions.on(
                read.base().meansTheSameAs(read.on(deleting.other()))
                        ? deleting
                        : decisions.decide(
                                Conflict.between(Conflict.WHOLE_FILE, "", deleting, "deleted it", "changed it"))));
    }

    private static Merged<DocumentBytes> wholeFile(
            ThreeWay<DocumentBytes> versions, Map<String, Side> choices, String deed) {
        Decisions decisions = new Decisions(choices);
        return decisions.result(versions.on(decisions.decide(new Conflict(Conflict.WHOLE_FILE, "", deed, deed))));
    }

    private DocumentVersion read(DocumentBytes bytes) {
        return DocumentVersion.read(project.types(), type, path, bytes);
    }
}
