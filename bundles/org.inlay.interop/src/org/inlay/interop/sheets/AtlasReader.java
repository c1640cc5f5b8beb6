package org.inlay.interop.sheets;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.ArtReader;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.files.AtlasPolygon;
import org.inlay.interop.files.AtlasRegion;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.values.Pivot;

/** Reads TexturePacker's JSON, in its hash and array forms and with its further pages, and libGDX's {@code .atlas}. */
public final class AtlasReader implements ArtReader {

    private final Set<Path> pages = new HashSet<>();

    @Override
    public Supplier<List<Artwork>> read(Request request) {
        ImportSource source = request.source();
        if (!pages.add(source.main())) {
            return List::of;
        }
        NamedCels cels = new NamedCels(source);
        if (Names.extension(source.main().toString()).equals("atlas")) {
            GdxAtlasReader.read(source, cels);
        } else {
            DataNode root = source.readData(source.main());
            List<DataNode> files = Stream.concat(
                            Stream.of(root),
                            root.find("meta").stream()
                                    .flatMap(meta -> meta.childrenOf("related_multi_packs").stream())
                                    .map(other -> ImportSource.findReferencedFile(source.main(), other.text()))
                                    .filter(pages::add)
                                    .map(source::readData))
                    .toList();
            files.forEach(file -> file.find("textures")
                    .map(DataNode::children)
                    .orElse(List.of(file))
                    .forEach(page -> readPage(source, page, cels)));
            files.stream()
                    .flatMap(file ->
                            Stream.of("animations", "splitAnimations").flatMap(key -> file.childrenOf(key).stream()))
                    .filter(animation -> !animation.children().isEmpty())
                    .forEach(animation -> cels.addSequence(
                            animation.name(),
                            animation.children().stream()
                                    .map(frame -> cels.find(frame.text())
                                            .orElseThrow(() ->
                                                    frame.refusal("there is no frame " + Wording.quote(frame.text()))))
                                    .toList()));
        }
        Artwork artwork = cels.artwork(
                cels.isTimed()
                        ? EnumSet.of(Artwork.Trait.NAMED, Artwork.Trait.TIMED, Artwork.Trait.REVISED)
                        : EnumSet.of(Artwork.Trait.NAMED));
        return () -> List.of(artwork);
    }

    private static void readPage(ImportSource source, DataNode page, NamedCels cels) {
        List<DataNode> entries = page.get("frames").children();
        DataNode meta = page.find("meta").orElse(page);
        Pixels stored = source.readImage(ImportSource.findReferencedFile(
                page.file(),
                meta.text("image", Names.stem(page.file().getFileName().toString()) + ".png")));
        Pixels image = meta.flag("premultipliedAlpha", false) ? stored.unmultiplied() : stored;
        reportScale(source, meta.find("scale"));
        for (DataNode entry : entries) {
            String name = entry.text("filename", entry.name());
            Pixels pixels = AtlasRegion.of(entry).cut(source, name, image, AtlasPolygon.of(entry));
            cels.add(
                    name,
                    pixels,
                    entry.find("pivot")
                            .or(() -> entry.find("anchor"))
                            .map(share -> new Pivot(
                                    toPixels(share, "x", pixels.width()), toPixels(share, "y", pixels.height()))),
                    entry.find("duration").isPresent()
                            ? OptionalLong.of(
                                    1000L * Math.max(1, entry.integer("duration", 0, CelSequence.MAX_FRAME_MILLIS)))
                            : OptionalLong.empty());
        }
    }

    static void reportScale(ImportSource source, Optional<DataNode> scale) {
        scale.filter(value -> !value.text().strip().matches("1(\\.0*)?"))
                .ifPresent(value -> source.warn(
                        value.location(),
                        "the page was scaled by " + Wording.escapeControls(value.text())
                                + ", and its pictures keep that size"));
    }

    private static int toPixels(DataNode share, String axis, int length) {
        double pixel = Math.rint(share.number(axis, 0.5) * length);
        if (Math.abs(pixel) > ImportSource.MAX_SIDE) {
            throw share.refusal("a pivot is a share of the size, such as 0.5");
        }
        return (int) pixel;
    }
}
