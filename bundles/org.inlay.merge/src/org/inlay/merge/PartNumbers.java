package org.inlay.merge;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.DerivedId;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.IdMove;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ExportLog;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.DocumentMerge;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.Likeness;

/**
 * Makes the three versions of a document agree on the numbers and names of its parts, and on its local ids. What both
 * sides have added alike gets the published side's number and ids. Where they took one number for different things, the
 * unpublished side's moves, with that side's references.
 */
final class PartNumbers {
    private final ThreeWay<Project> sides;
    private final Side published;
    private final Project current;
    private final MergeLog log;
    private final ThreeWay<PartEdits> edits;

    private PartNumbers(ThreeWay<Project> sides, Side published, Project current, MergeLog log) {
        this.sides = sides;
        this.published = published;
        this.current = current;
        this.log = log;
        this.edits = sides.map(PartEdits::new);
    }

    static ThreeWay<Project> agreed(
            ThreeWay<Project> sides, Side published, RetiredNumbers retired, Project current, MergeLog log) {
        ThreeWay<Project> numbered =
                numbering(sides, published, retired, current, log).map(PartEdits::apply);
        PartNumbers step = new PartNumbers(numbered, published, current, log);
        step.each(Stream.concat(changedOn(numbered, Side.OURS).stream(), changedOn(numbered, Side.THEIRS).stream()))
                .forEach(documents -> {
                    step.name(documents);
                    step.shareIds(documents);
                });
        return step.edits.map(PartEdits::apply);
    }

    /** Returns the edits that make the numbers and local ids agree. */
    static ThreeWay<PartEdits> numbering(
            ThreeWay<Project> sides, Side published, RetiredNumbers retired, Project current, MergeLog log) {
        PartNumbers step = new PartNumbers(sides, published, current, log);

        // A document that has gained a local id and lost it again looks unchanged.
        Set<Ref> changed = new HashSet<>(changedOn(sides, published));
        changed.addAll(retired.localIds().keySet());
        step.each(changedOn(sides, published.other()).stream().filter(changed::contains))
                .forEach(documents -> {
                    step.number(documents, retired);
                    step.separate(documents);
                });
        return step.edits;
    }

    static List<Ref> changedOn(ThreeWay<Project> sides, Side side) {
        return MergeFiles.changedPaths(sides.base(), sides.on(side)).stream()
                .flatMap(path -> sides.on(side).index().inFile(path).stream())
                .map(Entry::ref)
                .toList();
    }

    /** Returns the objects of a document by their number or local id. */
    static SortedMap<Integer, EObject> byValue(Document document, Role role) {
        SortedMap<Integer, EObject> objects = new TreeMap<>();
        if (document != null) {
            for (EObject object : ModelAnnotations.objects(document.root())) {
                ModelAnnotations.value(object, role).ifPresent(value -> objects.putIfAbsent((Integer) value, object));
            }
        }
        return objects;
    }

    /** Whether a document can be read, and has no number or local id twice. */
    static boolean isSettled(Document document) {
        Set<Object> seen = new HashSet<>();
        return document.isReadable()
                && ModelAnnotations.objects(document.root()).stream()
                        .flatMap(object -> Stream.of(Role.NUMBER, Role.LOCAL_ID)
                                .flatMap(role ->
                                        ModelAnnotations.value(object, role)
                                                .map(value -> List.of(role, value))
                                                .stream()))
                        .allMatch(seen::add);
    }

    /** Returns the documents that both sides have. The base's version is null if both have added it. */
    private List<ThreeWay<Document>> each(Stream<Ref> refs) {
        return refs.distinct()
                .map(ref -> sides.map(side -> side.document(ref).orElse(null)))
                .filter(documents -> documents.ours() != null
                        && documents.theirs() != null
                        && documents.stream().filter(Objects::nonNull).allMatch(PartNumbers::isSettled))
                .toList();
    }

