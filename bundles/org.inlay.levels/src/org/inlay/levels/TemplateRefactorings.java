package org.inlay.levels;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Member;
import org.inlay.levels.model.Variation;
import org.inlay.levels.model.Wave;

/**
 * Refactorings that move components and fields between entities and their templates. The resolved components of those
 * entities stay the same.
 */
public final class TemplateRefactorings {
    private TemplateRefactorings() {}

    /** Creates an entity that inherits everything from a template. */
    public static ChangeSet derive(Project project, Ref template, String name) {
        Entity entity = LevelsFactory.eINSTANCE.createEntity();
        entity.setTemplate((Entity) project.reference(template));
        Draft draft = project.draft();
        return draft.changes("Derive " + draft.create(project.types().get(Levels.ENTITY), name, entity));
    }

    /**
     * Moves one field up to the {@link EntityResolver#parentOf parent}, or the whole component if no field is given or
     * the parent lacks the component.
     *
     * @param variation must belong to a saved document
     * @param name the component's, such as {@code health} or {@code weapon.left}
     */
    public static ChangeSet pushUp(
            Project project, Variation variation, String name, Optional<EStructuralFeature> field) {
        Variation target = EntityResolver.parentOf(variation)
                .flatMap(Levels::resolved)
                .orElseThrow(() -> Refusal.of("there is no template to push it up to"));
        ResolvedEntity inherited = EntityResolver.of(project).inherited(variation);
        Component own = VariationEdits.ownComponent(variation, name)
                .orElseThrow(() -> Refusal.of("the " + name + " is inherited as it is"));
        if (!inherited.isComplete() || Kinds.isUnknown(own)) {
            throw Refusal.of(
                    "nothing can be pushed up while a template or the kind is missing, or the templates form a cycle");
        }
        whyNotPush(variation, name).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
        Draft draft = project.draft();
        Variation child = draft.copyOf(variation, Variation.class);
        Variation parent =
                target instanceof Wave ? (Wave) child.eContainer() : draft.edit(Ref.to(target), Entity.class);
        boolean isNew = inherited.component(name).isEmpty();
        if (isNew) {
            requireNotRemoved(project, target, name);
            VariationEdits.add(
                    parent,
                    own.eClass(),
                    Kinds.keyOf(own),
                    EntityResolver.of(project).inherited(target));
        }
        for (EStructuralFeature moved :
                field.filter(one -> !isNew).map(List::of).orElse(VariationEdits.fieldsThatAreSet(own))) {
            if (own.eIsSet(moved)) {
                VariationEdits.set(parent, own.eClass(), Kinds.keyOf(own), moved, VariationEdits.copyValue(own, moved));
                VariationEdits.revert(child, name, moved);
            }
        }
        VariationEdits.ownComponent(child, name)
                .filter(left -> VariationEdits.fieldsThatAreSet(left).isEmpty())
                .ifPresent(EcoreUtil::remove);
        if (child instanceof Member member) {
            Waves.removeIfUnchanged(member);
        }
        return draft.changes("Push " + name + " up to " + (target instanceof Wave ? "the wave" : Ref.to(target)));
    }

    /** Returns why a push would change what the variation itself, or one of its members, resolves to. */
    private static Optional<String> whyNotPush(Variation variation, String name) {
        if (VariationEdits.removes(variation, name)) {
            return Optional.of(
                    "this " + name + " takes the place of the template's; change that in the template itself");
        }
        if (variation instanceof Wave wave
                && wave.getMembers().stream().anyMatch(member -> member.getTemplate() != null)) {
            return Optional.of(
                    "a member has a template of its own, and would lose this; change the templates themselves");
        }
        return variation.getTemplate() != null
                        && variation.eContainer() instanceof Wave wave
                        && (VariationEdits.removes(wave, name)
                                || VariationEdits.ownComponent(wave, name).isPresent())
                ? Optional.of("the wave changes the " + name + " too, and would hide this; change the template itself")
                : Optional.empty();
    }

    /** Restoring a component that the parent removes would bring back values that the pushed one does not have. */
    private static void requireNotRemoved(Project project, Variation parent, String name) {
        if (EntityResolver.of(project).inherited(parent).component(name).isPresent()) {
            throw Refusal.of("the " + name + " is removed there by \"without\"; restore it first");
        }
    }

