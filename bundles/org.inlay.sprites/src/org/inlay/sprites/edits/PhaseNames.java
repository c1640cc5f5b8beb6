package org.inlay.sprites.edits;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.Usages;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;

/** The reasons why a phase must keep its name, or cannot take another. */
public final class PhaseNames {
    private static final int USERS_SHOWN = 3;

    private PhaseNames() {}

    /** Returns why a phase of an animation cannot be renamed at all, if there is a reason. */
    public static Optional<String> whyNotRename(Project project, Ref animation, Phase phase) {
        if (Playback.isDefault(phase)) {
            return Optional.of("the Default phase keeps its name, because it is shown for every phase that is missing");
        }
        List<Ref> users = Usages.all(project, animation).stream()
                .map(Usage::user)
                .distinct()
                .filter(user -> !user.equals(animation))
                .filter(user -> project.resolve(user).stream()
                        .flatMap(root -> ModelAnnotations.objects(root).stream())
                        .anyMatch(object -> dependsOn(object, phase.getName())))
                .toList();
        return users.isEmpty()
                ? Optional.empty()
                : Optional.of("the name " + phase.getName() + " is used by " + Wording.shortList(users, USERS_SHOWN)
                        + ", which would lose the phase");
    }

    /** Returns why a phase cannot take a name, if there is a reason. */
    public static Optional<String> whyNotName(Project project, Phase phase, String name) {
        if (Playback.phase((Animation) phase.eContainer(), name)
                .filter(other -> other != phase)
                .isPresent()) {
            return Optional.of("there is such a phase already");
        }
        return phase.isSetId() && SpriteEngine.of(project).phases().stream().anyMatch(name::equalsIgnoreCase)
                ? Optional.of("the engine has that phase itself, so the game would lose the id " + phase.getId())
                : Optional.empty();
    }

    /**
     * Entities and other documents name a phase in a field called {@code phase}. A recoloured copy matches phases by
     * name, so its own phase would get a new id.
     */
    private static boolean dependsOn(EObject object, String name) {
        if (object instanceof Phase copy) {
            return copy.isSetId() && name.equalsIgnoreCase(copy.getName());
        }
        EStructuralFeature field = object.eClass().getEStructuralFeature("phase");
        return field != null && object.eGet(field) instanceof String named && named.equalsIgnoreCase(name);
    }
}