    private void number(ThreeWay<Document> documents, RetiredNumbers allRetired) {
        Optional<Document> onDisk = current.document(documents.ours().ref());
        for (Role role : List.of(Role.NUMBER, Role.LOCAL_ID)) {
            ThreeWay<SortedMap<Integer, EObject>> added = documents.map(document -> byValue(document, role));
            List<EObject> written = onDisk.filter(Document::isReadable).stream()
                    .flatMap(document -> ModelAnnotations.objects(document.root()).stream())
                    .filter(object -> ModelAnnotations.value(object, role)
                            .filter(value -> !added.base().containsKey(value))
                            .isPresent())
                    .toList();
            Set<Integer> retired = allRetired.in(documents, published, role);
            Optional<Document> unmended = onDisk.filter(document -> !isSettled(document)
                    || !Collections.disjoint(byValue(document, role).keySet(), retired));
            int next = Stream.concat(documents.stream(), unmended.stream())
                    .filter(Objects::nonNull)
                    .mapToInt(document -> limit(document, role))
                    .reduce(
                            role == Role.LOCAL_ID
                                    ? allRetired.localIdLimit(documents.ours().ref())
                                    : 0,
                            Math::max);
            Stream.of(added.ours(), added.theirs())
                    .forEach(objects -> objects.keySet().removeAll(added.base().keySet()));
            number(role, added.on(published), added.on(published.other()), written, retired, next);
        }
    }

    /**
     * @param written the new objects in the file on disk, which keep the numbers that the user or an earlier run gave
     *     them
     */
    private void number(
            Role role,
            SortedMap<Integer, EObject> staying,
            SortedMap<Integer, EObject> moving,
            List<EObject> written,
            Set<Integer> retired,
            int limit) {
        Map<EObject, Integer> numbers = new IdentityHashMap<>();
        staying.forEach((value, object) -> numbers.put(object, value));
        staying.forEach((value, object) -> numberOfTwin(written, object, role)
                .filter(found -> !numbers.containsValue(found))
                .ifPresent(found -> numbers.put(object, found)));
        moving.forEach((value, object) -> staying.keySet().stream()
                .filter(other -> other.equals(value) || !Likeness.place(object).isEmpty())
                .map(staying::get)
                .filter(other -> Likeness.areTwins(other, object))
                .findFirst()
                .map(numbers::get)
                .or(() -> numberOfTwin(written, object, role)
                        .filter(found -> !numbers.containsValue(found) && !retired.contains(found)))
                .ifPresent(found -> numbers.put(object, found)));
        moving.forEach((value, object) -> {
            if (!numbers.containsValue(value) && !retired.contains(value)) {
                numbers.putIfAbsent(object, value);
            }
        });
        int next = limit;
        for (EObject object : moving.values()) {
            while (!numbers.containsKey(object) && numbers.containsValue(next)) {
                next++;
            }
            move(published.other(), object, role, numbers.getOrDefault(object, next));
            numbers.putIfAbsent(object, next);
        }
        staying.values().forEach(object -> move(published, object, role, numbers.get(object)));
    }

    /** Returns the number or local id that an object has among others. If it is there twice, its own counts. */
    private static Optional<Integer> numberOfTwin(Collection<EObject> objects, EObject object, Role role) {
        return objects.stream()
                .filter(other -> Likeness.areTwins(other, object))
                .flatMap(other -> ModelAnnotations.value(other, role).stream())
                .map(Integer.class::cast)
                .max(Comparator.comparing(ModelAnnotations.value(object, role).orElseThrow()::equals));
    }

    /** Returns the first number or local id above all that a document has given out. */
    static int limit(Document document, Role role) {
        SortedMap<Integer, EObject> objects = byValue(document, role);
        int next = role == Role.NUMBER
                ? (Integer) ModelAnnotations.value(document.root(), Role.NEXT_NUMBER)
                        .orElse(0)
                : 0;
        if (objects.isEmpty()) {
            return next;
        }
        EAttribute attribute = ModelAnnotations.attribute(
                        objects.get(objects.lastKey()).eClass(), role)
                .orElseThrow();
        return Math.max(
                objects.lastKey() + 1,
                role == Role.NUMBER
                        ? next
                        : document.project().snapshot().idLimits().logged(document.root(), attribute));
    }

    private void move(Side side, EObject object, Role role, int to) {
        EAttribute attribute = ModelAnnotations.attribute(object.eClass(), role).orElseThrow();
        int from = (Integer) object.eGet(attribute);
        if (from != to) {
            Document document = (Document) object.eResource();
            edits.on(side).renumber(object, role, to);
            log.mended().add(new IdMove(document.ref(), attribute.getName(), from, to).toString());
            ExportLog.renumbering(document.path(), from, to, Likeness.place(object))
                    .ifPresent(log.exportLines()::add);
        }
    }

    /** Lets the type's own rules settle what else both sides have taken, such as the key of a layer. */
    private void separate(ThreeWay<Document> documents) {
        Document moving = documents.on(published.other());
        if (documents.base() != null) {
            new DocumentMerge(moving.project(), moving.type(), moving.path())
                    .rules()
                    .separate(
                            documents.base().root(),
                            documents.on(published).root(),
                            edits.on(published.other()).edit(moving),
                            Likeness::areTwins)
                    .forEach(change -> log.mended().add(moving.ref() + ": " + change));
        }
    }

