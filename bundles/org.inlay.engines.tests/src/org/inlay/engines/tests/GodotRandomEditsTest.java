package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.inlay.testkit.Git.git;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.engines.tests.PaintedCells.Address;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Flip;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Edits a project at random on branches that git merges. After each export, every cell that was painted earlier must
 * show its picture as that is now.
 *
 * <p>Each picture has one colour. Its red and green say which picture it is, and repainting changes only its blue.
 */
class GodotRandomEditsTest {
    private static final int ROUNDS = 3;
    private static final int EDITS = 6;
    private static final int SIDE = 3;
    private static final int PALETTE = 10;
    private static final int IMPORTED = 6;
    private static final int BLUE = 0xFF;

    /**
     * A picture, which stays the same one when it is repainted. A terrain's counts apart from the sprite that it shows.
     */
    private record Subject(boolean isTerrain, int redAndGreen) {}

    /** A cell in a user's scene. */
    private record Painted(Address at, Subject subject) {}

    @TempDir
    Path folder;

    private Random random;
    private TestProject project;
    private TestProject out;
    private Set<Painted> painted = new LinkedHashSet<>();
    /** The documents that the current branch may change, so that git finds no conflict. */
    private List<Ref> own;

    private final Deque<String> freedNames = new ArrayDeque<>();
    private final List<String> story = new ArrayList<>();
    private int names;
    private int colours;
    private int animations;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void everyCellKeepsItsPicture(int seed) {
        random = new Random(seed);
        start();
        for (int round = 0; round < ROUNDS; round++) {
            List<Ref> documents = new ArrayList<>(Stream.concat(refs("sheet"), refs("tile"))
                    .filter(ref -> !List.of("blank", "palette", "common", "set").contains(ref.name()))
                    .toList());
            Collections.shuffle(documents, random);
            Set<Painted> common = painted;
            git(project, "checkout", "-b", "topic" + round);
            work(documents.subList(0, documents.size() / 2), new Cell(1, round * 2), round % 2 == 0);
            Set<Painted> theirs = painted;
            git(project, "checkout", "main");
            painted = new LinkedHashSet<>(common);
            work(documents.subList(documents.size() / 2, documents.size()), new Cell(2, round * 2), round % 2 == 1);
            Set<Painted> ours = painted;
            painted = Stream.concat(ours.stream(), theirs.stream())
                    .filter(cell -> !common.contains(cell) || ours.contains(cell) && theirs.contains(cell))
                    .collect(Collectors.toCollection(LinkedHashSet::new));
            story.add("merge");
            assertThat(git(project, "merge", "topic" + round))
                    .as("the merge after %s", story)
                    .doesNotContain("CONFLICT");
            project.succeed("fix");
            exportAndPaint();
            commit();
        }
        EngineSamples.export(
                TestProject.copyOf(project.root(), folder.resolve("clone")), "godot", folder.resolve("fresh"));
        assertThat(new TestProject(folder.resolve("fresh")).snapshot()).isEqualTo(out.snapshot());
    }

    private void start() {
        out = new TestProject(folder.resolve("out"));
        project = TestProject.blank(folder.resolve("Data"), "none")
                .write("inlay.yaml", "format: 2\nengine: none\ntileSize: 16\n")
                .write(".gitattributes", "common.sprites merge=union\n");
        own = new ArrayList<>();
        addSheet("palette", PALETTE, PALETTE, PALETTE);
        addSheet("common", ROUNDS * 2, SIDE, 1);
        project.write("art/set.png", StreamingPngWriter.encode(freshImage(IMPORTED, 1)));
        writeTileset();
        Outcome imported = Outcome.of(project.root(), "import", "tiled", "art/set.tsx", ".");
        assertThat(imported.status()).as(imported.err()).isZero();
        for (int count = 0; count < 2; count++) {
            addSheet(freshName(), SIDE, SIDE, 2);
            addTile();
        }
        exportAndPaint();
        git(project, "init", "--initial-branch", "main");
        commit();
    }

    /** @param added a cell of the common sheet, to which both branches add a sprite with one number */
    private void work(List<Ref> documents, Cell added, boolean reimports) {
        story.add("branch");
        own = new ArrayList<>(documents);
        freedNames.clear();
        edit(new Ref("sheet", "common"), (draft, sheet) -> Sheets.add(draft, sheet, added));
        for (int step = 0; step < EDITS; step++) {
            if (reimports && step % 3 == 0) {
                story.add("reimport");
                writeTileset();
                project.succeed("reimport");
            }
            editAtRandom();
            if (random.nextInt(3) > 0) {
                exportAndPaint();
            } else {
                forgetDeleted(pictures());
            }
        }
        commit();
    }

