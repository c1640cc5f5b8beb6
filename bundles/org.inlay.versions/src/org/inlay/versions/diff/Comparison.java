package org.inlay.versions.diff;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Document;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.yaml.Node;
import org.inlay.graphics.Pixels;

/** Compares two versions of one document's model, and collects the phrases. A {@link Describer} adds its own here. */
public final class Comparison {

    private static final int MOST_LISTED = 6;

    private final ComparedProject before;
    private final ComparedProject after;
    private final ObjectPairs pairs;
    private final Set<String> phrases = new LinkedHashSet<>();
    private final Set<EObject> changedLooks = new HashSet<>();
    private final Set<EObject> uncertainLooks = new HashSet<>();

    Comparison(ComparedProject before, EObject oldRoot, ComparedProject after, EObject newRoot) {
        this.before = before;
        this.after = after;
        this.pairs = new ObjectPairs(before, oldRoot, after, newRoot);
        for (EObject object : ModelAnnotations.objects(newRoot)) {
            pairs.earlier(object).ifPresent(old -> compare(old, object));
        }
    }

    public Project before() {
        return before.project();
    }

    public Project after() {
        return after.project();
    }

    /** Whether a reference in the earlier version and one in the later version lead to the same resource. */
    public boolean isSameTarget(Ref earlier, Ref later) {
        return before.target(earlier).key().equals(after.target(later).key());
    }

    /** Whether two lists of a feature's values, the first from the earlier version, are the same. */
    public boolean areSame(EStructuralFeature feature, List<?> olds, List<?> news) {
        return olds.stream()
                .map(value -> before.key(feature, value))
                .toList()
                .equals(news.stream().map(value -> after.key(feature, value)).toList());
    }

    /** Returns a phrase such as "speed changed from 90 to 120" for a feature whose values differ. */
    public static String describeChange(EStructuralFeature feature, List<?> olds, List<?> news) {
        return SubjectNames.label(feature)
                + (ModelAnnotations.isContainment(feature)
                        ? " changed"
                        : " "
                                + ValuePhrases.change(
                                        ValuePhrases.texts(feature, olds), ValuePhrases.texts(feature, news)));
    }

    /** Adds a phrase, such as "14 cells on Ground". */
    public void say(String phrase) {
        phrases.add(phrase);
    }

    /** Adds a phrase that starts with an object's name, such as "door moved". */
    public void say(EObject subject, String rest) {
        say(SubjectNames.join(SubjectNames.of(subject), rest));
    }

    /** Records that the resource that holds an object, of either version, looks different. Its users will be listed. */
    public void looksDifferent(EObject object) {
        changedLooks.add(resourceOf(object));
    }

    List<String> phrases() {
        return List.copyOf(phrases);
    }

    /** Returns the resources that look different. */
    Set<EObject> changedLooks() {
        Set<EObject> all = new HashSet<>(changedLooks);
        uncertainLooks.stream()
                .filter(resource -> !changedLooks.contains(resource) && isDrawnDifferently(resource))
                .forEach(all::add);
        return all;
    }

    private boolean isDrawnDifferently(EObject resource) {
        Ref document = ((Document) resource.eResource()).ref();
        return !after().index().usagesOf(document).isEmpty()
                && !pairs.earlier(resource)
                        .flatMap(old -> picture(before(), old))
                        .equals(picture(after(), resource));
    }

    private static Optional<Pixels> picture(Project project, EObject resource) {
        return project.types()
                .of(resource.eClass())
                .flatMap(ResourceType::renderer)
                .map(renderer -> renderer.draw(project, resource, 0));
    }

    /** Returns the part that is or holds an object, or else the document's root. */
    static EObject resourceOf(EObject object) {
        return object.eContainer() == null || Ref.isResource(object) ? object : resourceOf(object.eContainer());
    }

    private void compare(EObject old, EObject now) {
        if (old.eClass() == now.eClass()) {
            Describers.of(now).describe(this, old, now);
        }
        if (Kinds.isUnknown(now) && !Node.same(unknownText(old), unknownText(now))) {
            say(now, "changed, in the kind " + Kinds.nameOf(now) + " that is not installed");
        }
        List<EStructuralFeature> lost = new ArrayList<>(Describers.comparedFeatures(old));
        for (EStructuralFeature feature : Describers.comparedFeatures(now)) {
            Optional<EStructuralFeature> was = pairs.earlierFeature(old, feature);
            was.ifPresent(lost::remove);
            int known = phrases.size();
            if (ModelAnnotations.isContainment(feature)) {
                compareEntries(
                        was.map(list -> ComparedProject.children(old, list)).orElse(List.of()), now, feature);
            } else if (was.isPresent()) {
                compareValues(old, was.get(), now, feature);
            } else if (now.eIsSet(feature)) {
                say(now, describeChange(feature, List.of(), ComparedProject.values(now, feature)));
            }
            if (phrases.size() > known) {
                noteLook(now, feature);
            }
        }
        lost.stream().filter(old::eIsSet).forEach(feature -> say(now, "lost its " + SubjectNames.label(feature)));
    }

    /** A change cannot be seen if the describer says so of the feature, or of a list around the object. */
    private void noteLook(EObject object, EStructuralFeature feature) {
        for (EObject inner = object; inner != resourceOf(object); inner = inner.eContainer()) {
            EReference list = inner.eContainmentFeature();
            if (!Describers.of(list).isVisible(list).orElse(true)) {
                return;
            }
        }
        Optional<Boolean> isVisible = Describers.of(feature).isVisible(feature);
        if (isVisible.orElse(true)) {
            (isVisible.isPresent() ? changedLooks : uncertainLooks).add(resourceOf(object));
        }
    }

