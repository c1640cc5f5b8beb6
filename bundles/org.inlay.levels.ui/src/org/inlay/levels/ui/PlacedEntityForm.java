package org.inlay.levels.ui;

import java.util.Optional;
import java.util.function.Consumer;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.PlacedEntity;
import org.inlay.levels.model.Variation;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.ui.map.ObjectKindForm;
import org.inlay.ui.form.SidePanel;

/** The map editor's form for a placed entity: its template, and its components. */
public final class PlacedEntityForm implements ObjectKindForm {
    private record PlacedInput(Variation placed) implements ComponentsForm.Input {
        @Override
        public Optional<Variation> variation() {
            return Optional.of(placed);
        }

        @Override
        public Optional<Entity> template() {
            return EntityResolver.templateOf(placed);
        }

        @Override
        public void change(Consumer<Variation> change) {
            change.accept(placed);
        }
    }

    @Override
    public Object layoutKey(SidePanel panel, ObjectShape shape) {
        return components(panel, shape).layoutKey();
    }

    @Override
    public void create(SidePanel panel, ObjectShape shape) {
        panel.row(shape, LevelsPackage.Literals.VARIATION__TEMPLATE);
        components(panel, shape).create();
    }

    private static ComponentsForm components(SidePanel panel, ObjectShape shape) {
        return new ComponentsForm(panel, new PlacedInput((PlacedEntity) shape));
    }
}