    private void editAtRandom() {
        int choice = own.isEmpty() ? 0 : random.nextInt(10);
        if (choice == 0) {
            if (random.nextBoolean()) {
                addTile();
            } else {
                addSheet(freshName(), SIDE, SIDE, 2);
            }
            return;
        }
        Ref ref = own.get(random.nextInt(own.size()));
        story.add(choice + " on " + ref);
        if (choice == 1) {
            project.succeed("delete", ref.toString());
            own.remove(ref);
        } else if (choice <= 3) {
            Ref renamed = new Ref(ref.type(), freshName());
            project.succeed("rename", ref.toString(), renamed.name());
            own.set(own.indexOf(ref), renamed);
            freedNames.add(ref.name());
        } else if (ref.type().equals("tile")) {
            editTile(ref, choice);
        } else {
            edit(ref, (draft, sheet) -> editSheet(draft, ref, sheet, choice));
        }
    }

    private void editSheet(Draft draft, Ref ref, Sheet sheet, int choice) {
        String file = "Spritesheet/" + sheet.getFilename();
        Pixels image = project.pixels(file);
        if (choice <= 5) {
            int blue = random.nextInt(BLUE);
            draft.write(
                    file,
                    StreamingPngWriter.encode(
                            Pixels.of(image.width(), image.height(), (x, y) -> image.argb(x, y) & ~BLUE | blue)));
        } else if (choice == 6) {
            sheet.getSprites().forEach(sprite -> sprite.setRow(SIDE - 1 - sprite.getRow()));
            draft.write(file, StreamingPngWriter.encode(image.upsideDown()));
        } else if (choice == 7 && sheet.getSprites().size() > 1) {
            draft.delete(Ref.part(
                    "sprite",
                    ref.name(),
                    sheet.getSprites()
                            .get(random.nextInt(sheet.getSprites().size()))
                            .getNumber()));
        } else {
            Cell cell = new Cell(random.nextInt(SIDE), random.nextInt(SIDE));
            if (!Sheets.byCell(sheet).containsKey(cell)) {
                Sheets.add(draft, sheet, cell);
            }
        }
        sheet.setImageHash(null);
    }

    /** Changes the variants as a text editor would, or renames an animation. */
    private void editTile(Ref ref, int choice) {
        List<String> shown = new ArrayList<>(
                layersOf(ref).map(layer -> Ref.to(layer.getAnimation()).name()).toList());
        int index = random.nextInt(shown.size());
        if (choice == 4) {
            project.succeed("rename", "animation/" + shown.get(index), "n" + names++);
            return;
        }
        if (choice == 5) {
            Collections.shuffle(shown, random);
        } else if (choice <= 7 && shown.size() > 1) {
            shown.remove(index);
        } else {
            shown.add(index, addAnimation());
        }
        writeTile(ref.name(), shown);
    }

    private void addTile() {
        String name = freshName();
        story.add("add tile " + name);
        writeTile(name, List.of(addAnimation(), addAnimation(), addAnimation()));
        own.add(new Ref("tile", name));
    }

    private void writeTile(String name, List<String> shown) {
        project.write(
                "Tiles/" + name + ".tile",
                "label: " + shown.hashCode() + "\ncontexts:\n  - {layers: [" + shown.get(0) + "], variants: "
                        + shown.stream().skip(1).map(List::of).toList() + "}\n");
    }

    private String addAnimation() {
        String name = "n" + names++;
        project.write(
                "Animations/" + name + ".anim",
                "phases:\n  Default:\n    frameTime: 1s\n    South: [palette@" + animations++ + "]\n");
        return name;
    }

    /** @param filled how many rows have sprites */
    private void addSheet(String name, int columns, int rows, int filled) {
        story.add("add sheet " + name);
        project.withSheet(name, columns, filled);
        edit(new Ref("sheet", name), (draft, sheet) -> {
            draft.write("Spritesheet/" + name + ".png", StreamingPngWriter.encode(freshImage(columns, rows)));
            sheet.setImageHash(null);
        });
        own.add(new Ref("sheet", name));
    }

