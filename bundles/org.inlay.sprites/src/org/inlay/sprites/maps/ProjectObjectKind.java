package org.inlay.sprites.maps;

import java.util.List;
import org.inlay.core.Project;
import org.inlay.sprites.ObjectKind;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.Property;

/** Stands for every kind of map object that a project declares. Such an object is a rectangle with fields. */
final class ProjectObjectKind implements ObjectKind {
    /** Gives every field that has a value, defaults included, since a game does not know them. */
    @Override
    public List<Property> asProperties(Project project, ObjectShape shape) {
        return new FieldProperties((object, field) -> object.eGet(field) != null).of(shape, "");
    }
}
