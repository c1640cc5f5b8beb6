package org.inlay.bake.project;

import org.inlay.bake.model.LightSettings;
import org.inlay.bake.model.OutputSettings;
import org.inlay.bake.model.Recipe;
import org.inlay.sprites.values.Colour;
import org.inlay.sprites.values.Size;

/**
 * A look to start from. A preset writes its values into the recipe, and the recipe does not name it, so a preset can be
 * tuned without changing anyone's art.
 */
public enum BakePreset {
    /** Small frames with hard edges, flat bands of light and a dark line. */
    PIXEL("Pixel Art"),
    /** Soft edges and shading, with a fine line that sets the figure off from the ground. */
    SMOOTH("Smooth Art");

    private final String label;

    BakePreset(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /**
     * Sets the light, the edges, the outline, the shadow and the number of colours. The size is set too, unless the
     * scale is fixed. Clips, meshes, layers, the camera and a given palette stay.
     */
    public void applyTo(Recipe recipe) {
        boolean isPixel = this == PIXEL;
        LightSettings light = Recipes.light(recipe);
        light.setAzimuth(-35);
        light.setElevation(35);
        light.setColour(Colour.parse("fff8dc"));
        light.setStrength(0.65);
        light.setAmbient(Colour.parse("a4a8c8"));
        light.setBands(isPixel ? 3 : 0);
        recipe.setLight(light);

        OutputSettings output = Recipes.output(recipe);
        if (output.getPixelsPerUnit() == 0) {
            output.setSize(isPixel ? new Size(64, 64) : new Size(128, 128));
        }
        output.setSamples(3);
        output.setHardEdges(isPixel);
        output.setOutline("2b1d2e");
        output.setOutlineWidth(1);
        output.setInnerLines(isPixel);
        output.setShadow(true);
        output.setColours(isPixel ? 32 : 0);
        recipe.setOutput(output);
    }
}
