package org.inlay.refactoring;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.DerivedId;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Settings;
import org.inlay.core.Usage;
import org.inlay.core.engine.BuildOrigins;
import org.inlay.core.engine.Engine;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.engine.ProjectInit;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.internal.model.ModelReference;
import org.inlay.core.problems.Refusal;

/**
 * The published state that servers and players already have, which decides who keeps an id in a clash. The baseline is
 * another copy of the project, or only the engine's files, which have no names and are compared by content.
 */
public final class IdBaseline {

    private final Optional<Project> copy;
    private final boolean hasNames;
    private final boolean authoritative;

    private IdBaseline(Optional<Project> copy, boolean hasNames, boolean authoritative) {
        this.copy = copy;
        this.hasNames = hasNames;
        this.authoritative = authoritative;
    }

    /** @throws Refusal if the folder is neither a project nor an engine's Data folder that can be read */
    public static IdBaseline in(Folder folder) {
        if (ProjectInit.canAdopt(folder)) {
            return new IdBaseline(Optional.of(ProjectInit.readEngineFiles(folder, Engine.detect(folder))), false, true);
        }
        if (!folder.exists(Settings.FILE)) {
            throw Refusal.badInput(folder.root() + " is neither a project nor an engine's Data folder");
        }
        return new IdBaseline(Optional.of(Project.open(folder, ResourceTypes.installed())), true, true);
    }

    /**
     * Returns the last local build, for when the user names no baseline. The baseline is empty if that cannot be read.
     */
    public static IdBaseline lastBuildOf(Project project) {
        try {
            return new IdBaseline(
                    Optional.of(ProjectInit.readEngineFiles(
                            EngineBuild.lastOutput(project), project.settings().engine())),
                    false,
                    false);
        } catch (Refusal none) {
            return new IdBaseline(Optional.empty(), false, false);
        }
    }

    /**
     * Whether the user named this baseline. The last build may be older than the documents, so what it lacks proves
     * nothing.
     */
    boolean isAuthoritative() {
        return authoritative;
    }

    /** Whether the baseline has what only documents hold, such as the names of parts. */
    boolean hasNames() {
        return hasNames;
    }

    /** Whether the baseline would contain a published resource of the type. */
    boolean coversType(ResourceType type) {
        return copy.filter(project -> hasNames || project.target().loads(type)).isPresent();
    }

    Optional<EObject> named(Ref ref) {
        return copy.filter(project -> hasNames).flatMap(project -> project.resolve(ref));
    }

    /** Returns the published resource with an id, or empty if the id is unused or retired in the baseline. */
    Optional<EObject> byId(Ref ref) {
        return copy.flatMap(project -> project.resolve(ref)).filter(resource -> !isPlaceholder(resource));
    }

    /**
     * Returns the published derived id with this value. Only a copy of the project can tell derived ids from own ids.
     */
    Optional<DerivedId> derivedId(Ref byId) {
        return copy.stream()
                .flatMap(project -> project.types().find(byId.type()).stream()
                        .flatMap(type -> project.index().derivedIds(type).stream()))
                .filter(derived -> derived.id() == byId.id().getAsInt())
                .findFirst();
    }

    boolean has(Ref byId) {
        return byId(byId).isPresent() || derivedId(byId).isPresent();
    }

    /**
     * Whether an object of the engine's files only fills a gap in the ids: it has references, and none leads to any
     * art.
     */
    boolean isPlaceholder(EObject object) {
        return !hasNames && showsNothing(object, new HashSet<>());
    }

    private boolean showsNothing(EObject object, Set<EObject> seen) {
        List<ModelReference> references = ModelReference.within(object);
        return !references.isEmpty()
                && references.stream()
                        .flatMap(reference -> copy.orElseThrow().resolve(reference.target()).stream())
                        .allMatch(target -> !seen.add(target) || showsNothing(target, seen));
    }

    /** Returns the holders of an id that the engine's record with that id may have been built from. */
    List<EObject> originsOf(EObject record, List<EObject> holders) {
        return copy.orElseThrow().target() instanceof BuildOrigins engine ? engine.originsOf(record, holders) : holders;
    }

    /** The published documents that refer into the document of a published object. */
    List<EObject> usersOf(EObject object) {
        Document document = (Document) object.eResource();
        return document.project().index().usagesOf(document.ref()).stream()
                .map(Usage::user)
                .distinct()
                .flatMap(user -> document.project().resolve(user).stream())
                .toList();
    }

    /** Returns the published resource that has the same engine id as a resource of the project. */
    Optional<EObject> withIdOf(EObject resource) {
        return ModelAnnotations.value(resource, Role.ID)
                .flatMap(id -> byId(Ref.byId(Ref.to(resource).type(), (Integer) id)));
    }

    /** Returns the candidate that corresponds to a published object, matched by name or else by content. */
    Optional<EObject> match(List<EObject> rivals, EObject original) {
        Optional<EObject> namesake = rivals.stream()
                .filter(rival -> hasNames
                        && rival.eContainer() == null
                        && Ref.to(rival).key().equals(Ref.to(original).key()))
                .findFirst();
        return namesake.or(() -> ResourceSimilarity.closest(rivals, original));
    }
}
