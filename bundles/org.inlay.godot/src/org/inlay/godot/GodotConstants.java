package org.inlay.godot;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.Assets;
import org.inlay.assets.model.Asset;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.engines.Constants;
import org.inlay.engines.GameFiles;
import org.inlay.godot.maps.GodotMaps;
import org.inlay.levels.Levels;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;

/** The script of constants, through which a game names resources, clips, events, boxes and points. */
final class GodotConstants {
    private static final String LOADER = """

## Loads a resource by one of the paths above, which start from this script's folder.
static func resource(path: String) -> Resource:
\treturn load(new().get_script().resource_path.get_base_dir().path_join(path))
""";

    private record Constant(String group, String name, String value) {}

    private GodotConstants() {}

    /** Adds nothing while an animation or an asset cannot be read, so that the game keeps the names that it has. */
    static void addTo(GameFiles files) {
        Project project = files.project();
        List<Ref> documents = Stream.concat(
                        files.documents(SpriteTypes.ANIMATION).stream(), Assets.refs(project).stream())
                .toList();
        if (documents.stream().allMatch(ref -> project.index().readErrors(ref).isEmpty())) {
            List<String> triples = new ArrayList<>();
            documents.forEach(ref -> triples.addAll(project.keep(ref, "godot constants", () -> read(project, ref))));
            files.documents(SpriteTypes.MAP)
                    .forEach(map -> Collections.addAll(triples, "maps", map.name(), GodotMaps.scenePath(map.name())));
            Levels.refs(project, LevelsPackage.Literals.ENTITY)
                    .forEach(entity -> Collections.addAll(
                            triples, "entities", entity.name(), GodotEntities.scenePath(entity.name())));
            // The part is named after the constants, since most edits change none of them.
            files.add(String.join("\0", triples), List.of(), report -> Map.of("inlay.gd", script(triples)));
        }
    }

    private static byte[] script(List<String> triples) {
        Constants constants = new Constants();
        for (Iterator<String> next = triples.iterator(); next.hasNext(); ) {
            constants.add(next.next(), next.next(), next.next());
        }
        return (new String(constants.gdScript(), StandardCharsets.UTF_8) + LOADER).getBytes(StandardCharsets.UTF_8);
    }

    /** Returns the group, the name and the value of each constant in turn. */
    private static List<String> read(Project project, Ref ref) {
        Optional<EObject> resource = project.resolve(ref);
        List<Constant> constants = new ArrayList<>();
        if (resource.orElse(null) instanceof Asset asset) {
            GodotAssets.paths(asset).forEach((group, path) -> constants.add(new Constant(group, ref.name(), path)));
        } else if (resource.orElse(null) instanceof Animation animation) {
            constants.add(new Constant("animations", ref.name(), GodotAnimations.scenePath(ref.name())));
            constants.add(new Constant("sprite_frames", ref.name(), GodotAnimations.framesPath(ref.name())));
            for (Phase phase : animation.getPhases()) {
                for (Row row : phase.getRows()) {
                    Playback.sourceRow(row).ifPresent(source -> {
                        String name = Objects.toString(phase.getName(), "");
                        constants.add(new Constant(
                                "clips_" + ref.name(),
                                (name + "_" + row.getFacing().getLiteral()).toLowerCase(Locale.ROOT),
                                GodotAnimations.clip(name, row.getFacing())));
                        source.getFrames().forEach(frame -> addMarkers(FrameMarkers.of(frame), constants));
                    });
                }
            }
        }
        return constants.stream()
                .distinct()
                .flatMap(each -> Stream.of(each.group, each.name, each.value))
                .toList();
    }

    private static void addMarkers(FrameMarkers markers, List<Constant> constants) {
        markers.events().forEach(event -> constants.add(new Constant("events", event, event)));
        markers.boxes().keySet().forEach(box -> constants.add(new Constant("boxes", box, AnimationScene.boxPath(box))));
        markers.points()
                .keySet()
                .forEach(point -> constants.add(new Constant("points", point, AnimationScene.pointPath(point))));
    }
}
