package org.inlay.interop.sheets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFormat;
import org.inlay.graphics.Pixels;
import org.inlay.interop.files.AtlasRegion;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/** Reads libGDX's {@code .atlas}, in its legacy and compact forms. */
final class GdxAtlasReader {
    /** A line with a name, and the lines with values that follow it. */
    private record Block(DataNode name, boolean isPage, Map<String, DataNode> values) {
        int[] numbers(String key, int count) {
            DataNode value = Optional.ofNullable(values.get(key))
                    .orElseThrow(() -> name.refusal(Wording.quote(name.text()) + " lacks its " + key));
            String[] words = value.text().split("\\s*,\\s*");
            if (words.length != count || !Stream.of(words).allMatch(word -> word.matches("-?\\d{1,5}"))) {
                throw value.refusal(Wording.quote(key) + " must be " + Wording.count(count, "number") + ", not "
                        + Wording.quote(value.text()));
            }
            return Stream.of(words).mapToInt(Integer::parseInt).toArray();
        }

        /** Four numbers, under the compact form's one key or the legacy form's two. */
        int[] fourNumbers(String compact, String first, String second) {
            return values.containsKey(compact)
                    ? numbers(compact, 4)
                    : IntStream.concat(IntStream.of(numbers(first, 2)), IntStream.of(numbers(second, 2)))
                            .toArray();
        }

        boolean matches(String key, String form) {
            return keyword(key).matches(form);
        }

        String keyword(String key) {
            return values.containsKey(key) ? values.get(key).text().toLowerCase(Locale.ROOT) : "false";
        }
    }

    private GdxAtlasReader() {}

    static void read(ImportSource source, NamedCels cels) {
        Optional<Pixels> page = Optional.empty();
        for (Block block : readBlocks(source)) {
            if (block.isPage) {
                page = Optional.of(source.readImage(ImportSource.findReferencedFile(source.main(), block.name.text())))
                        .map(stored -> block.keyword("pma").equals("true") ? stored.unmultiplied() : stored);
                AtlasReader.reportScale(source, Optional.ofNullable(block.values.get("scale")));
            } else {
                int index = block.values.containsKey("index") ? block.numbers("index", 1)[0] : -1;
                String name = block.name.text() + (index < 0 ? "" : "_" + index);
                Pixels pixels = readRegion(block).cut(source, name, page.orElseThrow());
                // "pivot" and "duration" are not libGDX's keys. Inlay writes them in its own atlases.
                cels.add(
                        name,
                        pixels,
                        block.matches("pivot", "-?\\d{1,5}, *-?\\d{1,5}")
                                ? Optional.of(block.numbers("pivot", 2))
                                        .map(pivot -> new Pivot(pivot[0], pixels.height() - pivot[1]))
                                : Optional.empty(),
                        block.matches("duration", "[1-9]\\d{0,4}")
                                ? OptionalLong.of(1000L * block.numbers("duration", 1)[0])
                                : OptionalLong.empty());
            }
        }
    }

    /** Reads a region. libGDX measures the trim offset from the bottom. */
    private static AtlasRegion readRegion(Block block) {
        int[] bounds = block.fourNumbers("bounds", "xy", "size");
        int[] offsets = Stream.of("offsets", "offset", "orig").anyMatch(block.values::containsKey)
                ? block.fourNumbers("offsets", "offset", "orig")
                : new int[] {0, 0, bounds[2], bounds[3]};
        AtlasRegion.Rotation turn =
                switch (block.keyword("rotate")) {
                    case "false", "0" -> AtlasRegion.Rotation.NONE;
                    case "true", "90" -> AtlasRegion.Rotation.ANTICLOCKWISE;
                    case "180" -> AtlasRegion.Rotation.HALF;
                    case "270" -> AtlasRegion.Rotation.CLOCKWISE;
                    default ->
                        throw block.values
                                .get("rotate")
                                .refusal("\"rotate\" must be true or false, not "
                                        + Wording.quote(block.keyword("rotate")));
                };
        if (bounds[2] < 0 || bounds[3] < 0) {
            throw block.name.refusal(Wording.quote(block.name.text()) + " has a size below 0");
        }
        return new AtlasRegion(
                new Pivot(bounds[0], bounds[1]),
                new Size(bounds[2], bounds[3]),
                turn,
                new Pivot(offsets[0], offsets[3] - offsets[1] - bounds[3]),
                new Size(offsets[2], offsets[3]));
    }

    private static List<Block> readBlocks(ImportSource source) {
        List<Block> blocks = new ArrayList<>();
        List<String> lines =
                source.readText(source.main()).lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            boolean startsPage = i == 0 || lines.get(i - 1).isEmpty();
            String[] pair = lines.get(i).split("\\s*:\\s*", 2);
            // A page may be named by a path with a drive.
            if (pair.length == 2 && !(startsPage && ImageFormat.named(pair[1]).isPresent())) {
                DataNode value = new DataNode(source.main(), i + 1, pair[0], pair[1], List.of());
                blocks.stream()
                        .skip(Math.max(0, blocks.size() - 1))
                        .forEach(last -> last.values.put(pair[0].toLowerCase(Locale.ROOT), value));
            } else if (!lines.get(i).isEmpty()) {
                blocks.add(new Block(
                        new DataNode(source.main(), i + 1, "", lines.get(i), List.of()),
                        startsPage || blocks.isEmpty(),
                        new HashMap<>()));
            }
        }
        return blocks;
    }
}
