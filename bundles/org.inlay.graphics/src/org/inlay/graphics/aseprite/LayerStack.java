package org.inlay.graphics.aseprite;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.inlay.graphics.Pixels;

/** The tree of a file's layers and their cels, which it flattens frame by frame. */
final class LayerStack {
    /**
     * This and the next are flags of the file's header. Unless groups are composed, a group only hides or shows its
     * layers.
     */
    private static final int LAYERS_HAVE_OPACITY = 1;

    private static final int GROUPS_ARE_COMPOSED = 2;

    private static final int VISIBLE = 1;
    private static final int BACKGROUND = 8;
    private static final int REFERENCE = 64;
    private static final int GROUP = 1;
    private static final int TILEMAP = 2;

    private static final int RAW_CEL = 0;
    private static final int LINKED_CEL = 1;
    private static final int COMPRESSED_CEL = 2;
    private static final int TILEMAP_CEL = 3;

    private static final int MAX_GROUP_DEPTH = 64;

    /** The limit on the pixels that are drawn, in all frames together. */
    private static final long MAX_DRAWN_PIXELS = 1L << 29;

    /**
     * @param isVisible whether the layer and all groups that contain it are visible
     * @param members the indices of the layers that are composed in this group
     */
    private record Layer(
            String name,
            int depth,
            boolean isVisible,
            boolean isBackground,
            BlendMode mode,
            int opacity,
            int tileset,
            List<Integer> members) {}

    private record Cel(int x, int y, int opacity, int zIndex, CelImages.Image image) {}

    private final int width;
    private final int height;
    private final int flags;
    private final CelImages images;
    private final Set<String> omissions;
    private final List<Layer> layers = new ArrayList<>();
    private final List<Integer> topLevel = new ArrayList<>();
    private final Deque<Layer> openGroups = new ArrayDeque<>();
    private final List<Map<Integer, Cel>> frames = new ArrayList<>();
    private Map<Integer, Cel> cels = new HashMap<>();
    private long drawnPixels;

    /** @param omissions receives a description of whatever cannot be drawn */
    LayerStack(int width, int height, int flags, CelImages images, Set<String> omissions) {
        this.width = width;
        this.height = height;
        this.flags = flags;
        this.images = images;
        this.omissions = omissions;
    }

    void addLayer(ByteBuffer in) throws IOException {
        int layerFlags = in.getChar();
        int type = in.getChar();
        int depth = in.getChar();
        int mode = AsepriteChunkReader.skip(in, 4).getChar();
        int opacity = in.get() & 255;
        String name = AsepriteChunkReader.readString(AsepriteChunkReader.skip(in, 3));
        while (!openGroups.isEmpty() && openGroups.peek().depth >= depth) {
            openGroups.pop();
        }
        if (openGroups.size() > MAX_GROUP_DEPTH) {
            throw new IOException("its groups are nested more than " + MAX_GROUP_DEPTH + " deep");
        }
        boolean shows = (layerFlags & (VISIBLE | REFERENCE)) == VISIBLE
                && (openGroups.isEmpty() || openGroups.peek().isVisible);
        boolean isBackground = (layerFlags & BACKGROUND) != 0;
        if (shows && (type > TILEMAP || mode >= BlendMode.values().length)) {
            omissions.add("has the layer \"" + name + "\", whose type or blend mode is not known; merge it down");
        }
        Layer layer = new Layer(
                name,
                depth,
                shows,
                isBackground,
                isBackground ? BlendMode.NORMAL : modeOf(mode),
                isBackground || type != GROUP && (flags & LAYERS_HAVE_OPACITY) == 0 ? 255 : opacity,
                type == TILEMAP ? in.getInt() : -1,
                new ArrayList<>());
        (openGroups.isEmpty() || (flags & GROUPS_ARE_COMPOSED) == 0 ? topLevel : openGroups.peek().members)
                .add(layers.size());
        layers.add(layer);
        if (type == GROUP) {
            openGroups.push(layer);
        }
    }

    void addCel(ByteBuffer in) throws IOException {
        int index = in.getChar();
        int x = in.getShort();
        int y = in.getShort();
        int opacity = in.get() & 255;
        int type = in.getChar();
        int zIndex = in.getShort();
        if (index >= layers.size()) {
            throw new IOException("a cel is on layer " + index + ", and there are " + layers.size());
        }
        if (layers.get(index).isVisible) {
            imageOf(index, type, AsepriteChunkReader.skip(in, 5))
                    .ifPresent(image -> cels.put(index, new Cel(x, y, opacity, zIndex, image)));
        }
    }

