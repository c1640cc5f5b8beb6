package org.inlay.sprites.maps;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.exchange.Contributions;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.sprites.ObjectKind;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;

/** The contributions to the {@code objectKinds} extension point. */
public final class ObjectKinds {
    private static final Map<String, ObjectKind> INSTALLED =
            Contributions.byKey("org.inlay.sprites.objectKinds", "kind", ObjectKind.class);

    private static final ObjectKind OF_PROJECT = new ProjectObjectKind();

    private ObjectKinds() {}

    /** Returns the kinds that a project's own metamodels declare. */
    public static List<EClass> declaredIn(Project project) {
        return project.types().kindsOf(SpritesPackage.Literals.OBJECT_SHAPE).stream()
                .filter(ModelAnnotations::isFromProject)
                .toList();
    }

    /** Whether an object with this shape is a rectangle: one with no shape, or of one of the project's own kinds. */
    public static boolean isRectangle(ObjectShape shape) {
        return shape == null || ModelAnnotations.isFromProject(shape.eClass());
    }

    /** Asks the contribution for a shape's kind. Empty for a built-in shape, a rectangle, or a kind that has none. */
    public static <T> Optional<T> ask(ObjectShape shape, Function<ObjectKind, Optional<T>> question) {
        return Optional.ofNullable(shape)
                .map(found -> isRectangle(found) ? OF_PROJECT : INSTALLED.get(Kinds.nameOf(found)))
                .flatMap(kind -> Contributions.call(kind, () -> question.apply(kind)));
    }

    /** Returns the shape that places a resource: a contributed kind, or a picture of a sprite or an animation. */
    public static Optional<ObjectShape> shapeFor(EObject resource) {
        if (resource instanceof Sprite || resource instanceof Animation) {
            PictureShape picture = SpritesFactory.eINSTANCE.createPictureShape();
            picture.setArt(resource);
            return Optional.of(picture);
        }
        return INSTALLED.values().stream()
                .flatMap(kind -> Contributions.call(kind, () -> kind.shapeFor(resource)).stream())
                .findFirst();
    }
}
