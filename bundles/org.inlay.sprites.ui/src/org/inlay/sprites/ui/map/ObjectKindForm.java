package org.inlay.sprites.ui.map;

import org.inlay.sprites.model.ObjectShape;
import org.inlay.ui.form.SidePanel;

/**
 * The form for a kind of map object that another bundle contributes. Registered with the {@code objectForms} extension
 * point. A kind without one gets a row for each of its features.
 */
public interface ObjectKindForm {
    /** Returns a key that changes whenever the form needs different rows. */
    Object layoutKey(SidePanel panel, ObjectShape shape);

    void create(SidePanel panel, ObjectShape shape);
}
