package org.inlay.sprites.maps;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Kinds;
import org.inlay.core.exchange.Contributions;
import org.inlay.sprites.ObjectKind;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;

/** The contributions to the {@code objectKinds} extension point. */
public final class ObjectKinds {
    private static final Map<String, ObjectKind> INSTALLED =
            Contributions.byKey("org.inlay.sprites.objectKinds", "kind", ObjectKind.class);

    private ObjectKinds() {}

    /** Asks the contribution for a shape's kind. Empty for a built-in shape, a rectangle, or a kind that has none. */
    public static <T> Optional<T> ask(ObjectShape shape, Function<ObjectKind, Optional<T>> question) {
        return Optional.ofNullable(shape)
                .map(Kinds::nameOf)
                .map(INSTALLED::get)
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
