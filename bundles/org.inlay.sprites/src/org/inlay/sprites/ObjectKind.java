package org.inlay.sprites;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;

/**
 * Says how a kind of map object that another bundle contributes looks, and what it blocks. Registered with the
 * {@code objectKinds} extension point. The kind itself is a subclass of {@link ObjectShape}.
 */
@SuppressWarnings("unused") // the parameters of the defaults
public interface ObjectKind {

    /** What an object shows. */
    sealed interface Appearance {
        /** Returns the frames that it plays, or empty if it stands still. */
        Optional<PhaseTimeline> timeline(Playback playback);
    }

    /** An animation that an object plays, with its frames' pivot at an offset from the object's place. */
    record Animated(Animation animation, String phase, Facing facing, Position offset) implements Appearance {
        @Override
        public Optional<PhaseTimeline> timeline(Playback playback) {
            return playback.timeline(animation, phase, facing);
        }
    }

    /** The picture of a resource, with its top left corner at an offset from the object's place. */
    record Still(Ref source, Pixels pixels, Position corner) implements Appearance {
        @Override
        public Optional<PhaseTimeline> timeline(Playback playback) {
            return Optional.empty();
        }
    }

    /** Returns what the object shows. Exports for engines use this too. */
    default Optional<Appearance> appearance(Project project, ObjectShape shape) {
        return Optional.empty();
    }

    /** Returns the box that stops characters, from the object's place. */
    default Optional<PixelArea> solidBox(Project project, ObjectShape shape) {
        return Optional.empty();
    }

    /** Returns a new shape for a resource that is dropped on a map, if this kind places such resources. */
    default Optional<ObjectShape> shapeFor(EObject dropped) {
        return Optional.empty();
    }

    /** Returns the object's own values as properties, for formats that have no such kind. */
    default List<Property> asProperties(Project project, ObjectShape shape) {
        return List.of();
    }

    default void check(ObjectShape shape, Findings findings) {
        // Many kinds need no more than their metamodel's checks.
    }
}
