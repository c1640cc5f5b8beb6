package org.inlay.interop.aseprite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.graphics.aseprite.AsepriteFile;

/**
 * Works out which file each tag of a multi-file export belongs to. Aseprite lists the tags file by file, but does not
 * mark where a file ends.
 */
final class TagOwners {
    private TagOwners() {}

    /**
     * @param frames the frame names of each file, by title, in the export's order
     * @return the tags by title; empty if the owners cannot be determined
     */
    static Optional<Map<String, List<AsepriteFile.Tag>>> assign(
            List<AsepriteFile.Tag> tags, Map<String, List<FrameName>> frames) {
        List<String> titles = List.copyOf(frames.keySet());
        if (titles.size() == 1 || tags.isEmpty()) {
            return Optional.of(Map.of(titles.get(0), tags));
        }
        return byTitleInTag(tags, titles)
                .or(() -> byTagInFrameName(tags, frames))
                .or(() -> byRestart(tags, titles));
    }

    /** Assigns tags whose names contain their file's title, as with {@code --tagname-format "{title}_{tag}"}. */
    private static Optional<Map<String, List<AsepriteFile.Tag>>> byTitleInTag(
            List<AsepriteFile.Tag> tags, List<String> titles) {
        return Optional.of(tags.stream()
                        .collect(Collectors.groupingBy(tag -> FrameName.longestWordIn(tag.name(), titles))))
                .filter(owners -> !owners.containsKey(""));
    }

    /**
     * Assigns tags by the frame names that mention them. Among tags of the same name, the first goes to the first file
     * that mentions it.
     */
    private static Optional<Map<String, List<AsepriteFile.Tag>>> byTagInFrameName(
            List<AsepriteFile.Tag> tags, Map<String, List<FrameName>> frames) {
        List<AsepriteFile.Tag> left = new ArrayList<>(tags);
        Map<String, List<AsepriteFile.Tag>> owners = new HashMap<>();
        frames.forEach((title, names) -> names.stream()
                .map(FrameName::tag)
                .distinct()
                .forEach(name -> left.stream()
                        .filter(tag -> tag.name().equals(name))
                        .findFirst()
                        .ifPresent(tag -> {
                            left.remove(tag);
                            owners.computeIfAbsent(title, first -> new ArrayList<>())
                                    .add(tag);
                        })));
        return Optional.of(owners).filter(all -> left.isEmpty());
    }

    /**
     * Assigns tags by their order. A file's tags are sorted by first frame, the longer first if two start together. So
     * a tag that breaks the order, or repeats a name, starts the next file. Succeeds only if that gives one run of tags
     * per file.
     */
    private static Optional<Map<String, List<AsepriteFile.Tag>>> byRestart(
            List<AsepriteFile.Tag> tags, List<String> titles) {
        List<List<AsepriteFile.Tag>> runs = new ArrayList<>();
        for (AsepriteFile.Tag tag : tags) {
            if (runs.isEmpty() || restarts(runs.get(runs.size() - 1), tag)) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(tag);
        }
        return runs.size() == titles.size()
                ? Optional.of(IntStream.range(0, runs.size()).boxed().collect(Collectors.toMap(titles::get, runs::get)))
                : Optional.empty();
    }

    private static boolean restarts(List<AsepriteFile.Tag> run, AsepriteFile.Tag tag) {
        AsepriteFile.Tag last = run.get(run.size() - 1);
        return tag.from() < last.from()
                || tag.from() == last.from() && tag.to() > last.to()
                || run.stream().anyMatch(other -> other.name().equals(tag.name()) && other.to() >= tag.from());
    }
}
