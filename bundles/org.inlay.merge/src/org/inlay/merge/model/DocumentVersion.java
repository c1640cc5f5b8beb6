package org.inlay.merge.model;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.model.DocumentBytes;
import org.inlay.core.internal.model.DocumentFormat;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelFile;
import org.inlay.core.internal.model.ModelReadResult;
import org.inlay.core.internal.model.ReadListener;
import org.inlay.core.internal.model.UnknownKeys;
import org.inlay.core.internal.yaml.DecodedText;
import org.inlay.core.internal.yaml.MalformedTextException;
import org.inlay.core.internal.yaml.YamlParser;
import org.inlay.core.problems.Refusal;
import org.inlay.core.yaml.Node;

/**
 * One version of a document, as it has been read.
 *
 * @param unknownKeys the content under each key that no feature reads, by the object that has the key
 */
record DocumentVersion(
        DocumentBytes bytes, EObject root, boolean isComplete, Map<EObject, Map<String, Object>> unknownKeys) {
    static DocumentVersion read(ResourceTypes types, ResourceType type, String path, DocumentBytes bytes) {
        ModelReadResult reading = DocumentFormat.read(types, type, path, bytes);
        Map<EObject, Map<String, Object>> unknown = new IdentityHashMap<>();
        if (reading.isComplete()
                && reading.problems().stream()
                        .anyMatch(problem -> problem.rule().equals(UnknownKeys.RULE))) {
            // Only a listener learns who has a key. It reads a second model, whose objects have the same paths.
            ModelReadResult second = new ModelReadResult(EcoreUtil.create(type.eClass()));
            Map<Node.Pair, EObject> owners = new IdentityHashMap<>();
            bytes.own()
                    .flatMap(DocumentVersion::parse)
                    .ifPresent(node -> new ModelFile(types, type.codecs(), path, false)
                            .read(node, second, new ReadListener() {
                                @Override
                                public void unknownKey(EObject owner, Node.Pair pair) {
                                    owners.put(pair, owner);
                                }
                            }));
            Map<String, EObject> byPath = new HashMap<>();
            ModelAnnotations.objects(reading.root())
                    .forEach(object -> byPath.put(ModelAnnotations.pathOf(object), object));
            owners.forEach((pair, owner) -> unknown.computeIfAbsent(
                            byPath.getOrDefault(ModelAnnotations.pathOf(owner), reading.root()), any -> new TreeMap<>())
                    .put(pair.name(), Contents.of(pair.value())));
        }
        return new DocumentVersion(bytes, reading.root(), reading.isComplete(), unknown);
    }

    /** Whether two versions differ only in comments and layout. */
    boolean meansTheSameAs(DocumentVersion other) {
        return isComplete
                && other.isComplete
                && new Contents().of(root).equals(new Contents().of(other.root))
                && allUnknownKeys().equals(other.allUnknownKeys());
    }

    Set<Map.Entry<String, Object>> allUnknownKeys() {
        return unknownKeys.values().stream()
                .flatMap(keys -> keys.entrySet().stream())
                .collect(Collectors.toSet());
    }

    private static Optional<Node> parse(byte[] bytes) {
        try {
            return YamlParser.parse(DecodedText.decode(bytes).content());
        } catch (MalformedTextException e) {
            throw Refusal.badInput(e.getMessage());
        }
    }
}
