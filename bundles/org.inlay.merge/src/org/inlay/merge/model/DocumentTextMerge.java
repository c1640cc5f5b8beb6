package org.inlay.merge.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.model.DocumentBytes;
import org.inlay.core.internal.model.DocumentFormat;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelFile;
import org.inlay.core.internal.model.Proxies;
import org.inlay.core.problems.Refusal;

/**
 * Writes a merged model with the comments, layout and unknown keys of both sides.
 *
 * <p>If a merge by lines is clean and says the model, it is taken. Otherwise the model is spliced into each of the
 * three texts. Those then differ only in what the model does not hold, and are merged by lines. Each result is read
 * back.
 */
final class DocumentTextMerge {
    private final ResourceTypes types;
    private final ResourceType type;
    private final String path;
    private final EObject model;
    private final UnknownKeyMerge.Outcome unknown;
    private final Object meaning;
    private Object meaningReadBack;

    DocumentTextMerge(
            ResourceTypes types, ResourceType type, String path, EObject model, UnknownKeyMerge.Outcome unknown) {
        this.types = types;
        this.type = type;
        this.path = path;
        this.model = model;
        this.unknown = unknown;
        meaning = new Contents().of(model);
    }

    /** Merges both files by lines alone, if that is clean. */
    static Optional<DocumentBytes> byLines(ThreeWay<DocumentBytes> versions) {
        TextMerge own = new TextMerge(versions.map(DocumentBytes::own), Side.OURS);
        TextMerge companion = new TextMerge(versions.map(DocumentBytes::companion), Side.OURS);
        return own.isClean() && companion.isClean()
                ? Optional.of(new DocumentBytes(own.result(), companion.result()))
                : Optional.empty();
    }

    /**
     * @param objects the model's object for each match
     * @throws Refusal if no text both says the model and has the unknown keys
     */
    DocumentBytes merge(ThreeWay<DocumentVersion> read, Map<Match, EObject> objects) {
        ThreeWay<DocumentBytes> versions = read.map(DocumentVersion::bytes);
        return byLines(versions)
                .filter(this::isRight)
                .orElseGet(() ->
                        join(versions, read.map(version -> splice(version.bytes(), formerKeys(version, objects)))));
    }

    /** Returns the key that a version has for each entry of the model that has another. */
    private static Map<EObject, String> formerKeys(DocumentVersion version, Map<Match, EObject> objects) {
        Map<EObject, String> keys = new HashMap<>();
        objects.forEach((match, entry) -> {
            if (Contents.isKeyed(entry.eContainmentFeature())) {
                match.objects().stream()
                        .filter(own -> own != null && EcoreUtil.getRootContainer(own) == version.root())
                        .map(Contents::keyOf)
                        .filter(key -> !key.equals(Contents.keyOf(entry)))
                        .forEach(key -> keys.put(entry, key));
            }
        });
        return keys;
    }

    private DocumentBytes join(ThreeWay<DocumentBytes> versions, ThreeWay<DocumentBytes> spliced) {
        Side side = unknown.preferred();
        DocumentBytes both = new DocumentBytes(
                new TextMerge(spliced.map(DocumentBytes::own), side).result(),
                new TextMerge(spliced.map(DocumentBytes::companion), side).result());
        Stream<DocumentBytes> alone = Stream.of(side, side.other())
                .map(spliced::on)
                .sorted(Comparator.comparing(bytes -> !hasOrderOfModel(bytes)));
        DocumentBytes merged = Stream.concat(Stream.of(both), alone)
                .filter(this::isRight)
                .findFirst()
                .orElseThrow(() -> Refusal.of("a key that Inlay does not know would be lost"));
        DocumentBytes commented = new DocumentBytes(
                merged.own().map(text -> LostComments.putBack(versions.map(DocumentBytes::own), text)),
                merged.companion().map(text -> LostComments.putBack(versions.map(DocumentBytes::companion), text)));
        return commented.sameAs(merged) || !isRight(commented) ? merged : commented;
    }

    /** Splicing leaves a text's keys in their order, which is then not always that of the model. */
    private boolean hasOrderOfModel(DocumentBytes bytes) {
        return keysOf(DocumentFormat.read(types, type, path, bytes).root()).equals(keysOf(model));
    }

    private static List<String> keysOf(EObject root) {
        return ModelAnnotations.objects(root).stream()
                .filter(object -> Contents.isKeyed(object.eContainmentFeature()))
                .map(Contents::keyOf)
                .toList();
    }

    private boolean isRight(DocumentBytes bytes) {
        DocumentVersion read = DocumentVersion.read(types, type, path, bytes);
        return read.isComplete()
                && meansTheModel(new Contents().of(read.root()))
                && read.allUnknownKeys().containsAll(unknown.keys());
    }

    /** A codec may sort what it writes. The model is then compared as it is read back. */
    private boolean meansTheModel(Object content) {
        if (content.equals(meaning) || type.codecs().isEmpty()) {
            return content.equals(meaning);
        }
        if (meaningReadBack == null) {
            meaningReadBack = new Contents()
                    .of(DocumentFormat.read(types, type, path, splice(DocumentBytes.NONE, Map.of()))
                            .root());
        }
        return content.equals(meaningReadBack);
    }

    private DocumentBytes splice(DocumentBytes bytes, Map<EObject, String> formerKeys) {
        BiFunction<EObject, EObject, Ref> spelling = (holder, target) -> Proxies.refOf(target);
        return new DocumentBytes(
                new ModelFile(types, type.codecs(), path, false)
                        .write(bytes.own(), model, spelling, entry -> entry == null ? null : formerKeys.get(entry)),
                type.companionOf(path)
                        .flatMap(file -> new ModelFile(types, type.codecs(), file, true)
                                .write(bytes.companion(), model, spelling)));
    }
}
