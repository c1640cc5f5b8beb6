package org.inlay.versions.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Refusal;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.Merged;
import org.inlay.merge.model.Side;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Micros;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.Samples;
import org.inlay.testkit.StateMachineType;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random edits to different things merge to what making them in turn gives, and no merge depends on its direction. */
class RandomDocumentMergeTest {
    private static final int SEEDS = Integer.getInteger("inlay.seeds", 14);

    private final Project project = Project.openWithoutCache(Samples.own("Data"));

    /** Makes each side's edits and adds comments, and compares the merge with all edits made in their order. */
    private static <T> void assertMerges(
            DocumentVersions document, Class<T> kind, List<Map.Entry<Side, Consumer<T>>> edits, Random random) {
        String base = document.text();
        Function<Set<Side>, String> after = sides -> document.changed(
                base,
                kind,
                root -> edits.stream()
                        .filter(edit -> sides.contains(edit.getKey()))
                        .forEach(edit -> edit.getValue().accept(root)));
        String ours = commented(after.apply(Set.of(Side.OURS)), "ours", random);
        String theirs = commented(after.apply(Set.of(Side.THEIRS)), "theirs", random);
        String merged = document.clean(base, ours, theirs);
        Supplier<String> texts = () -> String.join("\n--------\n", ours, theirs, merged);
        assertEquals(document.meaning(after.apply(Set.of(Side.values()))), document.meaning(merged), texts);
        assertEquals(commentsOf(ours + theirs), commentsOf(merged), texts);
    }

