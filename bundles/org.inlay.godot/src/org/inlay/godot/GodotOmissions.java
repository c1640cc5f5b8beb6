package org.inlay.godot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.inlay.assets.AssetKind;
import org.inlay.assets.Assets;
import org.inlay.assets.model.Asset;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Settings;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.engines.GameFiles;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.sprites.SpriteTypes;

/** Says in one warning what a game in Godot would not get, unless the project has an output of JSON, which holds it. */
final class GodotOmissions {
    /** The types that the export writes, and those that only serve to make other documents. */
    private static final Set<String> COVERED_TYPES = Set.of(
            SpriteTypes.SHEET,
            SpriteTypes.ANIMATION,
            SpriteTypes.TILE,
            SpriteTypes.MAP,
            Assets.TYPE,
            SpriteTypes.MATERIAL,
            SpriteTypes.STAMP,
            "bake");

    private GodotOmissions() {}

    static void addTo(GameFiles files) {
        Project project = files.project();
        if (project.settings().outputs().stream().anyMatch(output -> "json".equals(output.format()))) {
            return;
        }
        List<String> omitted = new ArrayList<>();
        for (ResourceType type : project.types().all()) {
            if (!type.isPart()
                    && !COVERED_TYPES.contains(type.name())
                    && type.eClass() != LevelsPackage.Literals.ENTITY
                    && !project.index().entries(type).isEmpty()) {
                omitted.add("each " + type.name());
            }
        }
        Collections.sort(omitted);
        if (Assets.refs(project).stream()
                .anyMatch(ref -> files.derived(ref, AssetCoverage.class, () -> coverage(project, ref))
                        == AssetCoverage.OMITTED)) {
            omitted.add("each asset that is a text or a file");
        }
        if (!omitted.isEmpty()) {
            String message = "the export for Godot leaves out " + String.join(", ", omitted)
                    + "; to give them to the game, list an output of the format json too";
            files.add(message, List.of(), report -> {
                report.add(Problem.warning(Location.startOf(Settings.FILE), "not-in-format", message));
                return Map.of();
            });
        }
    }

    private static AssetCoverage coverage(Project project, Ref ref) {
        return project.resolve(ref)
                        .map(asset -> AssetKind.of((Asset) asset))
                        .filter(kind -> kind == AssetKind.TEXT || kind == AssetKind.FILE)
                        .isPresent()
                ? AssetCoverage.OMITTED
                : AssetCoverage.WRITTEN;
    }

    private enum AssetCoverage {
        WRITTEN,
        OMITTED
    }
}
