package org.inlay.assets.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.inlay.assets.AssetEdits;
import org.inlay.assets.AssetKind;
import org.inlay.core.Draft;
import org.inlay.core.exchange.Importer;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** {@code inlay import assets}: imports a file, or each file of a folder, as an asset. */
public final class AssetImporter implements Importer {

    @Override
    public void read(Path source, Optional<String> name, Map<String, String> options, Draft draft) {
        Report report = draft.report();
        List<Path> files = AssetEdits.listFiles(List.of(source));
        if (options.getOrDefault("type", "").isBlank()) {
            throw Refusal.badInput("give the assets a type, such as --type Tree");
        }
        if (files.isEmpty() || name.isPresent() && files.size() > 1) {
            throw Refusal.badInput(source + " holds " + Wording.count(files.size(), "file")
                    + (files.isEmpty() ? "" : ", which cannot share one name"));
        }
        AssetEdits.AssetMetadata metadata = new AssetEdits.AssetMetadata(
                options.get("type"),
                parseTags(options.getOrDefault("tags", "")),
                options.getOrDefault("author", ""),
                options.getOrDefault("license", ""));
        Optional<AssetKind> kind = Optional.ofNullable(options.get("kind")).map(AssetImporter::parseKind);
        Function<Path, AssetKind> kindOf =
                file -> kind.orElse(AssetKind.forFile(file.getFileName().toString()));
        List<Refusal> failures = new ArrayList<>();
        for (Path file : files) {
            try {
                report.addOmissions(file.toString(), AssetEdits.findOmissions(kindOf.apply(file), file));
            } catch (Refusal unreadable) {
                failures.add(unreadable);
                report.skippedUnreadable(file.toString(), unreadable);
                continue;
            }
            report.imported(file.toString(), AssetEdits.add(draft, file, name, kindOf.apply(file), metadata));
        }
        if (failures.size() == files.size()) {
            throw failures.get(0);
        }
        report.skipOthersIn(source, "it is hidden, or is an asset's document");
    }

    private static AssetKind parseKind(String name) {
        List<AssetKind> kinds =
                Stream.of(AssetKind.values()).filter(AssetKind::hasSource).toList();
        return kinds.stream()
                .filter(kind -> kind.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Refusal.badInput("there is no kind " + Wording.quote(name) + "; the kinds are "
                        + Wording.shortList(kinds, kinds.size())));
    }

    private static Map<String, String> parseTags(String text) {
        Map<String, String> tags = new LinkedHashMap<>();
        for (String tag : text.isBlank() ? new String[0] : text.split(",")) {
            String[] parts = tag.split("=");
            if (parts.length != 2) {
                throw Refusal.badInput(Wording.quote(tag) + " cannot be read: expected TAG=VALUE");
            }
            tags.put(parts[0].strip(), parts[1]);
        }
        return tags;
    }
}
