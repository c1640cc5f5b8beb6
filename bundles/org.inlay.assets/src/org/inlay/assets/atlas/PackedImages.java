package org.inlay.assets.atlas;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Workers;
import org.inlay.graphics.Atlas;
import org.inlay.sprites.values.Size;

/**
 * Images packed onto encoded pages. It holds neither pixels nor names, so it can be kept for as long as the pixels stay
 * the same.
 */
public final class PackedImages {
    private final List<Size> sizes;
    private final List<byte[]> pngs;
    private final List<Atlas.Region> regions;

    /**
     * Packs images, which must each fit on a page. An animation's frames share a page, since PixiJS looks for them only
     * there.
     */
    public PackedImages(List<AtlasImage> images, Atlas.Options options) {
        Map<String, List<Integer>> animations = IntStream.range(0, images.size())
                .boxed()
                .filter(i -> images.get(i).index() >= 0)
                .sorted(Comparator.comparingInt(i -> images.get(i).index()))
                .collect(Collectors.groupingBy(i -> images.get(i).region(), TreeMap::new, Collectors.toList()));
        Atlas atlas = Atlas.pack(images.stream().map(AtlasImage::pixels).toList(), animations.values(), options);
        this.sizes = atlas.pages().stream()
                .map(page -> new Size(page.width(), page.height()))
                .toList();
        this.pngs = Workers.inTurn("Encoding pages", atlas.pages(), Atlas.Page::png);
        this.regions = atlas.regions();
    }

    /**
     * Returns the pages, named {@code STEM-0} and so on.
     *
     * @param entries one for each image that was packed, in the same order
     */
    public List<AtlasPage> pages(String stem, List<AtlasEntry> entries) {
        Map<Integer, List<AtlasPage.Placement>> byPage = IntStream.range(0, regions.size())
                .mapToObj(i -> new AtlasPage.Placement(entries.get(i), regions.get(i)))
                .collect(Collectors.groupingBy(placement -> placement.region().page()));
        return IntStream.range(0, sizes.size())
                .mapToObj(page -> new AtlasPage(
                        stem + "-" + page, sizes.get(page), pngs.get(page), byPage.getOrDefault(page, List.of())))
                .toList();
    }
}
