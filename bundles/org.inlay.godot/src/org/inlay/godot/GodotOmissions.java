package org.inlay.godot;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.inlay.assets.Assets;
import org.inlay.assets.model.Asset;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.core.Settings;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.engines.GameFiles;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.sprites.SpriteTypes;

/** Says in one warning what a project has that has no form in Godot. Nobody can mend that, so it is not repeated with every build. */
final class GodotOmissions {
    private static final Set<String> WRITTEN_TYPES =
            Set.of(SpriteTypes.SHEET, SpriteTypes.ANIMATION, SpriteTypes.TILE, SpriteTypes.MAP, Assets.TYPE);

    /** What is left out of one asset. */
    private record AssetOmission(boolean isWhole, boolean hasTags) {}

    private GodotOmissions() {}

    static void addTo(GameFiles files) {
        Project project = files.project();
        if (hasWrittenOutput(project)) {
            return;
        }
        List<String> omitted = new ArrayList<>();
        for (ResourceType type : project.types().all()) {
            if (!type.isPart()
                    && !WRITTEN_TYPES.contains(type.name())
                    && type.eClass() != LevelsPackage.Literals.ENTITY
                    && !project.index().entries(type).isEmpty()) {
                omitted.add("each " + type.name());
            }
        }
        Collections.sort(omitted);
        List<AssetOmission> assets = Assets.refs(project).stream()
                .map(ref -> files.derived(
                        ref,
                        AssetOmission.class,
                        () -> project.resolve(ref)
                                .map(Asset.class::cast)
                                .map(asset -> new AssetOmission(
                                        GodotAssets.paths(asset).isEmpty(),
                                        !asset.getTags().isEmpty()))
                                .orElse(new AssetOmission(false, false))))
                .toList();
        if (assets.stream().anyMatch(AssetOmission::isWhole)) {
            omitted.add("each asset that is a text or a file");
        }
        if (assets.stream().anyMatch(AssetOmission::hasTags)) {
            omitted.add("the tags of assets");
        }
        if (!omitted.isEmpty()) {
            String message =
                    "the export for Godot leaves out " + String.join(", ", omitted) + "; \"inlay export json\" has them";
            files.add(message, List.of(), report -> {
                report.add(Problem.warning(Location.startOf(Settings.FILE), "not-in-format", message));
                return Map.of();
            });
        }
    }

    private static boolean hasWrittenOutput(Project project) {
        return project.settings().outputs().stream()
                .filter(output -> output.format().equals("godot")
                        && output.problem(project).isEmpty())
                .anyMatch(output -> Files.exists(
                        project.folder().root().resolve(output.to()).resolve(Folder.MANIFEST)));
    }
}