    private static String commented(String text, String word, Random random) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        int at = random.nextInt(lines.size());
        lines.set(at, lines.get(at) + " # " + word + " beside");
        lines.add(random.nextInt(lines.size()), "# " + word + " above");
        return String.join("\n", lines) + "\n";
    }

    private static List<String> commentsOf(String text) {
        return Pattern.compile("# \\w+ \\w+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .sorted()
                .toList();
    }

    private static Side anySide(Random random) {
        return Side.values()[random.nextInt(2)];
    }

    @Test
    void editsToAnAnimation() {
        DocumentVersions hero = new DocumentVersions(project, "animation", "Animations/hero.anim");
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            List<Map.Entry<Side, Consumer<Animation>>> edits = new ArrayList<>();
            for (int phase = 1; phase < 3; phase++) {
                int index = phase;
                for (int row = 0; row < 4; row++) {
                    // One edit is to the first frame, and another to the third or after it.
                    int first = (phase == 1 ? 2 + 6 * row : 24 + 4 * row);
                    edits.add(Map.entry(anySide(random), frameEdit(index, row, first, random.nextInt(6))));
                    edits.add(Map.entry(anySide(random), frameEdit(index, row, first + 2, random.nextInt(6))));
                }
                Micros time = Micros.parse(random.nextInt(1, 80) + "ms");
                edits.add(Map.entry(
                        anySide(random), root -> root.getPhases().get(index).setFrameTime(time)));
            }
            edits.add(Map.entry(anySide(random), root -> root.getPhases().get(0).setName("Idle")));
            edits.add(Map.entry(
                    anySide(random), root -> root.getPhases().get(0).getRows().remove(1)));
            assertMerges(hero, Animation.class, edits, random);
        }
    }

    private Consumer<Animation> frameEdit(int phase, int row, int sprite, int kind) {
        Sprite other = (Sprite) project.reference(Ref.part("sprite", "robot", sprite));
        return root -> {
            List<Frame> frames = root.getPhases().get(phase).getRows().get(row).getFrames();
            Frame frame = frames.stream()
                    .filter(own -> Ref.to(own.getSprite()).name().equals("hero@" + sprite))
                    .findFirst()
                    .orElseThrow();
            Frame added = SpritesFactory.eINSTANCE.createFrame();
            added.setSprite(other);
            switch (kind) {
                case 0 -> frames.remove(frame);
                case 1 -> frames.add(frames.indexOf(frame), added);
                case 2 -> frame.setSprite(other);
                case 3 -> frame.setDuration(Micros.parse("1s"));
                case 4 -> frame.getEvents().add("step");
                default -> frames.add(frames.indexOf(frame) + 1, added);
            }
        };
    }

    @Test
    void editsToAMap() {
        DocumentVersions village = new DocumentVersions(project, "map", "Maps/village.map");
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            List<Map.Entry<Side, Consumer<BlockMap>>> edits = new ArrayList<>();
            for (int row = 3; row < 13; row += random.nextInt(1, 3)) {
                for (int column = 3; column < 19; column += random.nextInt(3, 9)) {
                    edits.add(Map.entry(anySide(random), stroke(new Cell(row, column), random)));
                }
            }
            for (int object = 0; object < 4; object++) {
                int index = object;
                Position at = new Position(random.nextInt(500) / 4.0, random.nextInt(500));
                edits.add(Map.entry(
                        anySide(random),
                        random.nextBoolean()
                                ? map -> MapObjects.all(map).get(index).setAt(at)
                                : map -> MapObjects.all(map).get(index).setRotation(at.x())));
            }
            edits.add(Map.entry(
                    anySide(random), map -> MapLayers.rename(map.getLayers().get(1), "Blooms")));
            edits.add(Map.entry(anySide(random), map -> map.getLayers().get(1).setOpacity(0.5)));
            edits.add(Map.entry(anySide(random), map -> map.getLayers().move(3, 0)));
            if (random.nextBoolean()) {
                Cell shift = new Cell(random.nextInt(-3, 4), random.nextInt(-3, 4));
                Size size =
                        new Size(24 + shift.column() + random.nextInt(-3, 4), 16 + shift.row() + random.nextInt(-3, 4));
                edits.add(Map.entry(anySide(random), map -> Maps.resize(project, map, size, shift)));
            }
            assertMerges(village, BlockMap.class, edits, random);
        }
    }

    private Consumer<BlockMap> stroke(Cell start, Random random) {
        int layer = random.nextInt(3);
        Ref paint = layer == 0 ? new Ref("material", "water") : Ref.part("sprite", "village", random.nextInt(40));
        Optional<MapPaint> brush = Optional.of(MapPaint.of(paint)).filter(any -> random.nextInt(4) > 0);
        CellSet cells = CellSet.rectangle(start, start.plus(new Cell(0, random.nextInt(3))));
        return map -> LayerCells.paint(project, (GridLayer) map.getLayers().get(layer), cells, cell -> brush);
    }

    @Test
    void anyEditsToAnyTypeMergeAlikeInBothDirections(@TempDir Path root) {
        Project machines = StateMachineType.addTo(TestProject.blank(root)).open();
        List<DocumentVersions> documents = List.of(
                new DocumentVersions(machines, "machine", StateMachineType.DOOR),
                new DocumentVersions(project, "animation", "Animations/hero.anim"),
                new DocumentVersions(project, "entity", "Entities/ship.entity"),
                new DocumentVersions(project, "level", "Levels/patrol.level"),
                new DocumentVersions(project, "map", "Maps/inn.map"),
                new DocumentVersions(project, "sheet", "Spritesheet/hero.sprites"),
                new DocumentVersions(project, "tile", "Tiles/water.tile"));
        int conflicts = 0;
        for (int seed = 0; seed < SEEDS * 3; seed++) {
            Random random = new Random(seed * 7919L);
            DocumentVersions document = documents.get(seed % documents.size());
            String ours = anyEdits(document, random);
            String theirs = anyEdits(document, random);
            conflicts += assertAlikeInBothDirections(document, ours, theirs, random);
        }
        assertTrue(conflicts > 0);
    }

    /** Chooses any side at each conflict, and returns their number. */
    private static int assertAlikeInBothDirections(
            DocumentVersions document, String ours, String theirs, Random random) {
        Map<String, Side> choices = new TreeMap<>();
        Merged<String> merged = document.merge(document.text(), ours, theirs, choices);
        while (!choices.keySet().containsAll(merged.allFrom(Side.OURS).keySet())) {
            merged.conflicts().forEach(conflict -> choices.putIfAbsent(conflict.id(), anySide(random)));
            merged = document.merge(document.text(), ours, theirs, choices);
        }
        Map<String, Side> opposite = new TreeMap<>();
        choices.forEach((id, side) -> opposite.put(id, side.other()));
        Merged<String> reversed = document.merge(document.text(), theirs, ours, opposite);
        String texts = String.join("\n--------\n", merged.conflicts().toString(), ours, theirs);
        assertFalse(choices.containsKey(Conflict.WHOLE_FILE), texts);
        assertEquals(merged.allFrom(Side.OURS), reversed.allFrom(Side.OURS), texts);
        assertEquals(document.meaning(merged.content()), document.meaning(reversed.content()), texts);
        return choices.size();
    }

    /** Makes some edits that follow from the metamodel alone. One that an editor would refuse is left out. */
    private static String anyEdits(DocumentVersions document, Random random) {
        String text = document.text();
        for (int edit = 0; edit < 5; edit++) {
            try {
                text = document.changed(text, EObject.class, root -> anyEdit(root, random));
            } catch (Refusal refused) {
                continue;
            }
        }
        return text;
    }

    private static void anyEdit(EObject root, Random random) {
        List<EObject> objects = ModelAnnotations.objects(root);
        EObject object = objects.get(random.nextInt(objects.size()));
        int kind = object == root || !object.eContainmentFeature().isMany() ? 3 : random.nextInt(5);
        if (kind == 0) {
            EcoreUtil.remove(object);
        } else if (kind < 3) {
            @SuppressWarnings("unchecked")
            EList<EObject> list = (EList<EObject>) object.eContainer().eGet(object.eContainmentFeature());
            if (kind == 1) {
                list.move(random.nextInt(list.size()), object);
            } else if (ModelAnnotations.isPlain(object.eClass()) && !(object instanceof MapLayer)) {
                EcoreUtil.Copier copier = new EcoreUtil.Copier(false);
                list.add(random.nextInt(list.size()), copier.copy(object));
                copier.copyReferences();
            }
        } else {
            List<EAttribute> attributes = object.eClass().getEAllAttributes().stream()
                    .filter(attribute -> !attribute.isMany() && ModelAnnotations.isAuthored(attribute))
                    .filter(attribute -> ModelAnnotations.role(attribute).orElse(ModelAnnotations.Role.NAME)
                            == ModelAnnotations.Role.NAME)
                    .filter(attribute -> Set.of("EString", "EInt")
                            .contains(attribute.getEType().getName()))
                    .toList();
            if (!attributes.isEmpty()) {
                EAttribute attribute = attributes.get(random.nextInt(attributes.size()));
                int value = random.nextInt(1, 9);
                object.eSet(attribute, attribute.getEType().getName().equals("EInt") ? (Object) value : "word" + value);
            }
        }
    }
}
