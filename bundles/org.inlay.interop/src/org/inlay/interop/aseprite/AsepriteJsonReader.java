package org.inlay.interop.aseprite;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.aseprite.AsepriteFile;
import org.inlay.graphics.aseprite.BlendMode;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.files.AtlasRegion;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.values.Size;

/** Reads an Aseprite JSON export and its image, and rebuilds the documents that were exported. */
final class AsepriteJsonReader {
    private static final int LAST_FRAME = 1_000_000;

    private record Picture(FrameName name, GifWriter.TimedFrame timedFrame) {}

    private final ImportSource source;
    private final DataNode root;
    private final DataNode meta;

    AsepriteJsonReader(ImportSource source) {
        this.source = source;
        this.root = source.readData(source.main());
        this.meta = root.find("meta").orElse(root);
    }

    Artwork artwork() {
        List<AsepriteDocument> documents = readDocuments();
        int pictures = root.get("frames").children().size();
        SortedMap<Integer, GifWriter.TimedFrame> first = documents.get(0).frames();
        return AsepriteDocument.toArtwork(
                source, documents, first.size() != pictures || first.lastKey() != pictures - 1);
    }

    private List<AsepriteDocument> readDocuments() {
        if (Stream.of("frameTags", "layers")
                .anyMatch(key -> meta.childrenOf(key).size() > AsepriteDocument.MAX_TAGS)) {
            throw source.refusal("it has more than " + AsepriteDocument.MAX_TAGS + " tags or layers");
        }
        List<AsepriteFile.Tag> tags = meta.childrenOf("frameTags").stream()
                .map(AsepriteJsonReader::tag)
                .toList();
        List<Picture> pictures = readPictures(tags);
        Map<String, List<Picture>> files = pictures.stream()
                .collect(Collectors.groupingBy(
                        picture -> picture.name.title(), LinkedHashMap::new, Collectors.toList()));
        // With a custom name format, titles may differ within one file. The tags then span all the pictures.
        boolean isOneFile = pictures.stream().noneMatch(picture -> picture.name.isDefaultFormat())
                && (tags.isEmpty()
                        || tags.stream().mapToInt(AsepriteFile.Tag::to).max().orElseThrow() + 1 == pictures.size());
        if (files.size() > 1 && isOneFile) {
            FrameName unnamed = new FrameName("", "", "", OptionalInt.empty(), false);
            return List.of(readDocument(
                    "",
                    pictures.stream()
                            .map(picture -> new Picture(unnamed, picture.timedFrame))
                            .toList(),
                    tags,
                    slices(),
                    celTexts()));
        }
        if (files.size() == 1) {
            return List.of(readDocument("", pictures, tags, slices(), celTexts()));
        }
        Map<String, List<FrameName>> names = new LinkedHashMap<>();
        files.forEach(
                (title, own) -> names.put(title, own.stream().map(Picture::name).toList()));
        Map<String, List<AsepriteFile.Tag>> owners = TagOwners.assign(tags, names)
                .orElseThrow(
                        () -> source.refusal(
                                "it holds " + Wording.shortList(files.keySet(), 3)
                                        + ", and does not tell which tags are whose; export each file by itself, or set the Item Tag name (--tagname-format) to {title}_{tag}"));
        if (!celTexts().isEmpty()) {
            source.warn(
                    "the user data of cels is left out, since the export does not tell whose it is; export each file by itself");
        }
        if (!slices().isEmpty()) {
            source.warn(
                    "the slices and their pivots are left out, since the export does not tell whose they are; export each file by itself");
        }
        return files.entrySet().stream()
                .map(file -> readDocument(
                        file.getKey(),
                        file.getValue(),
                        owners.getOrDefault(file.getKey(), List.of()),
                        List.of(),
                        Map.of()))
                .toList();
    }

    private List<Picture> readPictures(List<AsepriteFile.Tag> tags) {
        List<DataNode> entries = root.get("frames").children();
        if (entries.isEmpty()) {
            throw source.refusal("it has no frames");
        }
        Pixels page = source.readImage(ImportSource.findReferencedFile(
                source.main(),
                meta.text("image", Names.stem(source.main().getFileName().toString()) + ".png")));
        meta.find("size")
                .map(AtlasRegion::size)
                .filter(size -> !size.equals(new Size(page.width(), page.height())))
                .ifPresent(size -> source.warn("the image has " + page.width() + "x" + page.height()
                        + " pixels, and was exported with " + size + "; it may be of another export"));
        List<String> tagNames = tags.stream().map(AsepriteFile.Tag::name).toList();
        List<String> layers = meta.childrenOf("layers").stream()
                .map(layer -> layer.text("name", ""))
                .toList();
        return entries.stream()
                .map(entry -> {
                    String name = entry.text("filename", entry.name());
                    return new Picture(
                            FrameName.parse(name, tagNames, layers),
                            new GifWriter.TimedFrame(
                                    AtlasRegion.of(entry).cut(source, name, page),
                                    1000L
                                            * Math.max(
                                                    1,
                                                    entry.integer("duration", 0, CelSequence.MAX_FRAME_MILLIS, 100))));
                })
                .toList();
    }

