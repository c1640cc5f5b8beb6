package org.inlay.bake.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.inlay.bake.rig.MeshMaterial;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.joml.Vector3f;

/** Turns what the rasteriser has drawn into finished frames, with their palette, outline and shadow. */
public final class FrameFinisher {
    private static final int SHADOW_ALPHA = 80;
    private static final int OPAQUE = 0xFF000000;
    private static final int FACING_VIEWER = 0x8080FF;

    /**
     * The raw pictures of the body or of one piece of equipment. Those that the style does not need are empty.
     *
     * @param beneath the indices of the parts over which this one is worn; empty for the body
     */
    public record Drawn(
            List<Integer> beneath,
            Pixels colour,
            Optional<Pixels> shadow,
            Optional<Pixels> innerLines,
            Optional<Pixels> normals) {}

    /** The finished pictures of the body or of one piece of equipment, before the shadow joins the figure. */
    private record Part(Pixels model, Pixels figure, Optional<Pixels> shadow) {}

    private final FrameStyle style;
    private final UnaryOperator<Pixels> reduce;
    private final Optional<Outline> outline;
    private final int shadowColour;

    /** @param all the colour pictures of every frame, from which a shared palette is found */
    public FrameFinisher(FrameStyle style, List<Pixels> all) {
        this.style = style;
        ColourLimit limit = style.colours();
        if (limit.given().isEmpty()) {
            int left = limit.count() - (style.outline().isPresent() ? 1 : 0) - (style.hasShadow() ? 1 : 0);
            reduce = limit.count() > 0
                    ? new SharedPalette(all, left)::apply
                    : limit.hardEdges() ? pixels -> opaque(pixels, argb -> argb) : pixels -> pixels;
            outline = style.outline();
            shadowColour = 0;
        } else {
            GivenPalette palette = new GivenPalette(limit.given());
            reduce = pixels -> opaque(pixels, palette::nearest);
            outline =
                    style.outline().map(line -> new Outline(palette.nearest(line.rgb()), line.width(), line.isInner()));
            shadowColour = palette.nearest(0);
        }
    }

    /**
     * Finishes one frame.
     *
     * @param drawn the body, and then each piece of equipment
     * @return for each of those in turn, a picture for each of {@link FrameStyle#passes}
     */
    public List<Pixels> finish(List<Drawn> drawn) {
        List<Part> parts = new ArrayList<>();
        List<Pixels> pictures = new ArrayList<>();
        for (Drawn own : drawn) {
            Part part = own.beneath.stream()
                    .map(parts::get)
                    .reduce(FrameFinisher::stack)
                    .map(body -> finishOver(body, own))
                    .orElseGet(() -> finishAlone(own));
            parts.add(part);
            if (style.shadow() == FrameStyle.Shadow.LAYER) {
                pictures.add(part.figure);
                pictures.add(part.shadow.orElseThrow());
            } else {
                pictures.add(
                        part.shadow.map(shadow -> stack(shadow, part.figure)).orElse(part.figure));
            }
            own.normals.ifPresent(normals -> pictures.add(normalMap(normals, part)));
        }
        return pictures;
    }

    private Part finishAlone(Drawn drawn) {
        Pixels model = reduce.apply(drawn.colour);
        return new Part(
                model,
                withInnerLines(
                        outline.map(line -> outlined(model, line.around(model, isOpaque())))
                                .orElse(model),
                        drawn,
                        model),
                drawn.shadow.map(flat -> picture((x, y) -> shadowAt(flat.alpha(x, y)))));
    }

    /** Equipment adds to the body's outline and shadow only what they lack, and draws neither over the body. */
    private Part finishOver(Part body, Drawn drawn) {
        Pixels model = reduce.apply(drawn.colour);
        Pixels figure = outline.map(line -> {
                    Pixels whole = line.around(model, isOpaque());
                    return stack(without(whole, body.figure), line.width() > 0 ? model : within(model, whole, body));
                })
                .orElse(model);
        Optional<Pixels> shadow = drawn.shadow.map(flat -> picture((x, y) -> {
            int own = shadowAt(flat.alpha(x, y)) >>> 24;
            int alpha = own - body.shadow.orElseThrow().alpha(x, y);
            return alpha <= 0 ? 0 : alpha << 24 | shadowColour;
        }));
        return new Part(
                model,
                withInnerLines(figure, drawn, body.model),
                style.shadow() == FrameStyle.Shadow.LAYER ? shadow : shadow.map(own -> without(own, body.figure)));
    }

    /** Draws the inner lines where the figure or the model beneath it has a pixel. */
    private Pixels withInnerLines(Pixels figure, Drawn drawn, Pixels beneath) {
        return drawn.innerLines
                .map(lines -> picture((x, y) -> lines.alpha(x, y) > 0 && figure.alpha(x, y) + beneath.alpha(x, y) > 0
                        ? OPAQUE | outline.orElseThrow().rgb()
                        : figure.argb(x, y)))
                .orElse(figure);
    }

    /** The model's faint edge must not lie outside a thin line. */
    private Pixels outlined(Pixels model, Pixels line) {
        return stack(line, picture((x, y) -> line.alpha(x, y) > 0 ? model.argb(x, y) : 0));
    }

    private Pixels within(Pixels model, Pixels line, Part body) {
        return picture((x, y) -> line.alpha(x, y) > 0 || body.figure.alpha(x, y) > 0 ? model.argb(x, y) : 0);
    }

    private int shadowAt(int cover) {
        int alpha = (isOpaque() ? cover / MeshMaterial.HALF_ALPHA * 255 : cover) * SHADOW_ALPHA / 255;
        return alpha == 0 ? 0 : alpha << 24 | shadowColour;
    }

    /** Gives the normals unit length and the figure's alpha. The outline faces the viewer. */
    private Pixels normalMap(Pixels normals, Part part) {
        return picture((x, y) -> {
            int alpha = part.figure.alpha(x, y);
            int argb = normals.argb(x, y);
            Vector3f normal = new Vector3f(argb >> 16 & 255, argb >> 8 & 255, argb & 255).sub(127.5f, 127.5f, 127.5f);
            return alpha == 0
                    ? 0
                    : alpha << 24 | (part.model.alpha(x, y) == 0 ? FACING_VIEWER : RasterTriangle.encode(normal));
        });
    }

    private boolean isOpaque() {
        return style.colours().isOpaque();
    }

    private Pixels without(Pixels pixels, Pixels cover) {
        return picture((x, y) -> {
            int alpha = pixels.alpha(x, y) * (255 - cover.alpha(x, y)) / 255;
            return alpha == 0 ? 0 : alpha << 24 | pixels.argb(x, y) & ~OPAQUE;
        });
    }

    private Pixels opaque(Pixels pixels, IntUnaryOperator colour) {
        return picture((x, y) ->
                pixels.alpha(x, y) < MeshMaterial.HALF_ALPHA ? 0 : OPAQUE | colour.applyAsInt(pixels.argb(x, y)));
    }

    private Pixels picture(IntBinaryOperator colour) {
        return Pixels.of(style.size().width(), style.size().height(), colour);
    }

    private static Pixels stack(Pixels lower, Pixels upper) {
        return Surface.stack(List.of(lower, upper));
    }

    private static Part stack(Part lower, Part upper) {
        return new Part(
                stack(lower.model, upper.model),
                stack(lower.figure, upper.figure),
                lower.shadow.map(shadow -> stack(shadow, upper.shadow.orElseThrow())));
    }
}
