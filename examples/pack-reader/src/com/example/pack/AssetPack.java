package com.example.pack;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;

/** An open pack. An asset is its entry in the index; {@link #picture} and {@link #bytes} fetch what that points at. */
public final class AssetPack implements AutoCloseable {
    private final ZipFile zip;
    private final Json index;
    private final Map<Integer, BufferedImage> pages = new HashMap<>();

    /**
     * One tag of a query.
     *
     * @param value a number, or one of the tag's named values
     * @param weight nothing for the tag's own
     */
    public record Wish(String tag, String value, OptionalDouble weight) {
        public Wish(String tag, String value) {
            this(tag, value, OptionalDouble.empty());
        }
    }

    public AssetPack(Path file) throws IOException {
        zip = new ZipFile(file.toFile());
        index = Json.parse(new String(read("index.json"), StandardCharsets.UTF_8));
        if (index.get("format").integer() != 1) {
            zip.close();
            throw new IOException(file + " is a pack of a later format");
        }
    }

    /** Prints the best match: {@code AssetPack assets.zip Tree height=8 leaves=none}. */
    public static void main(String[] arguments) throws IOException {
        try (AssetPack pack = new AssetPack(Path.of(arguments[0]))) {
            Wish[] wishes = Stream.of(arguments)
                    .skip(2)
                    .map(wish -> wish.split("="))
                    .map(parts -> new Wish(parts[0], parts[1]))
                    .toArray(Wish[]::new);
            System.out.println(pack.best(arguments[1], wishes)
                    .map(asset -> asset.get("name").text())
                    .orElse("none"));
        }
    }

    public Optional<Json> named(String name) {
        return assetsWith("name", name).findFirst();
    }

    /** The asset of a type whose tags are nearest. Of two as near, the one that lacks fewer; then the first. */
    public Optional<Json> best(String type, Wish... wishes) {
        return assetsWith("type", type)
                .min(Comparator.<Json>comparingLong(asset -> Math.round(1e9
                                * Stream.of(wishes)
                                        .mapToDouble(wish -> distance(asset, wish))
                                        .sum()))
                        .thenComparingLong(asset -> Stream.of(wishes)
                                .filter(wish -> asset.get("tags").get(wish.tag).value() == null)
                                .count()));
    }

    /** The file of a sound, a text, a file or a world map. */
    public byte[] bytes(Json asset) throws IOException {
        return read(asset.get("file").text());
    }

    public String text(Json asset) throws IOException {
        return new String(bytes(asset), StandardCharsets.UTF_8);
    }

    /** A picture at its full size. A game would draw the rectangle straight from the page, shifted by the offset. */
    public BufferedImage picture(Json picture) throws IOException {
        int number = picture.get("page").integer();
        if (!pages.containsKey(number)) {
            pages.put(
                    number,
                    ImageIO.read(
                            new ByteArrayInputStream(bytes(index.get("pages").get(number)))));
        }
        int[] bounds = integers(picture.get("bounds"));
        int[] offset = integers(picture.get("offset"));
        int[] size = integers(picture.get("size"));
        BufferedImage image = new BufferedImage(size[0], size[1], BufferedImage.TYPE_INT_ARGB);
        int[] pixels = pages.get(number).getRGB(bounds[0], bounds[1], bounds[2], bounds[3], null, 0, bounds[2]);
        image.setRGB(offset[0], offset[1], bounds[2], bounds[3], pixels, 0, bounds[2]);
        return image;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private Stream<Json> assetsWith(String key, String value) {
        return index.get("assets").items().stream()
                .filter(asset -> asset.get(key).text().equals(value));
    }

    private double distance(Json asset, Wish wish) {
        Json tag = Objects.requireNonNull(index.get("tags").members().get(wish.tag), "there is no tag " + wish.tag);
        Json named = tag.get("values").get(wish.value);
        double wanted = named.value() == null ? Double.parseDouble(wish.value) : named.number();
        Json own = asset.get("tags").get(wish.tag);
        double weight = wish.weight.orElse(tag.get("weight").number());
        if (tag.get("period").value() != null) {
            double period = tag.get("period").number();
            double apart = own.value() == null ? period / 2 : Math.abs(own.number() - wanted) % period;
            return weight * Math.min(apart, period - apart) / (period / 2);
        }
        double min = tag.get("min").number();
        double max = tag.get("max").number();
        return weight
                * (own.value() == null ? Math.max(wanted - min, max - wanted) : Math.abs(own.number() - wanted))
                / (max - min);
    }

    private byte[] read(String path) throws IOException {
        try (InputStream in = zip.getInputStream(zip.getEntry(path))) {
            return in.readAllBytes();
        }
    }

    private static int[] integers(Json list) {
        return list.items().stream().mapToInt(Json::integer).toArray();
    }
}
