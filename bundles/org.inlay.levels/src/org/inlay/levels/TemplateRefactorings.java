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
     * Moves one field up to the template, or the whole component if no field is given or the template lacks the
     * component.
     *
     * @param variation must belong to a saved document
     */
    public static ChangeSet pushUp(
            Project project, Variation variation, String kind, Optional<EStructuralFeature> field) {
        Entity template = EntityResolver.templateOf(variation)
                .flatMap(Levels::resolved)
                .orElseThrow(() -> Refusal.of("there is no template to push it up to"));
        ResolvedEntity inherited = EntityResolver.of(project).inherited(variation);
        Component own = VariationEdits.ownComponent(variation, kind)
                .orElseThrow(() -> Refusal.of("the " + kind + " is inherited as it is"));
        if (!inherited.isComplete() || Kinds.isUnknown(own)) {
            throw Refusal.of(
                    "nothing can be pushed up while a template or the kind is missing, or the templates form a cycle");
        }
        if (variation.getWithout().stream().anyMatch(kind::equalsIgnoreCase)) {
            throw Refusal.of("this " + kind + " takes the place of the template's; change that in the template itself");
        }
        Draft draft = project.draft();
        Variation child = draft.copyOf(variation, Variation.class);
        Entity parent = draft.edit(Ref.to(template), Entity.class);
        boolean isNew = inherited.component(kind).isEmpty();
        if (isNew) {
            VariationEdits.add(parent, own.eClass(), EntityResolver.of(project).inherited(template));
        }
        for (EStructuralFeature moved :
                field.filter(one -> !isNew).map(List::of).orElse(VariationEdits.fieldsThatAreSet(own))) {
            if (own.eIsSet(moved)) {
                VariationEdits.set(parent, own.eClass(), moved, VariationEdits.copyValue(own, moved));
                VariationEdits.revert(child, own.eClass(), moved);
            }
        }
        VariationEdits.ownComponent(child, kind)
                .filter(left -> VariationEdits.fieldsThatAreSet(left).isEmpty())
                .ifPresent(EcoreUtil::remove);
        if (child instanceof Member member) {
            Waves.removeIfUnchanged(member);
        }
        return draft.changes("Push " + kind + " up to " + Ref.to(template));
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
            if (entities.stream()
                    .allMatch(entity -> entity.getWithout().stream().anyMatch(kind::equalsIgnoreCase))) {
                template.getWithout().add(kind);
                entities.forEach(entity -> entity.getWithout().removeIf(kind::equalsIgnoreCase));
            }
        }
        List.copyOf(entities.get(0).eContents()).stream()
                .map(EObject::eClass)
                .distinct()
                .forEach(kind -> moveCommonFields(kind, entities, template));
        if (template.eContents().isEmpty() && template.getWithout().isEmpty()) {
            throw Refusal.of(Wording.shortList(refs, 3) + " have nothing in common to make a template of");
        }
        Ref made = draft.create(project.types().get(Levels.ENTITY), name, template);
        entities.forEach(entity -> entity.setTemplate((Entity) project.reference(made)));
        return draft.changes("Extract " + made);
    }

    /** Moves to the template those fields of one kind of component that are equal in all the entities. */
    private static void moveCommonFields(EClass kind, List<Entity> entities, Entity template) {
        String name = Kinds.name(kind);
        List<Component> all = entities.stream()
                .filter(entity -> entity.getWithout().stream().noneMatch(name::equalsIgnoreCase)
                        && entity.eContents().stream().filter(kind::isInstance).count() == 1)
                .flatMap(entity -> VariationEdits.ownComponent(entity, name).stream())
                .toList();
        if (all.size() < entities.size()
                || all.stream().map(EObject::eContainmentFeature).distinct().count() > 1) {
            return;
        }
        if (all.get(0).eContainmentFeature() == LevelsPackage.Literals.VARIATION__COMPONENTS) {
            template.getComponents().add((Component) EcoreUtil.create(kind));
            all.forEach(component ->
                    ((Entity) component.eContainer()).getOverrides().add(component));
        }
        for (EStructuralFeature field : VariationEdits.fieldsThatAreSet(all.get(0))) {
            if (all.stream()
                    .allMatch(component -> component.eIsSet(field)
                            && EcoreUtil.equals(withOnlyField(component, field), withOnlyField(all.get(0), field)))) {
                VariationEdits.set(template, kind, field, VariationEdits.copyValue(all.get(0), field));
                all.forEach(component -> component.eUnset(field));
            }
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
