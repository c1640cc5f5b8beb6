package org.inlay.core.internal.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Ref;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;

/**
 * The result of reading a model: the root object, the location of each object, the references as written, and the
 * problems.
 */
public final class ModelReadResult {
    /** A reference, the object that holds it, and its place. */
    public record Link(EObject holder, Ref target, Location location) {}

    /**
     * The locations of an object and its keys. No YAML node is kept, since the tree takes more memory than the model.
     *
     * @param keys null unless the object is written as a mapping
     * @param places a line and a column for each key: those of the value, or of the key if the value starts on another
     *     line
     */
    private record Placement(Location location, String[] keys, int[] places) {
        static Placement of(Location location, Node node) {
            if (!(node instanceof Mapping mapping)) {
                return new Placement(location, null, null);
            }
            int count = mapping.pairs().size();
            Placement placement = new Placement(location, new String[count], new int[2 * count]);
            for (int i = 0; i < count; i++) {
                Node.Pair pair = mapping.pairs().get(i);
                Node.Span key = pair.key().span();
                Node.Span place =
                        pair.value().span().line() == key.line() ? pair.value().span() : key;
                placement.keys[i] = pair.name();
                placement.places[2 * i] = place.line();
                placement.places[2 * i + 1] = place.column();
            }
            return placement;
        }

        Location of(EStructuralFeature feature) {
            List<String> former = FormerNames.of(feature);
            String key = YamlAnnotations.yamlKey(feature);
            for (int i = keys.length - 1; i >= 0; i--) {
                if (keys[i].equalsIgnoreCase(key) || former.stream().anyMatch(keys[i]::equalsIgnoreCase)) {
                    return new Location(location.file(), places[2 * i], places[2 * i + 1]);
                }
            }
            return location;
        }
    }

    private final EObject root;
    private final Map<EObject, Placement> placements = new IdentityHashMap<>();
    private final Map<EObject, String> keys = new IdentityHashMap<>(0);
    private final List<Link> links = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final Map<Node.Scalar, String> currentNames = new HashMap<>(0);
    private Map<EObject, List<Link>> linksByHolder;
    private Placement companion;
    private boolean complete = true;
    private boolean migrated;

    public ModelReadResult(EObject root) {
        this.root = root;
    }

    public EObject root() {
        return root;
    }

    public List<Problem> problems() {
        return problems;
    }

    /** Whether the model holds all that the text says, unknown keys aside. */
    public boolean isComplete() {
        return complete;
    }

    /** Whether the text is in an earlier format than the model. */
    public boolean isMigrated() {
        return migrated;
    }

    /** Records that an object replaces one of an earlier format, whose location it takes. */
    void migrate(EObject from, EObject to) {
        migrated = true;
        locate(from).ifPresent(location -> placements.putIfAbsent(to, new Placement(location, null, null)));
    }

    public List<Link> links() {
        return Collections.unmodifiableList(links);
    }

    public Optional<Location> locate(EObject object) {
        for (EObject holder = object; holder != null; holder = holder.eContainer()) {
            if (placements.containsKey(holder)) {
                return Optional.of(placements.get(holder).location());
            }
        }
        return Optional.empty();
    }

    /** Returns the location of the feature's value, or of its key if the value starts on another line. */
    public Optional<Location> locate(EObject object, EStructuralFeature feature) {
        Placement placement = YamlAnnotations.isInCompanion(feature) ? companion : placements.get(object);
        return Optional.ofNullable(placement)
                .filter(found -> found.keys() != null)
                .map(found -> found.of(feature));
    }

    public EObject objectAt(Location location) {
        EObject best = root;
        Location start = Location.startOf(location.file());
        for (EObject object : ModelAnnotations.objects(root)) {
            Placement placement = placements.get(object);
            if (placement != null && placement.location().compareTo(location) <= 0) {
                int order = placement.location().compareTo(start);
                if (order > 0 || order == 0 && EcoreUtil.isAncestor(best, object)) {
                    best = object;
                    start = placement.location();
                }
            }
        }
        return best;
    }

    /** Returns a copy of the locations, references and problems for another model of the same shape. */
    public ModelReadResult transferredTo(EObject otherRoot) {
        ModelReadResult other = new ModelReadResult(otherRoot);
        other.companion = companion;
        other.migrated = migrated;
        other.problems.addAll(problems);
        other.copyFrom(this, root, otherRoot);
        return other;
    }

    private void copyFrom(ModelReadResult source, EObject from, EObject to) {
        Optional.ofNullable(source.placements.get(from)).ifPresent(placement -> placements.put(to, placement));
        Optional.ofNullable(source.keys.get(from)).ifPresent(key -> keys.put(to, key));
        source.linksOf(from).forEach(link -> link(to, link.target(), link.location()));
        for (EReference containment : from.eClass().getEAllContainments()) {
            List<?> theirs = ModelAnnotations.values(from, containment);
            List<?> ours = ModelAnnotations.values(to, containment);
            // A file keeps its own order of keys, which need not be the model's.
            Optional<Function<EObject, Object>> key = ModelAnnotations.entryKey(containment);
            Map<Object, Object> byKey = new HashMap<>();
            key.ifPresent(keyOf -> theirs.forEach(entry -> byKey.putIfAbsent(keyOf.apply((EObject) entry), entry)));
            for (int i = 0; i < Math.min(theirs.size(), ours.size()); i++) {
                if (ours.get(i) instanceof EObject child
                        && (key.isEmpty() ? theirs.get(i) : byKey.get(key.get().apply(child))) instanceof EObject twin
                        && twin.eClass() == child.eClass()) {
                    copyFrom(source, twin, child);
                }
            }
        }
    }

    List<Link> linksOf(EObject holder) {
        if (linksByHolder == null) {
            linksByHolder = links.stream().collect(Collectors.groupingBy(Link::holder));
        }
        return linksByHolder.getOrDefault(holder, List.of());
    }

    void place(EObject object, Location location, Node node) {
        placements.put(object, Placement.of(location, node));
    }

    /** Records the text key under which an entry was read. */
    void key(EObject entry, String key) {
        keys.put(entry, key);
    }

    /** Returns the text key under which an entry was read, if it has been renamed since, and otherwise null. */
    String formerKeyOf(EObject entry) {
        String key = keys.get(entry);
        return key == null || key.equals(LocalNames.nameOf(entry)) ? null : key;
    }

    void placeCompanion(Location location, Node node) {
        companion = Placement.of(location, node);
    }

    void link(EObject holder, Ref target, Location location) {
        links.add(new Link(holder, target, location));
        linksByHolder = null;
    }

    /** Records that a scalar names something whose name is now the given one. Letter case makes no difference. */
    void named(Node.Scalar written, String current) {
        if (!current.equalsIgnoreCase(written.text())) {
            currentNames.put(written, current);
        }
    }

    /** Returns today's name for each scalar that holds a {@link FormerNames former name}. */
    Map<Node.Scalar, String> currentNames() {
        return currentNames;
    }

    /** Reports something that kept text out of the model. */
    void fail(Problem problem) {
        problems.add(problem);
        complete = false;
    }
}