    /** Writes a Tiled terrain whose variants are some of the image's tiles. */
    private void writeTileset() {
        int kept = 1 + random.nextInt((1 << IMPORTED) - 1);
        project.write(
                "art/set.tsx",
                "<tileset name='set' tilewidth='16' tileheight='16'><image source='set.png'/><wangsets><wangset name='land' type='corner'><wangcolor name='moss'/>"
                        + IntStream.range(0, IMPORTED)
                                .filter(id -> (kept >> id & 1) == 1)
                                .mapToObj(id -> "<wangtile tileid='" + id + "' wangid='0,1,0,1,0,1,0,1'/>")
                                .collect(Collectors.joining())
                        + "</wangset></wangsets></tileset>");
    }

    private Pixels freshImage(int columns, int rows) {
        int first = colours + 1;
        colours += columns * rows;
        return Pixels.of(
                columns * TestProject.CELL,
                rows * TestProject.CELL,
                (x, y) -> 0xFF000000 | first + y / TestProject.CELL * columns + x / TestProject.CELL << Byte.SIZE);
    }

    /** Returns a name that a rename has freed, or else a new one. */
    private String freshName() {
        String freed = freedNames.poll();
        return freed != null && !project.has("Spritesheet/" + freed + ".png") ? freed : "n" + names++;
    }

    private void edit(Ref sheet, BiConsumer<Draft, Sheet> change) {
        Draft draft = project.open().draft();
        change.accept(draft, draft.edit(sheet, Sheet.class));
        draft.project().apply(draft.changes("Edit"));
    }

    /** Checks the cells that were painted so far, and paints one with every tile. */
    private void exportAndPaint() {
        story.add("export");
        assertThat(EngineSamples.export(project, "godot", out.root()).err())
                .as("the warnings after %s", story)
                .doesNotContain("moved-cells", "not-exported");
        Map<Subject, Pixels> pictures = pictures();
        forgetDeleted(pictures);
        Map<Address, Pixels> cells = PaintedCells.in(out);
        assertThat(painted)
                .as("the painted cells after %s", story)
                .allMatch(cell -> pictures.get(cell.subject).equals(cells.get(cell.at)));
        Set<Integer> terrains = refs("tile")
                .map(tile -> PaintedCells.sourceOf(out, "tile-" + tile.name()))
                .collect(Collectors.toSet());
        Set<Integer> blank = Stream.of("sheet-blank", "tile-blank")
                .filter(name -> out.has("tilesets/16x16/" + name + ".tres"))
                .map(name -> PaintedCells.sourceOf(out, name))
                .collect(Collectors.toSet());
        cells.forEach((at, pixels) -> {
            if (!blank.contains(at.source())) {
                painted.add(new Painted(at, subjectOf(terrains.contains(at.source()), pixels)));
            }
        });
        assertThat(painted.stream().map(Painted::subject))
                .as("the TileSet after %s", story)
                .containsExactlyInAnyOrderElementsOf(pictures.keySet());
    }

    private void forgetDeleted(Map<Subject, Pixels> pictures) {
        painted = painted.stream()
                .filter(cell -> pictures.containsKey(cell.subject))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Returns every picture in the project, as Inlay draws it. */
    private Map<Subject, Pixels> pictures() {
        Project open = project.open();
        MapArt art = new MapArt(open);
        Map<Subject, Pixels> pictures = new HashMap<>();
        BiConsumer<Boolean, EObject> add = (isTerrain, shown) -> {
            Pixels pixels = art.unflipped(art.of(shown, Flip.NONE), 0);
            pictures.put(subjectOf(isTerrain, pixels), pixels);
        };
        refs(open, "sheet")
                .flatMap(ref -> ((Sheet) open.get(ref)).getSprites().stream())
                .forEach(sprite -> add.accept(false, sprite));
        refs(open, "tile").flatMap(ref -> layersOf(open, ref)).forEach(layer -> add.accept(true, layer.getAnimation()));
        return pictures;
    }

    private static Subject subjectOf(boolean isTerrain, Pixels pixels) {
        return new Subject(isTerrain, pixels.argb(0, 0) & ~BLUE);
    }

    private Stream<Layer> layersOf(Ref tile) {
        return layersOf(project.open(), tile);
    }

    private static Stream<Layer> layersOf(Project open, Ref tile) {
        return Tiles.cases((Tile) open.get(tile)).stream().flatMap(Tiles::allLayers);
    }

    private Stream<Ref> refs(String type) {
        return refs(project.open(), type);
    }

    private static Stream<Ref> refs(Project open, String type) {
        return open.index().entries(open.types().get(type)).stream()
                .map(Entry::ref)
                .filter(ref -> !ref.name().equals("blank"));
    }

    private void commit() {
        git(project, "add", "--all");
        git(project, "commit", "--allow-empty", "--message", "Work");
    }
}