    /** Builds one document. Split layers are composited again in the export's order, which is bottom first. */
    private AsepriteDocument readDocument(
            String title,
            List<Picture> pictures,
            List<AsepriteFile.Tag> tags,
            List<AsepriteFile.Slice> slices,
            Map<Integer, List<String>> celTexts) {
        FrameNumbering numbering =
                new FrameNumbering(source, pictures.stream().map(Picture::name).toList(), tags);
        Map<String, Map<Integer, GifWriter.TimedFrame>> layers = new LinkedHashMap<>();
        for (int i = 0; i < pictures.size(); i++) {
            layers.computeIfAbsent(pictures.get(i).name.layer(), first -> new HashMap<>())
                    .putIfAbsent(numbering.frameOf(i), pictures.get(i).timedFrame);
        }
        if (layers.size() > 1 && meta.childrenOf("layers").isEmpty()) {
            source.warn(
                    "the layers " + Wording.shortList(layers.keySet(), 4)
                            + " are laid over each other as normal ones; if they have blend modes, export the list of layers too");
        }
        SortedMap<Integer, GifWriter.TimedFrame> frames = new TreeMap<>();
        layers.forEach((layer, timedFrames) -> timedFrames.forEach((frame, timedFrame) ->
                frames.merge(frame, timedFrame, (below, above) -> compose(below, above, modeOf(layer)))));
        return new AsepriteDocument(title, frames, numbering.tags(), slices, celTexts);
    }

    /** Blends two layers at full opacity, since an exported layer already has its opacity applied. */
    private GifWriter.TimedFrame compose(GifWriter.TimedFrame below, GifWriter.TimedFrame above, BlendMode mode) {
        Pixels lower = below.pixels();
        Pixels upper = above.pixels();
        if (lower.width() != upper.width() || lower.height() != upper.height()) {
            throw source.refusal("the layers of one frame differ in size; export it without Split Layers");
        }
        return new GifWriter.TimedFrame(
                Pixels.of(lower.width(), lower.height(), (x, y) -> mode.blend(lower.argb(x, y), upper.argb(x, y), 255)),
                below.micros());
    }

    private BlendMode modeOf(String layer) {
        return meta.childrenOf("layers").stream()
                .filter(listed -> listed.text("name", "").equals(layer))
                .findFirst()
                .map(listed -> BlendMode.named(listed.keyword("blendMode", "normal"))
                        .orElseThrow(
                                () -> listed.refusal("the blend mode " + Wording.quote(listed.keyword("blendMode", ""))
                                        + " is not known; export it without Split Layers")))
                .orElse(BlendMode.NORMAL);
    }

    private List<AsepriteFile.Slice> slices() {
        return meta.childrenOf("slices").stream()
                .map(slice -> new AsepriteFile.Slice(
                        slice.text("name", ""),
                        slice.childrenOf("keys").stream()
                                .map(AsepriteJsonReader::key)
                                .toList()))
                .toList();
    }

    private Map<Integer, List<String>> celTexts() {
        return meta.childrenOf("layers").stream()
                .flatMap(layer -> layer.childrenOf("cels").stream())
                .filter(cel -> !cel.text("data", "").isBlank())
                .collect(Collectors.groupingBy(
                        cel -> cel.integer("frame", 0, LAST_FRAME),
                        Collectors.mapping(cel -> cel.text("data", ""), Collectors.toList())));
    }

    private static AsepriteFile.SliceKey key(DataNode key) {
        Size size = AtlasRegion.size(key.get("bounds"));
        return new AsepriteFile.SliceKey(
                key.integer("frame", 0, Integer.MAX_VALUE),
                point(key.get("bounds")),
                size.width(),
                size.height(),
                key.find("pivot").map(AsepriteJsonReader::point));
    }

    private static AsepriteFile.Point point(DataNode point) {
        return new AsepriteFile.Point(
                AtlasRegion.point(point).x(), AtlasRegion.point(point).y());
    }

    private static AsepriteFile.Tag tag(DataNode tag) {
        String word = tag.keyword("direction", "forward");
        AsepriteFile.Direction direction = Stream.of(AsepriteFile.Direction.values())
                .filter(known -> known.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> tag.refusal("the direction " + Wording.quote(word)
                        + " is none of forward, reverse, pingpong, pingpong_reverse"));
        return new AsepriteFile.Tag(
                tag.text("name", ""),
                tag.integer("from", 0, LAST_FRAME),
                tag.integer("to", 0, LAST_FRAME),
                direction,
                tag.integer("repeat", 0, Character.MAX_VALUE, 0),
                tag.text("data", ""));
    }
}
