package org.inlay.assets.pack;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.inlay.assets.Assets;
import org.inlay.assets.PivotedImage;
import org.inlay.assets.Vocabulary;
import org.inlay.assets.model.AssetSettings;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.Workers;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.Pixels;

/**
 * Builds a project's asset pack. The same documents and sources always give the same bytes.
 *
 * <p>While the project stays open, the work is incremental: an asset is converted again only if it has changed, the
 * atlas is packed again only if an image has, and a page is encoded again only if its content has.
 */
public final class PackBuilder {
    public static final String INDEX = "index.json";

    private static final int FORMAT = 1;
    /** The zip comment, at the very end of the file. It tells a pack from a file that must not be overwritten. */
    private static final String COMMENT = "Inlay asset pack";

    private static final LocalDateTime FIXED_TIMESTAMP = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final Project project;
    private AssetSettings settings;
    private List<PackedAsset> assets = List.of();
    private List<Object> atlasInputs = List.of();
    private Atlas atlas;
    private Map<Atlas.Page, byte[]> pages = Map.of();
    private Map<String, byte[]> files;
    private byte[] zip;

    private PackBuilder(Project project) {
        this.project = project;
    }

    public static PackBuilder of(Project project) {
        return project.service(PackBuilder.class, PackBuilder::new);
    }

    /** Whether a file is an asset pack, of any project. */
    public static boolean isPack(byte[] file) {
        byte[] end = COMMENT.getBytes(StandardCharsets.US_ASCII);
        return file.length > end.length
                && Arrays.equals(file, file.length - end.length, file.length, end, 0, end.length);
    }

    /**
     * Returns the pack's files by path, with the index first. The arrays must not be changed.
     *
     * @throws Refusal with the errors, if an asset or anything that it uses has errors
     */
    public Map<String, byte[]> files() {
        AssetSettings now = Assets.settings(project);
        requireNoErrors(Usages.transitiveErrors(project, Assets.refs(project)));
        List<PackedAsset> ready = Workers.inTurn(
                "Packing assets",
                Assets.all(project),
                asset -> project.memo(Ref.to(asset), PackedAsset.class, () -> AssetPacker.pack(project, asset)));
        if (now != settings || !ready.equals(assets)) {
            files = assemble(now, ready);
            settings = now;
            assets = ready;
            zip = null;
        }
        return files;
    }

    /**
     * Returns the pack as a zip. Entries are stored, not deflated: most are compressed already, and a game can map them
     * into memory.
     */
    public byte[] zip() {
        Map<String, byte[]> contents = files();
        if (zip == null) {
            zip = zip(contents);
        }
        return zip;
    }

    private static void requireNoErrors(List<Problem> errors) {
        if (!errors.isEmpty()) {
            throw Refusal.of("the pack is left as it was, because of " + Wording.count(errors.size(), "error"), errors);
        }
    }

    private Map<String, byte[]> assemble(AssetSettings now, List<PackedAsset> ready) {
        Atlas.Options options = Assets.atlasOptions(now);
        requireNoErrors(ready.stream()
                .flatMap(asset -> findOversizedImage(asset, options).stream())
                .toList());
        List<Pixels> images = ready.stream()
                .flatMap(asset -> asset.pictures().stream())
                .map(PivotedImage::pixels)
                .distinct()
                .toList();
        if (!atlasInputs.equals(List.of(images, options))) {
            Atlas next = Atlas.pack(images, options);
            Map<Atlas.Page, byte[]> encoded = new HashMap<>();
            Workers.over("Encoding pages", next.pages())
                    .forEach(page -> encoded.put(page, pages.containsKey(page) ? pages.get(page) : page.png()));
            atlas = next;
            atlasInputs = List.of(images, options);
            pages = encoded;
        }
        Map<Pixels, Atlas.Region> regions =
                IntStream.range(0, images.size()).boxed().collect(Collectors.toMap(images::get, atlas.regions()::get));
        Map<String, byte[]> all = new LinkedHashMap<>();
        all.put(INDEX, JsonText.file(index(Vocabulary.of(now), ready, regions)));
        IntStream.range(0, atlas.pages().size())
                .forEach(page -> all.put(pagePath(page), pages.get(atlas.pages().get(page))));
        ready.forEach(asset -> all.putAll(asset.files()));
        return Collections.unmodifiableMap(all);
    }

