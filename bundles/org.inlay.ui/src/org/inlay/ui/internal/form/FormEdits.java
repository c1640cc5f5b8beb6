package org.inlay.ui.internal.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.DefaultInstances;
import org.inlay.core.Draft;
import org.inlay.core.LocalReferences;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.Operations;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.form.KindPicker;
import org.inlay.ui.internal.refactoring.Refactorings;

/** The changes that a form makes to any model. Each is refused if the document could not be saved afterwards. */
final class FormEdits {
    private final DocumentSession session;
    private final Consumer<EObject> selector;

    /** @param selector called with each object that was added or moved */
    FormEdits(DocumentSession session, Consumer<EObject> selector) {
        this.session = session;
        this.selector = selector;
    }

    static boolean isInList(EObject object) {
        return object.eContainmentFeature() != null
                && object.eContainmentFeature().isMany();
    }

    /** Returns the value at a position, or empty if it is not set. */
    static Optional<Object> valueAt(EObject owner, EStructuralFeature feature, int position) {
        List<?> values = ModelAnnotations.values(owner, feature);
        return position >= values.size() || feature.isUnsettable() && !owner.eIsSet(feature)
                ? Optional.empty()
                : Optional.ofNullable(values.get(position));
    }

    /** Replaces a value or appends one to a list. An empty value removes the one at the position. */
    void put(EObject owner, EStructuralFeature feature, int position, Optional<Object> value) {
        if (!feature.isMany()) {
            requireUniqueKey(owner, feature, value);
            session.editIfValid("Set " + ModelLabels.of(feature), () -> {
                if (isKey(owner, feature)) {
                    SiblingKeys.redirect(owner, value.orElseThrow());
                }
                value.ifPresentOrElse(found -> owner.eSet(feature, found), () -> owner.eUnset(feature));
            });
            return;
        }
        List<Object> values = new ArrayList<>(ModelAnnotations.values(owner, feature));
        if (position < values.size()) {
            values.remove(position);
        }
        value.ifPresent(found -> values.add(position, found));
        replace("Set " + ModelLabels.of(feature), owner, feature, values);
    }

    /** Asks the user for a reference's target, and sets it. */
    void choose(EObject owner, EReference feature, int position) {
        ValueField.choose(session.openProject(), owner, feature)
                .ifPresent(target -> put(owner, feature, position, Optional.of(target)));
    }

    /** Adds an entry at the end of a list, or the one object of a single containment. */
    void add(EObject owner, EStructuralFeature feature) {
        int end = feature.isMany() ? ModelAnnotations.values(owner, feature).size() : 0;
        if (feature instanceof EAttribute attribute) {
            put(
                    owner,
                    feature,
                    end,
                    Optional.of(DefaultInstances.unusedValue(attribute, ModelAnnotations.values(owner, feature))));
        } else if (((EReference) feature).isContainment()) {
            addChild(owner, (EReference) feature, end);
        } else {
            choose(owner, (EReference) feature, end);
        }
    }

    void addAfter(EObject sibling) {
        addChild(
                sibling.eContainer(),
                sibling.eContainmentFeature(),
                ModelAnnotations.values(sibling.eContainer(), sibling.eContainmentFeature())
                                .indexOf(sibling)
                        + 1);
    }

    void remove(EObject object) {
        if (session.project().types().of(object.eClass()).isPresent()) {
            Refactorings.delete(session.openProject(), List.of(Ref.to(object)));
        } else {
            EReference containment = object.eContainmentFeature();
            if (containment.isRequired()
                    && ModelAnnotations.values(object.eContainer(), containment).size() == 1) {
                throw Refusal.of(containment.getName() + " is required, and cannot be empty");
            }
            session.editIfValid("Remove " + ModelLabels.of(object.eClass()), () -> {
                SiblingKeys.redirect(object, null);
                LocalReferences.remove(session.project().types(), List.of(object));
            });
        }
    }

    void shift(EObject object, int direction) {
        shift(
                object.eContainer(),
                object.eContainmentFeature(),
                ModelAnnotations.values(object.eContainer(), object.eContainmentFeature())
                        .indexOf(object),
                direction);
        selector.accept(object);
    }

    void shift(EObject owner, EStructuralFeature feature, int position, int direction) {
        session.editIfValid(
                "Move " + ModelLabels.of(feature),
                () -> ((EList<?>) owner.eGet(feature, false)).move(position + direction, position));
    }