    private void name(ThreeWay<Document> documents) {
        ThreeWay<SortedMap<Integer, EObject>> parts = documents.map(document -> byValue(document, Role.NUMBER));
        Set<Integer> numbers = new TreeSet<>(parts.ours().keySet());
        numbers.addAll(parts.theirs().keySet());
        Map<Integer, String> merged = new TreeMap<>();
        for (int number : numbers) {
            String base = nameOf(parts.base().get(number));
            ThreeWay<String> names = parts.map(all -> all.containsKey(number) ? nameOf(all.get(number)) : base);
            merged.put(number, names.isConflict() ? names.on(ask(documents.ours(), number, names)) : names.merged());
            EObject old = parts.base().get(number);
            if (!base.isEmpty()
                    && !merged.get(number).equals(base)
                    && Ref.isResource(old)
                    && !parts.stream().allMatch(all -> all.containsKey(number))) {
                log.renamedAndDeleted()
                        .put(Ref.part(Ref.to(old).type(), documents.ours().ref().name(), number), "renamed it");
            }
        }
        Set<String> taken = new HashSet<>();
        Comparator<Integer> keepersFirst = Comparator.comparing((Integer number) ->
                        parts.base().containsKey(number) && !parts.stream().allMatch(all -> all.containsKey(number)))
                .thenComparing(number ->
                        !merged.get(number).equals(nameOf(parts.on(published).get(number))));
        for (int number : numbers.stream().sorted(keepersFirst).toList()) {
            String wanted = merged.get(number);
            String name = wanted.isEmpty() || taken.add(Names.key(wanted))
                    ? wanted
                    : Names.unique(wanted, other -> merged.containsValue(other) || !taken.add(Names.key(other)));
            if (!name.equals(wanted)) {
                log.mended()
                        .add(documents.ours().ref() + " had the name " + wanted + " twice; " + number + " is now "
                                + name);
            }
            boolean wasNamed = !nameOf(parts.base().get(number)).isEmpty();
            edits.stream()
                    .forEach(version -> parts.stream()
                            .map(all -> all.get(number))
                            .filter(part -> part != null
                                    && version.holds(part)
                                    && !nameOf(part).equals(name))
                            .filter(part -> wasNamed || !nameOf(part).isEmpty())
                            .forEach(part -> version.rename(part, name)));
        }
    }

    private Side ask(Document document, int number, ThreeWay<String> names) {
        ThreeWay<String> deeds = names.map(name -> name.isEmpty() ? "took its name away" : "named it " + name);
        Conflict conflict = new Conflict("name/" + number, "number " + number, deeds.ours(), deeds.theirs());
        return log.ask(new MergeConflict(
                        MergeLog.keyOf(document.path(), conflict.id()),
                        document.path(),
                        Optional.of(document.ref()),
                        conflict))
                .orElse(Side.OURS);
    }

    private static String nameOf(EObject part) {
        return part == null
                ? ""
                : ModelAnnotations.value(part, Role.NAME).orElse("").toString();
    }

    /** Where both sides have given one thing an id, it has the published side's. */
    private void shareIds(ThreeWay<Document> documents) {
        for (Role role : List.of(Role.ID, Role.DERIVED_ID)) {
            ThreeWay<Map<String, EObject>> holders = documents.map(document -> holders(document, role));
            holders.on(published.other()).forEach((key, holder) -> {
                ThreeWay<Optional<Object>> ids = holders.map(
                        all -> Optional.ofNullable(all.get(key)).flatMap(found -> ModelAnnotations.value(found, role)));
                if (ids.isConflict() && ids.on(published).isPresent()) {
                    edits.on(published.other())
                            .set(holder, role, ids.on(published).get());
                }
            });
        }
    }

    private static Map<String, EObject> holders(Document document, Role role) {
        Map<String, EObject> holders = new HashMap<>();
        if (document != null) {
            for (EObject object : ModelAnnotations.objects(document.root())) {
                if (ModelAnnotations.value(object, role).isPresent()) {
                    EObject owner = DerivedId.ownerOf(document.project().types(), object);
                    holders.put(
                            ModelAnnotations.value(owner, Role.NUMBER).orElse("")
                                    + (role == Role.ID ? "" : "/" + DerivedId.labelOf(object)),
                            object);
                }
            }
        }
        return holders;
    }
}