    /**
     * Finds an image too large for a page. The content rule checks all but a map's tiles, which are known only once the
     * whole map is drawn.
     */
    private Optional<Problem> findOversizedImage(PackedAsset asset, Atlas.Options options) {
        Ref ref = new Ref(Assets.TYPE, (String) asset.entry().get("name"));
        return asset.pictures().stream()
                .flatMap(picture -> options.whyTooLarge(picture.pixels()).stream())
                .findFirst()
                .map(reason -> Problem.error(
                        project.index().find(ref).orElseThrow().location(), "not-packable", "a picture " + reason));
    }

    private Map<String, Object> index(
            Vocabulary vocabulary, List<PackedAsset> ready, Map<Pixels, Atlas.Region> regions) {
        Map<String, Object> tags = new LinkedHashMap<>();
        vocabulary
                .tags()
                .forEach(tag -> tags.put(
                        tag.name(),
                        JsonText.object(
                                "number",
                                vocabulary.tagNumbers().get(tag.name()),
                                "min",
                                tag.min(),
                                "max",
                                tag.max(),
                                "period",
                                tag.period().isPresent() ? (Object) tag.period().getAsDouble() : null,
                                "weight",
                                tag.weight(),
                                "values",
                                tag.values())));
        return JsonText.object(
                "format",
                FORMAT,
                "types",
                vocabulary.types(),
                "typeNumbers",
                vocabulary.typeNumbers(),
                "tags",
                tags,
                "pages",
                IntStream.range(0, atlas.pages().size())
                        .mapToObj(page -> JsonText.object(
                                "file",
                                pagePath(page),
                                "width",
                                atlas.pages().get(page).width(),
                                "height",
                                atlas.pages().get(page).height()))
                        .toList(),
                "assets",
                ready.stream()
                        .map(asset -> withAtlasPositions(asset.entry(), regions))
                        .toList());
    }

    /** Copies part of the index, replacing each image with its position in the atlas. */
    private static Object withAtlasPositions(Object value, Map<Pixels, Atlas.Region> regions) {
        if (value instanceof PivotedImage picture) {
            Atlas.Region region = regions.get(picture.pixels());
            return JsonText.object(
                    "page",
                    region.page(),
                    "bounds",
                    List.of(region.x(), region.y(), region.width(), region.height()),
                    "offset",
                    List.of(region.left(), region.top()),
                    "size",
                    List.of(region.fullWidth(), region.fullHeight()),
                    "pivot",
                    List.of(picture.pivot().x(), picture.pivot().y()));
        }
        if (value instanceof Map<?, ?> object) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            object.forEach((key, member) -> copy.put(key, withAtlasPositions(member, regions)));
            return copy;
        }
        return value instanceof List<?> items
                ? items.stream().map(item -> withAtlasPositions(item, regions)).toList()
                : value;
    }

    private static String pagePath(int page) {
        return "atlas/" + page + ".png";
    }

    private static byte[] zip(Map<String, byte[]> files) {
        long size = files.entrySet().stream()
                .mapToLong(file -> file.getValue().length + 2L * file.getKey().length() + 100)
                .sum();
        if (size > Folder.MAX_BYTES) {
            throw Refusal.of("the pack is left as it was, because it would have " + (size >> 20)
                    + " MB, and the limit is " + (Folder.MAX_BYTES >> 20));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream((int) size);
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            out.setComment(COMMENT);
            out.setMethod(ZipOutputStream.STORED);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                CRC32 checksum = new CRC32();
                checksum.update(file.getValue());
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(FIXED_TIMESTAMP);
                entry.setSize(file.getValue().length);
                entry.setCrc(checksum.getValue());
                out.putNextEntry(entry);
                out.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
