package org.inlay.core.internal.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Codec;
import org.inlay.core.Ref;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.yaml.DecodedText;
import org.inlay.core.internal.yaml.MalformedTextException;
import org.inlay.core.internal.yaml.YamlParser;
import org.inlay.core.internal.yaml.YamlSplicer;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Style;

/**
 * Reads and writes the part of a model that one YAML file stores.
 *
 * @param companion whether the file belongs to another program. Its keys are then case-sensitive, and an unknown key is
 *     an error.
 */
public record ModelFile(ResourceTypes types, Map<EStructuralFeature, Codec> codecs, String path, boolean companion) {
    /** Reads the file into the root object of {@code reading}. */
    public void read(byte[] bytes, ModelReadResult reading) {
        read(bytes, reading, key -> true);
    }

    /** Reads only the top-level keys that pass a test. Other readers handle the remaining keys. */
    public void read(byte[] bytes, ModelReadResult reading, Predicate<String> keys) {
        try {
            new ModelReader(this, reading, ReadListener.NONE)
                    .readRoot(YamlParser.parse(DecodedText.decode(bytes).content())
                            .map(root -> root instanceof Mapping all
                                    ? new Mapping(
                                            all.pairs().stream()
                                                    .filter(pair -> keys.test(pair.name()))
                                                    .toList(),
                                            all.style(),
                                            all.span())
                                    : root));
        } catch (MalformedTextException e) {
            reading.fail(e.toProblem(path));
        }
    }

    /** Reads a parsed file into the root object of {@code reading}, and tells a listener what its pieces mean. */
    public void read(Node root, ModelReadResult reading, ReadListener listener) {
        new ModelReader(this, reading, listener).readRoot(Optional.of(root));
    }

    /**
     * The file's bytes, changed as little as possible to hold the model. A file that would be empty is not created.
     *
     * @param spelling how to write the target of a reference, given its holder
     * @throws Refusal if the result would not read back as the model
     */
    public Optional<byte[]> write(Optional<byte[]> bytes, EObject root, BiFunction<EObject, EObject, Ref> spelling) {
        return write(bytes, root, spelling, entry -> null);
    }

    /** @param formerKey gives the key under which an entry was read, if it has another now, and otherwise null */
    public Optional<byte[]> write(
            Optional<byte[]> bytes,
            EObject root,
            BiFunction<EObject, EObject, Ref> spelling,
            Function<EObject, String> formerKey) {
        try {
            DecodedText text = bytes.isPresent() ? DecodedText.decode(bytes.get()) : DecodedText.EMPTY;
            Optional<Node> written = YamlParser.parse(text.content());
            ModelWriter writer = new ModelWriter(this, spelling);
            Mapping now = writer.root(root);
            ModelReadResult saved = reread(written, root);
            Mapping before = written.isEmpty() ? Node.mapping(Style.BLOCK, List.of()) : canonicalTree(saved);
            if (Node.same(before, now)) {
                return bytes;
            }
            if (!saved.currentNames().isEmpty()) {
                text = text.with(YamlSplicer.respelt(text.content(), saved.currentNames()));
                written = YamlParser.parse(text.content());
            }
            // A codec may group and order its entries differently from the text. Its value is then edited as written
            // or, failing that, rewritten. The codec's entries are not the user's, so every comment is kept.
            List<Problem> problems = List.of();
            for (Mapping known : List.of(before, withCodecsAsWritten(written, before, now), withoutCodecs(before))) {
                String spliced = YamlSplicer.splice(
                        text.content(),
                        written,
                        known,
                        now,
                        keysWithLastingComments(root),
                        formerKey.compose(writer::entryOf));
                ModelReadResult result = reread(YamlParser.parse(spliced), root);
                if (result.isComplete() && Node.same(canonicalTree(result), now)) {
                    return Optional.of(text.with(spliced).encode());
                }
                problems = result.problems();
            }
            throw cannotSplice(problems);
        } catch (MalformedTextException e) {
            throw cannotSplice(List.of(e.toProblem(path)));
        }
    }