    private void addChild(EObject owner, EReference feature, int position) {
        Project project = session.project();
        if (project.types().of(feature.getEReferenceType()).isPresent()) {
            addPart(owner, feature);
            return;
        }
        List<Object> values = new ArrayList<>(feature.isMany() ? ModelAnnotations.values(owner, feature) : List.of());
        EClass declared = feature.getEReferenceType();
        Optional<EClass> kind = declared.isAbstract()
                ? KindPicker.pick(
                        "Add " + ModelLabels.of(declared),
                        project.types().kindsOf(declared).stream()
                                .filter(found -> !ModelAnnotations.isByKind(feature)
                                        || values.stream().noneMatch(other -> ((EObject) other).eClass() == found))
                                .toList())
                : Optional.of(declared);
        if (kind.isEmpty()) {
            return;
        }
        EObject child =
                DefaultInstances.of(project, kind.get(), session.document().ref());
        ModelAnnotations.keyOf(feature)
                .ifPresent(key -> child.eSet(
                        key,
                        DefaultInstances.unusedValue(
                                key,
                                values.stream()
                                        .map(other -> ((EObject) other).eGet(key))
                                        .toList())));
        ModelAnnotations.attribute(child.eClass(), Role.LOCAL_ID)
                .ifPresent(id -> child.eSet(
                        id,
                        nextNumber(
                                session.document().root(),
                                Role.LOCAL_ID,
                                project.snapshot()
                                        .idLimits()
                                        .givenOut(session.document().root(), id))));
        values.add(position, child);
        session.editIfValid("Add " + ModelLabels.of(child.eClass()), () -> {
            owner.eSet(feature, feature.isMany() ? values : child);
            DefaultInstances.complete(project, child, session.document().ref());
        });
        selector.accept(child);
    }

    /** Adds a part. Other documents can refer to parts, so this is an operation on the saved files. */
    private void addPart(EObject owner, EReference feature) {
        if (Operations.save(session.openProject(), session.document())) {
            Operations.run(session.openProject(), project -> {
                Draft draft = project.draft();
                EObject holder = draft.copyOf(owner, EObject.class);
                EObject root = EcoreUtil.getRootContainer(holder);
                ResourceType type =
                        project.types().of(feature.getEReferenceType()).orElseThrow();
                EObject part = DefaultInstances.of(
                        project, type.eClass(), session.document().ref());
                ModelAnnotations.attribute(type.eClass(), Role.NUMBER)
                        .ifPresent(number -> part.eSet(number, nextNumber(root, Role.NUMBER, (Integer)
                                ModelAnnotations.value(root, Role.NEXT_NUMBER).orElse(0))));
                draft.giveId(part);
                holder.eSet(
                        feature,
                        feature.isMany()
                                ? Stream.concat(ModelAnnotations.values(holder, feature).stream(), Stream.of(part))
                                        .toList()
                                : part);
                DefaultInstances.complete(project, part, session.document().ref());
                return draft.changes("Add " + type.label());
            });
        }
    }

    /** Replaces a feature's values. Refuses duplicates, which EMF would drop silently. */
    private void replace(String label, EObject owner, EStructuralFeature feature, List<Object> values) {
        Stream<?> identities = values.stream()
                .map(value -> value instanceof EObject target && Ref.isResource(target) ? Ref.to(target) : value);
        if ((feature.isUnique() || feature instanceof EReference)
                && identities.distinct().count() < values.size()) {
            throw Refusal.of("the list holds that already");
        }
        session.editIfValid(label, () -> owner.eSet(feature, feature.isMany() ? values : values.get(0)));
    }

    private static int nextNumber(EObject root, Role role, int least) {
        return ModelAnnotations.objects(root).stream()
                .flatMap(object -> ModelAnnotations.value(object, role).stream())
                .mapToInt(value -> (Integer) value + 1)
                .reduce(least, Math::max);
    }

    private static void requireUniqueKey(EObject entry, EStructuralFeature feature, Optional<Object> value) {
        if (isKey(entry, feature)) {
            boolean isOwn = value.map(key -> Names.key(key.toString()))
                    .filter(key -> ModelAnnotations.values(entry.eContainer(), entry.eContainmentFeature()).stream()
                            .noneMatch(other -> other != entry
                                    && key.equals(Names.key(String.valueOf(((EObject) other).eGet(feature))))))
                    .isPresent();
            if (!isOwn) {
                throw Refusal.of("each entry needs a " + feature.getName() + " of its own");
            }
        }
    }

    private static boolean isKey(EObject entry, EStructuralFeature feature) {
        return isInList(entry)
                && ModelAnnotations.keyOf(entry.eContainmentFeature()).equals(Optional.of(feature));
    }
}
