package org.inlay.bake.ui;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Scale;
import org.inlay.bake.model.BakePackage.Literals;
import org.inlay.bake.render.Lighting;

/** The fields for a recipe's light. A drag shows at once, and changes the recipe when it ends. */
final class LightFields {
    private static final int BALL_HEIGHT = 148;
    private static final int PERCENT = 100;

    private final RecipeEdits edits;
    private final Consumer<Optional<Lighting>> draggedLight;
    private final LightBall ball;
    private final Scale strength;
    private boolean isSliding;

    LightFields(RecipePage page, Consumer<Optional<Lighting>> draggedLight) {
        this.edits = page.edits();
        this.draggedLight = draggedLight;
        ball = new LightBall(page.grid(), draggedLight, this::move);
        RecipePage.filling().span(RecipePage.COLUMNS, 1).hint(1, BALL_HEIGHT).applyTo(ball);
        page.text("Azimuth", Literals.LIGHT_SETTINGS__AZIMUTH);
        page.text("Elevation", Literals.LIGHT_SETTINGS__ELEVATION);
        page.label("Strength", Literals.LIGHT_SETTINGS__STRENGTH);
        strength = new Scale(page.grid(), SWT.HORIZONTAL);
        strength.setMaximum(2 * PERCENT);
        strength.setIncrement(5);
        RecipePage.filling().applyTo(strength);
        strength.addListener(SWT.MouseDown, event -> isSliding = true);
        strength.addListener(SWT.Selection, event -> slide());
        strength.addListener(SWT.MouseUp, event -> {
            isSliding = false;
            slide();
        });
        page.note(Literals.LIGHT_SETTINGS__STRENGTH);
        page.colour("Colour", Literals.LIGHT_SETTINGS__COLOUR);
        page.colour("Ambient", Literals.LIGHT_SETTINGS__AMBIENT);
        page.choice(
                "Shading",
                Literals.LIGHT_SETTINGS__BANDS,
                () -> IntStream.rangeClosed(0, 8).filter(bands -> bands != 1).boxed(),
                bands -> bands.equals(0) ? "Smooth" : bands + " toon bands");
        page.onRefresh(() -> {
            if (!isSliding) {
                Lighting light = edits.preview().lighting();
                ball.show(light);
                strength.setSelection((int) Math.round(light.strength() * PERCENT));
                strength.setToolTipText(strength.getSelection() + "%");
            }
        });
    }

    private void move(Lighting light) {
        edits.target()
                .runAction(() -> edits.apply("Move the Light", Literals.LIGHT_SETTINGS__AZIMUTH, recipe -> {
                    edits.put(recipe, Literals.LIGHT_SETTINGS__AZIMUTH, Optional.of(light.azimuth()));
                    edits.put(recipe, Literals.LIGHT_SETTINGS__ELEVATION, Optional.of(light.elevation()));
                }));
    }

    private void slide() {
        double value = strength.getSelection() / (double) PERCENT;
        if (isSliding) {
            Lighting old = edits.preview().lighting();
            Lighting light =
                    new Lighting(old.azimuth(), old.elevation(), old.colour(), value, old.ambient(), old.bands());
            ball.show(light);
            draggedLight.accept(Optional.of(light));
        } else {
            edits.target().runAction(() -> edits.set(Literals.LIGHT_SETTINGS__STRENGTH, Optional.of(value)));
            draggedLight.accept(Optional.empty());
        }
    }
}
