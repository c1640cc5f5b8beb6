package org.inlay.merge.model;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;

/**
 * Adds to the merge of a type what its metamodel does not say. It is registered with the extension point {@code
 * org.inlay.merge.rules}, and must keep no state. The three models are private to the merge, and rules work by editing
 * them: a value that they have made equal on both sides is taken as it is.
 */
public interface MergeRules {
    /** What rules can see of a merge. */
    interface Context {
        Project project();

        ThreeWay<EObject> roots();

        /** Returns the versions of an object of any of the three models. One that does not exist is null. */
        ThreeWay<EObject> versionsOf(EObject object);

        Decisions decisions();

        /** Returns the merged file of the document's image, if the caller has given it. */
        Optional<byte[]> image();
    }

    boolean appliesTo(EClass root);

    /** Returns what identifies an object among those of its class in the whole document, wherever it moves. */
    default Optional<String> identityOf(@SuppressWarnings("unused") EObject object) {
        return Optional.empty();
    }

    /** Returns the size of the cells into which a document cuts its image. */
    default Optional<ImageFiles.Extent> cellSize(
            @SuppressWarnings("unused") Project project, @SuppressWarnings("unused") EObject root) {
        return Optional.empty();
    }

    /**
     * Called before a whole project is merged, if both sides have changed the document. Where each side has given a new
     * object the same {@link #identityOf identity} and they are not to become one, it gives the unpublished one
     * another.
     *
     * @param unpublished the only model that may be changed
     * @return what was changed, in words
     */
    @SuppressWarnings("unused")
    default List<String> separate(
            EObject base, EObject published, EObject unpublished, BiPredicate<EObject, EObject> areAlike) {
        return List.of();
    }

    /**
     * Returns the side that takes every disputed cell of a resource's image, if there is nothing to ask. That is so
     * where the other side's image was made by Inlay, and can be made again. It is asked of all rules, whatever the
     * resource's own type.
     */
    @SuppressWarnings("unused")
    default Optional<Side> sideForImage(ThreeWay<Project> sides, Ref ref) {
        return Optional.empty();
    }

    /**
     * Returns the side whose whole image a resource takes, if a document of this type has made that image on both sides
     * and nothing is lost by that. It is asked of all rules, whatever the resource's own type.
     */
    @SuppressWarnings("unused")
    default Optional<Side> sideForMadeImage(ThreeWay<Project> sides, Ref ref) {
        return Optional.empty();
    }

    /**
     * Called first, if whole projects are merged. It makes the two sides agree on what each has derived from another
     * resource, and on the record of that, so that only the source can raise a conflict.
     *
     * @param sides the projects, in which the resource's references can be followed. They must not be changed.
     * @param images gives an image file as it has been merged, by its path
     */
    @SuppressWarnings("unused")
    default void agreeOnDerived(
            ThreeWay<EObject> roots, ThreeWay<Project> sides, Ref ref, Function<String, Optional<byte[]>> images) {
        // Most types derive nothing.
    }

    /**
     * Called before the files of whole projects are merged. It brings the versions into agreement on the names and
     * numbers that a plug-in's section of the settings declares. It is asked of all rules.
     *
     * @param published the side whose numbers must stay
     * @param mended receives what was changed, in words
     */
    @SuppressWarnings("unused")
    default ThreeWay<Project> agreeOnSettings(ThreeWay<Project> sides, Side published, Consumer<String> mended) {
        return sides;
    }

    /** Called before the objects of the three models are matched. */
    default void beforeMatching(@SuppressWarnings("unused") ThreeWay<EObject> roots) {
        // Most types are matched as they are.
    }

    /**
     * Called when the objects have been matched. It may change their attributes, but must not add or remove objects.
     */
    void beforeMerging(Context context);

    /** Called before the merged model is written. */
    default void afterMerging(
            @SuppressWarnings("unused") ThreeWay<EObject> roots, @SuppressWarnings("unused") EObject merged) {
        // Most merged models are complete.
    }
}
