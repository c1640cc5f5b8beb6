package org.inlay.engines.atlas;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.inlay.assets.atlas.AtlasEntry;
import org.inlay.assets.atlas.AtlasImage;
import org.inlay.assets.atlas.AtlasPage;
import org.inlay.assets.atlas.AtlasWriter;
import org.inlay.assets.values.Alignment;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.exchange.JsonText;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;

/**
 * The hidden file that says which document each image on the pages came from. With it, a later export takes the images
 * of a document that has errors back from the pages. No game reads it.
 *
 * <p>It holds a version, then the documents, each with its images, and then a CRC-32, all as {@link DataOutputStream}
 * writes them. A list or a text starts with its length.
 */
final class AtlasContents {
    static final String FILE = ".atlas-contents";

    private static final int VERSION = 1;
    private static final Pattern PAGE = Pattern.compile(AtlasWriter.NAME + "[-0-9]+\\.png");

    /** The images that an earlier export had of one document. */
    record Recovered(String home, List<AtlasImage> images) {}

    /** An image that is still to be cut from its page, and put at its position among the images of its document. */
    private record Stored(
            List<AtlasImage> siblings, int position, String page, AtlasEntry entry, Atlas.Region region) {}

    private AtlasContents() {}

    static byte[] write(List<DocumentPictures> documents, List<AtlasPage> pages) {
        Map<AtlasEntry, AtlasPage> pageOf = new IdentityHashMap<>();
        Map<AtlasEntry, Atlas.Region> regionOf = new IdentityHashMap<>();
        pages.forEach(page -> page.placements().forEach(placed -> {
            pageOf.put(placed.entry(), page);
            regionOf.put(placed.entry(), placed.region());
        }));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(bytes))) {
            writeNumbers(out, VERSION, documents.size());
            for (DocumentPictures document : documents) {
                writeTexts(out, document.ref().toString(), document.home());
                out.writeInt(document.entries().size());
                for (AtlasEntry entry : document.entries()) {
                    Atlas.Region region = regionOf.get(entry);
                    writeTexts(out, pageOf.get(entry).imageFile());
                    writeEntry(out, entry);
                    writeNumbers(
                            out,
                            region.x(),
                            region.y(),
                            region.width(),
                            region.height(),
                            region.left(),
                            region.top(),
                            region.fullWidth(),
                            region.fullHeight());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        bytes.writeBytes(ByteBuffer.allocate(Integer.BYTES)
                .putInt(checksum(bytes.toByteArray(), bytes.size()))
                .array());
        return bytes.toByteArray();
    }

    /**
     * Returns the images of those of some documents that an earlier export holds. Returns none if a file that they need
     * is missing or damaged.
     *
     * @param files reads a file of the earlier export
     */
    static Map<Ref, Recovered> recover(List<Ref> documents, Function<String, Optional<byte[]>> files) {
        Map<String, Ref> wanted = documents.stream().collect(Collectors.toMap(Ref::toString, ref -> ref));
        Map<Ref, Recovered> recovered = new HashMap<>();
        Map<String, List<Stored>> byPage = new TreeMap<>();
        try (DataInputStream in = open(read(files, FILE))) {
            for (int left = in.readInt() == VERSION ? in.readInt() : 0; left > 0; left--) {
                Ref ref = wanted.get(readText(in));
                Recovered document = new Recovered(readText(in), new ArrayList<>());
                for (int count = in.readInt(); count > 0; count--) {
                    Stored image = new Stored(
                            document.images,
                            document.images.size(),
                            readText(in),
                            readEntry(in),
                            new Atlas.Region(
                                    0,
                                    in.readInt(),
                                    in.readInt(),
                                    in.readInt(),
                                    in.readInt(),
                                    in.readInt(),
                                    in.readInt(),
                                    in.readInt(),
                                    in.readInt()));
                    if (ref != null) {
                        recovered.put(ref, document);
                        document.images.add(null);
                        byPage.computeIfAbsent(image.page, first -> new ArrayList<>())
                                .add(image);
                    }
                }
            }
            for (List<Stored> images : Workers.over("Reading earlier pages", byPage.values())) {
                require(PAGE.matcher(images.get(0).page).matches());
                Pixels page = ImageFiles.decode(read(files, images.get(0).page));
                for (Stored image : images) {
                    image.siblings.set(image.position, new AtlasImage(image.entry, cut(page, image.region)));
                }
            }
            return recovered;
        } catch (IOException missingOrDamaged) {
            return Map.of();
        }
    }

    private static DataInputStream open(byte[] file) throws IOException {
        int length = file.length - Integer.BYTES;
        require(length >= 0 && ByteBuffer.wrap(file).getInt(length) == checksum(file, length));
        return new DataInputStream(new ByteArrayInputStream(file, 0, length));
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, length);
        return (int) sum.getValue();
    }

    private static byte[] read(Function<String, Optional<byte[]>> files, String path) throws IOException {
        return files.apply(path).orElseThrow(() -> new NoSuchFileException(path));
    }

    private static Pixels cut(Pixels page, Atlas.Region region) throws IOException {
        require(liesWithin(region.x(), region.width(), page.width())
                && liesWithin(region.y(), region.height(), page.height())
                && liesWithin(region.left(), region.width(), region.fullWidth())
                && liesWithin(region.top(), region.height(), region.fullHeight())
                && (long) region.fullWidth() * region.fullHeight() <= ImageFiles.MAX_PIXELS);
        return new Surface(region.fullWidth(), region.fullHeight())
                .put(page.crop(region.x(), region.y(), region.width(), region.height()), region.left(), region.top())
                .pixels();
    }

    private static boolean liesWithin(int start, int length, int whole) {
        return start >= 0 && length > 0 && (long) start + length <= whole;
    }

    private static void require(boolean holds) throws IOException {
        if (!holds) {
            throw new IOException(FILE + " does not describe the pages");
        }
    }

    private static void writeEntry(DataOutputStream out, AtlasEntry entry) throws IOException {
        writeTexts(out, entry.region());
        out.writeInt(entry.index());
        out.writeDouble(entry.pivot().x());
        out.writeDouble(entry.pivot().y());
        if (entry.index() < 0) {
            return;
        }
        out.writeLong(entry.micros().orElseThrow());
        writeTexts(out, (String) entry.playback().get("mode"), (String)
                entry.playback().getOrDefault("next", ""));
        out.writeBoolean((Boolean) entry.playback().get("loop"));
        FrameMarkers markers = entry.markers();
        out.writeInt(markers.events().size());
        writeTexts(out, markers.events().toArray(String[]::new));
        out.writeInt(markers.boxes().size());
        for (Map.Entry<String, PixelArea> box : markers.boxes().entrySet()) {
            PixelArea area = box.getValue();
            writeTexts(out, box.getKey());
            writeNumbers(out, area.x(), area.y(), area.width(), area.height());
        }
        out.writeInt(markers.points().size());
        for (Map.Entry<String, Pivot> point : markers.points().entrySet()) {
            writeTexts(out, point.getKey());
            writeNumbers(out, point.getValue().x(), point.getValue().y());
        }
    }

    private static AtlasEntry readEntry(DataInputStream in) throws IOException {
        String region = readText(in);
        int index = in.readInt();
        Alignment pivot = new Alignment(in.readDouble(), in.readDouble());
        if (index < 0) {
            return new AtlasEntry(region, region, index, pivot, OptionalLong.empty(), FrameMarkers.NONE, Map.of());
        }
        long micros = in.readLong();
        String mode = readText(in);
        String next = readText(in);
        Map<String, Object> playback = JsonText.object("mode", mode, "loop", in.readBoolean());
        if (!next.isEmpty()) {
            playback.put("next", next);
        }
        FrameMarkers markers = new FrameMarkers(new ArrayList<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
        for (int left = in.readInt(); left > 0; left--) {
            markers.events().add(readText(in));
        }
        for (int left = in.readInt(); left > 0; left--) {
            markers.boxes().put(readText(in), new PixelArea(in.readInt(), in.readInt(), in.readInt(), in.readInt()));
        }
        for (int left = in.readInt(); left > 0; left--) {
            markers.points().put(readText(in), new Pivot(in.readInt(), in.readInt()));
        }
        return new AtlasEntry(region + "_" + index, region, index, pivot, OptionalLong.of(micros), markers, playback);
    }

    private static void writeNumbers(DataOutputStream out, int... numbers) throws IOException {
        for (int number : numbers) {
            out.writeInt(number);
        }
    }

    /** Unlike {@code writeUTF}, this takes a text of any length. */
    private static void writeTexts(DataOutputStream out, String... texts) throws IOException {
        for (String text : texts) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
    }

    private static String readText(DataInputStream in) throws IOException {
        int length = in.readInt();
        require(length >= 0 && length <= in.available());
        return new String(in.readNBytes(length), StandardCharsets.UTF_8);
    }
}
