package org.inlay.assets.internal;

import java.util.Optional;
import java.util.function.BiPredicate;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.assets.AssetKind;
import org.inlay.assets.AssetSources;
import org.inlay.assets.Assets;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Typeface;
import org.inlay.assets.values.Characters;
import org.inlay.core.Project;
import org.inlay.core.Renderer;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpritePainter;

/** Draws an asset's thumbnail: its art or, if it has none, an icon for its kind. */
public final class AssetRenderer implements Renderer {
    /** A blue that is legible on light and dark backgrounds. */
    private static final int ICON_COLOUR = 0xFF4A8FD9;

    private static final int ICON_SIZE = 16;
    private static final int[] WAVE = {1, 3, 6, 4, 7, 2, 1};

    @Override
    public Pixels draw(Project project, EObject resource, long micros) {
        Asset asset = (Asset) resource;
        try {
            return switch (AssetKind.of(asset)) {
                case BITMAP, TILESET -> AssetSources.of(project).image(asset);
                case FONT ->
                    AssetSources.of(project)
                            .font(asset, sampleSettings((Typeface) asset.getContent()))
                            .drawText("Ag")
                            .tinted(ICON_COLOUR);
                case SOUND ->
                    icon((x, y) ->
                            x % 2 == 1 && x < ICON_SIZE - 1 && Math.abs(2 * y - ICON_SIZE + 1) < 2 * WAVE[x / 2]);
                case TEXT ->
                    icon((x, y) ->
                            y % 3 == 0 && y > 0 && y < ICON_SIZE - 1 && x > 1 && x < (y > 10 ? 9 : ICON_SIZE - 2));
                case FILE ->
                    icon((x, y) -> x >= 3
                            && x <= 12
                            && y >= 1
                            && y <= 14
                            && x - y <= 8
                            && (x == 3 || x == 12 || y == 1 || y == 14 || x - y == 8));
                case SPRITESHEET, WORLD_MAP ->
                    resolvedResource(asset)
                            .map(found -> rendererOf(project, found).draw(project, found, micros))
                            .orElseGet(new SpritePainter(project)::placeholder);
            };
        } catch (Refusal reportedByTheRule) {
            return new SpritePainter(project).placeholder();
        }
    }

    @Override
    public boolean isAnimated(Project project, EObject resource) {
        return resolvedResource((Asset) resource)
                .filter(found -> rendererOf(project, found).isAnimated(project, found))
                .isPresent();
    }

    private static Optional<EObject> resolvedResource(Asset asset) {
        return Assets.referencedResource(asset).filter(found -> !found.eIsProxy());
    }

    private static Renderer rendererOf(Project project, EObject resource) {
        return project.types()
                .of(resource.eClass())
                .flatMap(ResourceType::renderer)
                .orElseThrow();
    }

    /** Returns font settings with only two glyphs, so that a list need not bake every font in full. */
    private static Typeface sampleSettings(Typeface settings) {
        Typeface specimen = EcoreUtil.copy(settings);
        specimen.setCharacters(new Characters("A, g"));
        return specimen;
    }

    private static Pixels icon(BiPredicate<Integer, Integer> isInk) {
        return Pixels.of(ICON_SIZE, ICON_SIZE, (x, y) -> isInk.test(x, y) ? ICON_COLOUR : 0);
    }
}