    /** Returns why no common template can be extracted from some entities, or empty if one can. */
    public static Optional<String> whyNotExtract(List<Entity> entities) {
        if (entities.stream()
                        .map(entity -> Optional.ofNullable(entity.getTemplate()).map(Ref::to))
                        .distinct()
                        .count()
                > 1) {
            return Optional.of(
                    "they have different templates, and would lose them; choose entities of one template, or of none");
        }
        return entities.size() < 2 ? Optional.of("choose two entities or more") : Optional.empty();
    }

    /**
     * Creates a template from all that some entities have in common, and inserts it between them and their old
     * template.
     */
    public static ChangeSet extract(Project project, List<Ref> refs, String name) {
        List<Entity> saved = refs.stream()
                .distinct()
                .map(project::get)
                .map(Entity.class::cast)
                .toList();
        whyNotExtract(saved).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
        Draft draft = project.draft();
        List<Entity> entities = saved.stream()
                .map(entity -> draft.edit(Ref.to(entity), Entity.class))
                .toList();
        Entity template = LevelsFactory.eINSTANCE.createEntity();
        template.setTemplate(saved.get(0).getTemplate());
        for (String kind : List.copyOf(entities.get(0).getWithout())) {
            if (entities.stream().allMatch(entity -> VariationEdits.removes(entity, kind))) {
                template.getWithout().add(kind);
                entities.forEach(entity -> entity.getWithout().removeIf(kind::equalsIgnoreCase));
            }
        }
        VariationEdits.ownComponents(entities.get(0))
                .forEach(first -> moveCommonFields(first.eClass(), Kinds.keyOf(first), entities, template));
        if (template.eContents().isEmpty() && template.getWithout().isEmpty()) {
            throw Refusal.of(Wording.shortList(refs, 3) + " have nothing in common to make a template of");
        }
        Ref made = draft.create(project.types().get(Levels.ENTITY), name, template);
        entities.forEach(entity -> entity.setTemplate((Entity) project.reference(made)));
        return draft.changes("Extract " + made);
    }

    /** Moves to the template those fields of one component that are equal in all the entities. */
    private static void moveCommonFields(EClass kind, String name, List<Entity> entities, Entity template) {
        List<Component> all = entities.stream()
                .filter(entity -> !VariationEdits.removes(entity, name)
                        && VariationEdits.ownComponents(entity).stream()
                                        .filter(own -> Kinds.keyOf(own).equalsIgnoreCase(name))
                                        .count()
                                == 1)
                .flatMap(entity -> VariationEdits.ownComponent(entity, name).stream())
                .toList();
        if (all.size() < entities.size()
                || Kinds.isUnknown(all.get(0))
                || all.stream().map(EObject::eContainmentFeature).distinct().count() > 1) {
            return;
        }
        List<EStructuralFeature> common = VariationEdits.fieldsThatAreSet(all.get(0)).stream()
                .filter(field -> all.stream()
                        .allMatch(component -> component.eIsSet(field)
                                && EcoreUtil.equals(withOnlyField(component, field), withOnlyField(all.get(0), field))))
                .toList();
        if (all.get(0).eContainmentFeature() == LevelsPackage.Literals.VARIATION__COMPONENTS) {
            // Weapons that fire different things stay where they are, since the template's would fire nothing.
            if (kind == LevelsPackage.Literals.WEAPON
                    && !common.contains(LevelsPackage.Literals.WEAPON__BULLET)
                    && !common.contains(LevelsPackage.Literals.WEAPON__BEAM_LENGTH)) {
                return;
            }
            template.getComponents().add((Component) Kinds.create(kind, name));
            all.forEach(component ->
                    ((Entity) component.eContainer()).getOverrides().add(component));
        }
        for (EStructuralFeature field : common) {
            VariationEdits.set(template, kind, name, field, VariationEdits.copyValue(all.get(0), field));
            all.forEach(component -> component.eUnset(field));
        }
        all.stream()
                .filter(component -> VariationEdits.fieldsThatAreSet(component).isEmpty())
                .forEach(EcoreUtil::remove);
    }

    /** Copies one field into an otherwise empty component, so that EMF can compare values of any type. */
    private static EObject withOnlyField(Component component, EStructuralFeature field) {
        EObject single = EcoreUtil.create(component.eClass());
        single.eSet(field, VariationEdits.copyValue(component, field));
        return single;
    }
}
