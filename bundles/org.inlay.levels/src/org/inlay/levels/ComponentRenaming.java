package org.inlay.levels;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.Member;
import org.inlay.levels.model.Variation;
import org.inlay.levels.model.Wave;

/** Renames a component, in the variation that adds it and in all those that override or remove it. */
public final class ComponentRenaming {
    private final Draft draft;
    private final EntityResolver resolver;
    private final Component declaration;
    private final String oldName;
    private final String newName;

    private ComponentRenaming(Project project, Component declaration, String newName) {
        this.draft = project.draft();
        this.resolver = EntityResolver.of(project);
        this.declaration = declaration;
        this.oldName = Kinds.keyOf(declaration);
        this.newName = newName;
    }

    /**
     * Computes the renaming. Nothing else about any entity changes.
     *
     * @param declaration a {@link ResolvedComponent#declaration} in a saved document, of a kind that takes names
     * @param newName such as {@code weapon.left}
     * @throws Refusal if something that has the component already uses the new name
     */
    public static ChangeSet rename(Project project, Component declaration, String newName) {
        ComponentRenaming renaming = new ComponentRenaming(project, declaration, newName);
        for (Ref document : withHeirs(project, Ref.to(EcoreUtil.getRootContainer(declaration)))) {
            for (EObject object : ModelAnnotations.objects(project.get(document))) {
                if (object instanceof Variation variation) {
                    renaming.renameIn(variation, document);
                }
            }
        }
        return renaming.draft.changes("Rename " + renaming.oldName + " to " + newName);
    }

    /** Returns a document, and all that name it directly or through entities. */
    private static Set<Ref> withHeirs(Project project, Ref document) {
        Set<Ref> found = new LinkedHashSet<>();
        Deque<Ref> open = new ArrayDeque<>(List.of(document));
        while (!open.isEmpty()) {
            Ref next = open.remove();
            if (found.add(next) && next.type().equals(Levels.ENTITY)) {
                project.index().usagesOf(next).forEach(usage -> open.add(usage.user()));
            }
        }
        return found;
    }

    private void renameIn(Variation variation, Ref document) {
        List<ResolvedEntity> bases = basesOf(variation);
        boolean inherits = bases.stream().anyMatch(this::hasComponent);
        if (!inherits && declaration.eContainer() != variation) {
            return;
        }
        if (!newName.equalsIgnoreCase(oldName)
                && (mentions(variation, newName)
                        || bases.stream()
                                .anyMatch(base -> base.component(newName).isPresent()))) {
            throw Refusal.of(document + " has a " + newName + " already; choose another name");
        }
        if (!mentions(variation, oldName)) {
            return;
        }
        if (inherits && bases.stream().anyMatch(base -> base.component(oldName).isPresent() && !hasComponent(base))) {
            throw Refusal.of("a wave of " + document + " changes both this " + oldName
                    + " and that of another template; move that change to its members first");
        }
        Variation copy = draft.copyOf(variation, Variation.class);
        if (inherits) {
            copy.getWithout().replaceAll(name -> name.equalsIgnoreCase(oldName) ? newName : name);
        }
        // One that is removed and added afresh is another component, which keeps its name.
        boolean isReplaced = inherits && VariationEdits.removes(variation, oldName);
        if (!isReplaced) {
            VariationEdits.ownComponent(copy, oldName).ifPresent(own -> Kinds.qualify(own, newName));
        }
    }

    /** Returns all that a variation is applied to. For a wave, that includes the templates of its members. */
    private List<ResolvedEntity> basesOf(Variation variation) {
        Stream<Member> members = variation instanceof Wave wave ? wave.getMembers().stream() : Stream.empty();
        return Stream.concat(Stream.of(resolver.inherited(variation)), members.map(resolver::template))
                .toList();
    }

    private boolean hasComponent(ResolvedEntity entity) {
        return entity.component(oldName)
                .filter(component -> component.declaration() == declaration)
                .isPresent();
    }

    private static boolean mentions(Variation variation, String name) {
        return VariationEdits.ownComponent(variation, name).isPresent() || VariationEdits.removes(variation, name);
    }
}
