package org.inlay.engines.atlas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.inlay.assets.Assets;
import org.inlay.assets.atlas.AtlasExporter;
import org.inlay.assets.atlas.AtlasImage;
import org.inlay.assets.atlas.AtlasPage;
import org.inlay.assets.atlas.AtlasWriter;
import org.inlay.assets.atlas.PackedImages;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.engines.Constants;
import org.inlay.engines.GameFiles;
import org.inlay.graphics.Atlas;
import org.inlay.sprites.SpriteTypes;

/**
 * The atlas of all sheets, animations, bitmaps and tilesets, for one export.
 *
 * <p>It is packed in {@link PageGroups groups}, and an open project packs a group again only when its pixels change. A
 * document that has errors keeps the images that the earlier export had of it, so it holds up no other.
 */
public final class GameAtlas {
    /** A group's pages, and the options and digests that they were packed from. */
    private record Packing(Atlas.Options options, List<String> digests, PackedImages images) {}

    /** The groups of a project's last atlas, by number. */
    private static final class LastPackings {
        private final Map<Long, Packing> byGroup = new HashMap<>();
    }

    private final GameFiles files;
    private final Project project;
    private final Atlas.Options options;
    private final Function<String, Optional<String>> whyNameIsInvalid;

    /** The documents that have no errors, and those that were recovered. */
    private final List<Ref> available;

    private final Map<Ref, AtlasContents.Recovered> recovered;
    private final Map<Ref, DocumentPictures> recoveredPictures = new LinkedHashMap<>();

    /**
     *
     * @param whyNameIsInvalid says why the engine cannot take the name of a region, worded to follow that name
     */
    public GameAtlas(GameFiles files, Function<String, Optional<String>> whyNameIsInvalid) {

        this.files = files;
        this.project = files.project();
        this.options = Assets.atlasOptions(Assets.settings(project));
        this.whyNameIsInvalid = whyNameIsInvalid;
        List<Ref> all = files.atlasDocuments();
        List<Ref> blocked = all.stream().filter(files::isBlocked).toList();
        this.recovered = blocked.isEmpty() ? Map.of() : AtlasContents.recover(blocked, files::earlierFile);
        this.available = all.stream()
                .filter(ref -> !files.isBlocked(ref) || recovered.containsKey(ref))
                .toList();
        blocked.stream()
                .filter(recovered::containsKey)
                .forEach(ref -> recoveredPictures.put(
                        ref,
                        DocumentPictures.of(
                                ref,
                                recovered.get(ref).home(),
                                recovered.get(ref).images(),
                                options)));
        // This part has no files. It reports the errors.
        files.add("pictures with errors", blocked, report -> Map.of());
    }

    /** @param writer returns the pages' images and the files that describe them, in a map that takes further files */
    public void addFiles(Function<AtlasWriter, Map<String, byte[]>> writer) {
        // A recovered document is no input of the part, so the part's name stands for it.
        String name = "atlas "
                + recoveredPictures.values().stream()
                        .map(own -> List.of(own.home(), own.digest(), own.entries()))
                        .toList();
        files.add(name, available.stream().filter(ref -> !files.isBlocked(ref)).toList(), report -> {
            List<DocumentPictures> documents = new ArrayList<>();
            for (Ref ref : Workers.over("Cutting images", available)) {
                DocumentPictures own = picturesOf(ref);
                own.tooLarge()
                        .or(() -> whyNamesAreInvalid(own.regions()))
                        .ifPresentOrElse(
                                reason -> report.addNotExported(
                                        project, ref, ref + " is left out of the atlas, since " + reason),
                                () -> documents.add(own));
            }
            documents.removeIf(own -> own.entries().isEmpty());
            List<AtlasPage> pages = pages(documents);
            Map<String, byte[]> made = writer.apply(new AtlasWriter(pages));
            made.put(AtlasContents.FILE, AtlasContents.write(documents, pages));
            return made;
        });
    }

    /**
     * Adds a constant for each sprite and each facing of a phase, and for each bitmap and tileset in the group that is
     * named for it.
     */
    public void addNames(Constants constants, String bitmaps, String tilesets) {
        for (Ref ref : Workers.over("Naming images", available)) {
            List<String> regions = regionsThatFit(ref);
            if (regions.isEmpty() || whyNamesAreInvalid(regions).isPresent()) {
                continue;
            }
            if (ref.type().equals(SpriteTypes.SHEET)) {
                regions.forEach(region -> constants.add(
                        "sprites", region.substring(region.indexOf('/') + 1).replace('@', '/'), region));
            } else if (ref.type().equals(SpriteTypes.ANIMATION)) {
                // No two phases of an animation differ only in case, so the small letters cannot clash.
                regions.forEach(region -> constants.add(
                        "animations",
                        ref.name() + region.substring(ref.toString().length()).toLowerCase(Locale.ROOT),
                        region));
            } else {
                constants.add(regions.contains(ref.toString()) ? bitmaps : tilesets, ref.name(), ref.toString());
            }
        }
    }

    /**
     * Returns none if an image is too large. The answer lasts between runs, so that the constants alone need no pixels.
     */
    private List<String> regionsThatFit(Ref ref) {
        Supplier<List<String>> regions = () -> {
            DocumentPictures own = picturesOf(ref);
            return own.tooLarge().isPresent() ? List.of() : own.regions();
        };
        return files.isBlocked(ref) ? regions.get() : project.keep(ref, "regions that fit " + options, regions);
    }

    private Optional<String> whyNamesAreInvalid(List<String> regions) {
        return regions.stream()
                .flatMap(region -> whyNameIsInvalid.apply(region).map(reason -> region + " " + reason).stream())
                .findFirst();
    }

    private DocumentPictures picturesOf(Ref ref) {
        return files.isBlocked(ref)
                ? recoveredPictures.get(ref)
                : files.derived(ref, DocumentPictures.class, () -> DocumentPictures.read(project, ref, options));
    }

    private List<AtlasPage> pages(List<DocumentPictures> documents) {
        Map<Long, List<DocumentPictures>> groups = PageGroups.of(documents, options);
        Map<Long, Packing> packings = project.service(LastPackings.class, owner -> new LastPackings()).byGroup;
        packings.keySet().retainAll(groups.keySet());
        List<AtlasPage> pages = new ArrayList<>();
        for (long number : Workers.over("Packing images", groups.keySet())) {
            List<DocumentPictures> group = groups.get(number);
            List<String> digests = group.stream().map(DocumentPictures::digest).toList();
            Packing packing = packings.get(number);
            if (packing == null || !packing.options.equals(options) || !packing.digests.equals(digests)) {
                packing = new Packing(
                        options,
                        digests,
                        new PackedImages(
                                group.stream()
                                        .flatMap(own -> imagesOf(own.ref()))
                                        .toList(),
                                options));
                packings.put(number, packing);
            }
            pages.addAll(packing.images.pages(
                    AtlasWriter.NAME + (number == 0 ? "" : "-" + number),
                    group.stream().flatMap(own -> own.entries().stream()).toList()));
        }
        return pages;
    }

    private Stream<AtlasImage> imagesOf(Ref ref) {
        return recovered.containsKey(ref) ? recovered.get(ref).images().stream() : AtlasExporter.imagesOf(project, ref);
    }
}
