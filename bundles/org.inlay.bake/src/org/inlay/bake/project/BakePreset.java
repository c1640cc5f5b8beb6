package org.inlay.bake.project;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.inlay.bake.model.LightSettings;
import org.inlay.bake.model.OutputSettings;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.render.ColourLimit;
import org.inlay.bake.render.FrameStyle;
import org.inlay.bake.render.Lighting;
import org.inlay.bake.render.Outline;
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

    public FrameStyle style() {
        boolean isPixel = this == PIXEL;
        return new FrameStyle(
                isPixel ? new Size(64, 64) : new Size(128, 128),
                Optional.empty(),
                3,
                // A small figure needs more contrast, and a lower light that reaches its face.
                isPixel
                        ? new Lighting(-40, 25, 0xFFF8DC, 0.75, 0x9C9CC4, 3)
                        : new Lighting(-35, 35, 0xFFF8DC, 0.65, 0xA4A8C8, 0),
                Optional.of(new Outline(0x2B1D2E, 1, isPixel)),
                FrameStyle.Shadow.BENEATH,
                new ColourLimit(isPixel ? 48 : 0, List.of(), isPixel),
                false);
    }

    /**
     * Sets the light, the edges, the outline, the shadow and the number of colours. The size is set too, unless the
     * scale is fixed. Clips, meshes, layers, the camera and a given palette stay.
     */
    public void applyTo(Recipe recipe) {
        FrameStyle style = style();
        Lighting lighting = style.lighting();
        LightSettings light = Recipes.light(recipe);
        light.setAzimuth(lighting.azimuth());
        light.setElevation(lighting.elevation());
        light.setColour(new Colour(0xFF000000 | lighting.colour()));
        light.setStrength(lighting.strength());
        light.setAmbient(new Colour(0xFF000000 | lighting.ambient()));
        light.setBands(lighting.bands());
        recipe.setLight(light);

        Outline outline = style.outline().orElseThrow();
        OutputSettings output = Recipes.output(recipe);
        if (output.getPixelsPerUnit() == 0) {
            output.setSize(style.size());
        }
        output.setSamples(style.samples());
        output.setHardEdges(style.colours().hardEdges());
        output.setOutline(HexFormat.of().toHexDigits(outline.rgb(), 6));
        output.setOutlineWidth(outline.width());
        output.setInnerLines(outline.isInner());
        output.setShadow(style.hasShadow());
        output.setColours(style.colours().count());
        recipe.setOutput(output);
    }
}