    Pixels finishFrame() throws IOException {
        int[] picture = compose(topLevel);
        frames.add(cels);
        cels = new HashMap<>();
        return Pixels.of(width, height, (x, y) -> picture[y * width + x] >>> 24 == 0 ? 0 : picture[y * width + x]);
    }

    /** Grey has no hue or saturation, so Aseprite draws the modes that need them as normal. */
    private BlendMode modeOf(int number) {
        BlendMode mode = BlendMode.values()[number < BlendMode.values().length ? number : 0];
        return images.isGrey() && mode.isHsl() ? BlendMode.NORMAL : mode;
    }

    private Optional<CelImages.Image> imageOf(int index, int type, ByteBuffer in) throws IOException {
        if (type == RAW_CEL || type == COMPRESSED_CEL) {
            return Optional.of(images.readImage(in, type == COMPRESSED_CEL));
        }
        if (type == LINKED_CEL) {
            int frame = in.getChar();
            if (frame >= frames.size()) {
                throw new IOException("a cel of frame " + frames.size() + " is linked to frame " + frame
                        + ", which does not come before it");
            }
            return Optional.ofNullable(frames.get(frame).get(index)).map(Cel::image);
        }
        Optional<CelImages.Image> tiles =
                type == TILEMAP_CEL ? images.readTilemap(in, layers.get(index).tileset) : Optional.empty();
        if (tiles.isEmpty()) {
            omissions.add("has the layer \"" + layers.get(index).name
                    + "\", whose tiles or pixels are not in the file, and it is left out");
        }
        return tiles;
    }

    /** Draws layers on a transparent ground. A cel's z-index moves the cel up or down among the layers. */
    private int[] compose(List<Integer> members) throws IOException {
        countDrawnPixels((long) width * height + members.size());
        int[] picture = new int[width * height];
        IntUnaryOperator zIndex = place -> Optional.ofNullable(cels.get(members.get(place)))
                .map(Cel::zIndex)
                .orElse(0);
        List<Integer> order = IntStream.range(0, members.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(place -> place + zIndex.applyAsInt(place))
                        .thenComparingInt(zIndex::applyAsInt))
                .map(members::get)
                .toList();
        for (int index : order) {
            Layer layer = layers.get(index);
            if (layer.isVisible && !layer.members.isEmpty()) {
                int[] group = compose(layer.members);
                Arrays.setAll(picture, at -> blend(layer, picture[at], group[at], layer.opacity));
            } else if (cels.containsKey(index)) {
                draw(layer, cels.get(index), picture);
            }
        }
        return picture;
    }

    private void draw(Layer layer, Cel cel, int[] picture) throws IOException {
        int left = Math.max(0, cel.x);
        int top = Math.max(0, cel.y);
        long right = Math.min(width, cel.x + cel.image.width());
        long bottom = Math.min(height, cel.y + cel.image.height());
        countDrawnPixels(Math.max(0, right - left) * Math.max(0, bottom - top));
        int opacity = BlendMode.multiply255(cel.opacity, layer.opacity);
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                picture[y * width + x] = blend(
                        layer,
                        picture[y * width + x],
                        images.colour(cel.image, x - cel.x, y - cel.y, layer.isBackground),
                        opacity);
            }
        }
    }

    /**
     * Blends one pixel. In indexed colour the upper pixel replaces the lower, since an export can hold only the
     * palette's colours.
     */
    private int blend(Layer layer, int below, int above, int opacity) {
        if (above == 0) {
            return below;
        }
        if (images.isIndexed() && (opacity < 255 || layer.mode != BlendMode.NORMAL)) {
            omissions.add(
                    "is in indexed colour, in which Aseprite exports no opacity or blend mode; to keep them, change it to RGB");
        }
        return images.isIndexed() ? above : layer.mode.blend(below, above, opacity);
    }

    private void countDrawnPixels(long pixels) throws IOException {
        drawnPixels += pixels;
        if (drawnPixels > MAX_DRAWN_PIXELS) {
            throw new IOException("its layers cover more than " + MAX_DRAWN_PIXELS + " pixels together; merge some");
        }
    }
}
