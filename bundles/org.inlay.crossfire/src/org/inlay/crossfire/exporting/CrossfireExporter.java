package org.inlay.crossfire.exporting;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.exchange.ConfigurableExporter;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.crossfire.tree.ArchTree;
import org.inlay.levels.Levels;
import org.inlay.sprites.SpriteTypes;

/** {@code inlay export crossfire}. */
public final class CrossfireExporter implements ConfigurableExporter {
    public static final String PARTS = "parts";
    public static final String WHOLE = "x";
    public static final String NUMBERED = "numbered";

    private static final List<String> EXPORTED_TYPES =
            List.of(SpriteTypes.SHEET, SpriteTypes.ANIMATION, SpriteTypes.TILE, Levels.ENTITY);

    private String set = ArchTree.BASE_SET;
    private String parts = WHOLE;
    private Report report = new Report();

    @Override
    public void configure(Map<String, String> options, Report given) {
        report = given;
        set = options.getOrDefault("set", ArchTree.BASE_SET);
        parts = options.getOrDefault(PARTS, WHOLE);
        if (!set.matches("[a-z]{1,16}")) {
            throw Refusal.badInput("a face set is named in small letters, such as base, not " + Wording.quote(set));
        }
        if (!List.of(WHOLE, NUMBERED).contains(parts)) {
            throw Refusal.badInput("parts are " + WHOLE + " or " + NUMBERED + ", not " + Wording.quote(parts));
        }
    }

    @Override
    public Map<String, byte[]> write(Project project) {
        Map<Boolean, List<Ref>> documents = project.types().all().stream()
                .filter(type -> !type.isPart())
                .flatMap(type -> project.index().entries(type).stream())
                .map(Entry::ref)
                .collect(Collectors.partitioningBy(ref -> EXPORTED_TYPES.contains(ref.type())));
        List<Problem> errors = Usages.transitiveErrors(project, documents.get(true));
        if (!errors.isEmpty()) {
            throw Refusal.of("no tree was written, because of " + Wording.count(errors.size(), "error"), errors);
        }
        TreeOutput output = new TreeOutput(project, set, report);
        FaceExport faces = new FaceExport(output);
        AnimationExport animations =
                new AnimationExport(output, faces, new AppearanceWriter(output, parts.equals(NUMBERED)));
        EntityExport entities = new EntityExport(output, animations);
        TileExport tiles = new TileExport(output, animations);
        entities.run();
        tiles.run();
        animations.writeRemaining();
        faces.writeRemaining(animations::isWritten);
        documents.get(false).stream()
                .filter(ref -> !output.isBlankPlaceholder(project.get(ref)))
                .forEach(ref -> output.reportLeftOut(
                        project.get(ref),
                        ref + " is left out: an arch tree holds no "
                                + project.types().get(ref.type()).pluralLabel().toLowerCase(Locale.ROOT)));
        return output.files();
    }

    /** A tree holds several face sets, each of which is exported by itself. */
    @Override
    public String variant() {
        return set;
    }
}