    /** Corrects the letter case of the known keys in a companion file. Returns empty if no key needs correcting. */
    public static Optional<byte[]> withExactKeys(byte[] bytes, EClass eClass) {
        try {
            DecodedText text = DecodedText.decode(bytes);
            if (!(YamlParser.parse(text.content()).orElse(null) instanceof Mapping root)) {
                return Optional.empty();
            }
            String content = text.content();
            for (EStructuralFeature feature : new StoredFeatures.Cache()
                    .of(EcoreUtil.create(eClass), true)
                    .all()) {
                String exact = YamlAnnotations.yamlKey(feature);
                List<Node.Pair> near = root.pairs().stream()
                        .filter(pair -> pair.name().equalsIgnoreCase(exact))
                        .toList();
                if (near.size() == 1) { // if two keys match, only the user knows which is meant
                    Node.Span key = near.get(0).key().span();
                    content = content.substring(0, key.start())
                            + content.substring(key.start(), key.end())
                                    .replace(near.get(0).name(), exact)
                            + content.substring(key.end());
                }
            }
            return content.equals(text.content())
                    ? Optional.empty()
                    : Optional.of(text.with(content).encode());
        } catch (MalformedTextException e) {
            return Optional.empty();
        }
    }

    private Set<String> codecKeys() {
        return codecs.keySet().stream().map(YamlAnnotations::yamlKey).collect(Collectors.toSet());
    }

    /** Returns the keys whose entries Inlay regroups or migrates. A comment in one stays when its entry goes. */
    private Set<String> keysWithLastingComments(EObject root) {
        return root.eClass().getEAllStructuralFeatures().stream()
                .filter(feature -> codecs.containsKey(feature) || ModelAnnotations.isMigrated(feature))
                .map(YamlAnnotations::yamlKey)
                .collect(Collectors.toSet());
    }

    private Mapping withCodecsAsWritten(Optional<Node> written, Mapping before, Mapping now) {
        return written.orElse(null) instanceof Mapping text
                ? asWritten(text, before, now, codecKeys()::contains)
                : before;
    }

    /**
     * Returns {@code before}, but with the nodes as written in the text for the selected keys whose values have
     * changed.
     */
    private static Mapping asWritten(Mapping text, Mapping before, Mapping now, Predicate<String> keys) {
        List<Node.Pair> pairs = new ArrayList<>();
        for (Node.Pair pair : before.pairs()) {
            Node written = text.find(pair.name()).map(Node.Pair::value).orElse(null);
            Node changed = now.find(pair.name()).map(Node.Pair::value).orElse(pair.value());
            if (!keys.test(pair.name()) || written == null || Node.same(pair.value(), changed)) {
                pairs.add(pair);
            } else if (written instanceof Mapping inText
                    && pair.value() instanceof Mapping old
                    && changed instanceof Mapping next) {
                pairs.add(new Node.Pair(pair.key(), asWritten(inText, old, next, key -> true)));
            } else {
                pairs.add(new Node.Pair(pair.key(), written instanceof Node.Sequence ? written : pair.value()));
            }
        }
        return Node.mapping(before.style(), pairs);
    }

    private Mapping withoutCodecs(Mapping root) {
        return Node.mapping(
                root.style(),
                root.pairs().stream()
                        .filter(pair -> !codecKeys().contains(pair.name()))
                        .toList());
    }

    private ModelReadResult reread(Optional<Node> node, EObject like) {
        ModelReadResult reading = new ModelReadResult(EcoreUtil.create(like.eClass()));
        new ModelReader(this, reading, ReadListener.NONE).readRoot(node);
        return reading;
    }

    Mapping canonicalTree(ModelReadResult reading) {
        return new ModelWriter(this, (holder, target) -> Proxies.refOf(target)).root(reading.root());
    }

    private Refusal cannotSplice(List<Problem> problems) {
        String cause = problems.stream()
                .filter(Problem::isError)
                .map(Problem::message)
                .findFirst()
                .orElse("a YAML anchor there is shared with other values; write them out in the text first");
        return Refusal.of("this change cannot be written into " + path + ": " + cause);
    }
}