    private void compareEntries(List<EObject> olds, EObject owner, EStructuralFeature list) {
        List<EObject> news = ComparedProject.children(owner, list);
        List<String> added = names(news, pairs::earlier);
        List<String> removed = names(olds, pairs::later);
        if (!list.isMany() && !added.isEmpty() && !removed.isEmpty()) {
            say(
                    owner,
                    SubjectNames.label(list) + " changed from " + Kinds.nameOf(olds.get(0)) + " to "
                            + Kinds.nameOf(news.get(0)));
            return;
        }
        if (added.size() > MOST_LISTED) {
            say(owner, "has " + added.size() + " new " + SubjectNames.label(list));
        } else {
            added.forEach(name -> say(owner, "has a new " + name));
        }
        if (removed.size() > MOST_LISTED) {
            say(owner, "lost " + removed.size() + " " + SubjectNames.label(list));
        } else {
            removed.forEach(name -> say(owner, "lost " + name));
        }
        compareOrder(olds, owner, list);
    }

    private void compareOrder(List<EObject> olds, EObject owner, EStructuralFeature list) {
        Set<EObject> wereHere = new HashSet<>(olds);
        List<EObject> stayed = new ArrayList<>();
        for (EObject entry : ComparedProject.children(owner, list)) {
            pairs.earlier(entry).ifPresent(old -> {
                if (wereHere.contains(old)) {
                    stayed.add(old);
                } else {
                    say(
                            entry,
                            owner.eContainer() == null
                                    ? "moved to the top level"
                                    : "moved to " + SubjectNames.of(owner));
                }
            });
        }
        boolean isOrdered =
                list.isOrdered() && ModelAnnotations.entryKey((EReference) list).isEmpty();
        if (isOrdered
                && !stayed.equals(
                        olds.stream().filter(Set.copyOf(stayed)::contains).toList())) {
            say(owner, "has its " + SubjectNames.label(list) + " in another order");
        }
    }

    private static List<String> names(List<EObject> entries, Function<EObject, Optional<EObject>> partner) {
        return entries.stream()
                .filter(entry -> partner.apply(entry).isEmpty())
                .map(SubjectNames::withNoun)
                .toList();
    }

    private void compareValues(EObject old, EStructuralFeature was, EObject now, EStructuralFeature feature) {
        List<?> olds = ComparedProject.values(old, was);
        List<?> news = ComparedProject.values(now, feature);
        List<Object> oldKeys =
                olds.stream().map(value -> earlierKey(was, value)).toList();
        List<Object> newKeys =
                news.stream().map(value -> after.key(feature, value)).toList();
        Optional<ModelAnnotations.Role> role = ModelAnnotations.role(feature);
        String label = SubjectNames.label(feature);
        if (role.equals(Optional.of(ModelAnnotations.Role.FILE)) && olds.size() == 1 && news.size() == 1) {
            compareFiles(old, olds.get(0).toString(), now, news.get(0).toString());
        } else if (oldKeys.equals(newKeys)) {
            return;
        } else if (role.equals(Optional.of(ModelAnnotations.Role.RECORD))) {
            say(now, label + " changed");
        } else if (feature.isMany() && !olds.isEmpty() && !news.isEmpty()) {
            List<String> gained = ValuePhrases.texts(feature, without(news, newKeys, oldKeys));
            List<String> dropped = ValuePhrases.texts(was, without(olds, oldKeys, newKeys));
            say(now, label + " " + ValuePhrases.listChange(dropped, gained));
        } else if (olds.size() == 1
                && olds.get(0) instanceof String
                && SubjectNames.keyAttribute(now).equals(Optional.of(feature))) {
            say(now, "renamed from " + olds.get(0));
        } else {
            say(
                    now,
                    label + " "
                            + ValuePhrases.change(ValuePhrases.texts(was, olds), ValuePhrases.texts(feature, news)));
        }
    }

    /** A reference within the document follows its target, which may have been renamed. */
    private Object earlierKey(EStructuralFeature feature, Object value) {
        return value instanceof EObject target && pairs.later(target).isPresent()
                ? after.key(feature, pairs.later(target).get())
                : before.key(feature, value);
    }

    private void compareFiles(EObject old, String oldName, EObject now, String newName) {
        Document oldDocument = (Document) old.eResource();
        Document document = (Document) now.eResource();
        String path = document.sibling(newName);
        FileComparison.describe(before(), oldDocument.sibling(oldName), after(), path)
                .ifPresent(phrase -> say(now, newName + " " + phrase));
        if (!oldName.equals(newName) && oldDocument.path().equals(document.path())) {
            say(now, "uses " + newName + " in place of " + oldName);
        }
    }

    /** Returns the values that are left when one is taken away for each of the other keys. */
    private static List<?> without(List<?> values, List<Object> keys, List<Object> otherKeys) {
        Map<Object, Integer> counts = new HashMap<>();
        otherKeys.forEach(key -> counts.merge(key, 1, Integer::sum));
        List<Object> left = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            if (counts.merge(keys.get(i), -1, Integer::sum) < 0) {
                left.add(values.get(i));
            }
        }
        return left;
    }

    private static Node unknownText(EObject placeholder) {
        Node.Pair text = (Node.Pair) placeholder.eGet(ModelAnnotations.unknownKindText(placeholder.eClass()));
        return Node.mapping(Node.Style.BLOCK, List.of(text));
    }
}
