package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.core.Usage;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.sovereign.internal.format.EngineFile;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.values.Size;

/** Checks the engine's requirements for a project as a whole. */
final class SovereignProjectCheck {
    private static final Location PROJECT = Location.startOf(Settings.FILE);

    private final Project project;
    private final Generation generation;
    private final List<Problem> problems = new ArrayList<>();

    SovereignProjectCheck(Project project, Generation generation) {
        this.project = project;
        this.generation = generation;
    }

    List<Problem> check() {
        if (project.index().entries(project.types().get(SpriteTypes.SHEET)).isEmpty()
                && idLimit(SpriteTypes.SPRITE) == 0) {
            problems.add(
                    Problem.error(PROJECT, "no-sheet", "there is no sheet, and the engine does not start without one"));
        }
        Stream.of(EngineFile.TILES, EngineFile.MATERIALS)
                .filter(file -> EngineFile.of(generation).contains(file) && idLimit(file.type()) == file.firstId())
                .forEach(file -> problems.add(Problem.warning(
                        PROJECT, "empty-list", "there is no " + file.type() + ", which crashes the engine's editor")));
        List<EngineSheetInfo> sheets = EngineSheetInfo.all(project);
        problems.addAll(new TerrainLowering(project, generation).problems());
        checkSharedImages(sheets);
        checkAtlas(sheets.stream()
                .flatMap(sheet -> Stream.concat(Stream.of(sheet), sheet.mirrors().stream()))
                .toList());
        project.index().usagesById().stream()
                .filter(usage ->
                        project.target().loads(project.types().get(usage.user().type())))
                .forEach(this::checkId);
        return problems;
    }

    private void checkSharedImages(List<EngineSheetInfo> sheets) {
        Map<String, EngineSheetInfo> winners = new HashMap<>();
        sheets.forEach(sheet -> winners.put(sheet.filename(), sheet));
        for (EngineSheetInfo sheet : sheets) {
            EngineSheetInfo winner = winners.get(sheet.filename());
            String shared = winner.file() + " names " + sheet.filename() + " too, and the engine uses only that file";
            if (winner != sheet && sheet.hasSprites() && !winner.cell().equals(sheet.cell())) {
                problems.add(Problem.error(
                        sheet.location(),
                        "shared-image",
                        shared + ", so it would cut this sheet's sprites at " + winner.cell()
                                + "; remove one of the two"));
            } else if (winner != sheet) {
                problems.add(Problem.warning(sheet.location(), "shared-image", shared + "; remove one of the two"));
            }
        }
    }

    /**
     * Checks that the sheets fit into the engine's atlas. The engine packs them by rising height, left to right, in
     * rows.
     */
    private void checkAtlas(List<EngineSheetInfo> sheets) {
        int size = generation.atlasSize();
        long left = 0;
        long top = 0;
        int shelf = 0;
        Set<String> placed = new HashSet<>();
        for (EngineSheetInfo sheet : sheets.stream()
                .filter(info -> info.image().isPresent() && placed.add(info.filename()))
                .sorted(Comparator.comparingInt(
                        info -> info.image().orElseThrow().height()))
                .toList()) {
            Size image = sheet.image().orElseThrow();
            if (left > 0 && left + image.width() > size) {
                top += shelf;
                left = 0;
            }
            left += image.width();
            shelf = image.height();
            String message = sheet.filename() + " (" + image + ") does not fit into the engine's atlas of " + size + "x"
                    + size + " pixels";
            if (top > size) {
                problems.add(
                        Problem.error(sheet.location(), "atlas-overflow", message + ", so the engine does not start"));
            } else if (left > size || top + shelf > size) {
                problems.add(Problem.warning(
                        sheet.location(), "atlas-overflow", message + ", so a graphics card may reject it"));
            }
        }
    }

    private void checkId(Usage usage) {
        Ref target = usage.target();
        int id = target.id().getAsInt();
        boolean isNeighbour =
                usage.user().type().equals(SpriteTypes.TILE) && target.type().equals(SpriteTypes.TILE);
        String missing = "no " + target.type() + " has the id " + id;
        Optional<Entry> holder = project.index().find(target);
        if (holder.isPresent()) {
            problems.add(Problem.warning(
                    usage.location(),
                    "dangling-id",
                    target + " is now " + holder.get().preferredRef() + "; if that is meant, refer to it by name"));
        } else if (isNeighbour && generation.isSpecial(id)) {
            problems.add(Problem.error(
                    usage.location(),
                    "dangling-id",
                    missing + ", and the engine would read it as any, empty or obscured; write the one that is meant"));
        } else if (isNeighbour) {
            problems.add(Problem.warning(usage.location(), "dangling-id", missing + ", so this context never matches"));
        } else if (id >= idLimit(target.type()) || id < 0 && target.type().equals(SpriteTypes.SPRITE)) {
            problems.add(Problem.error(usage.location(), "dangling-id", missing + ", so the engine does not start"));
        } else {
            problems.add(Problem.warning(
                    usage.location(),
                    "dangling-id",
                    missing + (id < 0 ? ", so the engine fails when it draws this" : ", so nothing is drawn here")));
        }
    }

    private int idLimit(String type) {
        return project.snapshot().idLimits().inFiles(project.types().get(type));
    }
}
