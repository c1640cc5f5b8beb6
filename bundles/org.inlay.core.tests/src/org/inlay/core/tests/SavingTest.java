package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Micros;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest {
    private static final String FLY = "Animations/fly.anim";
    private static final String HAND_WRITTEN = """
            \uFEFF# The bat 🦇\r
            ---\r
            phases:\r
                default:   # resting\r
                    south: [ BAT@0 , 'bat@1' ]  # two frames\r
            \r
                    frameTime: 0.2s\r
                    mood: sleepy\r
            id: 0x1\r
            # the end\r
            """;

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 4, 2);
    }

    @Test
    void aSaveWithNoChangeWritesNothing() {
        Project project = folder.write(FLY, HAND_WRITTEN).open();
        Document document = project.document(new Ref("animation", "fly")).orElseThrow();
        EcoreUtil.resolveAll(document.root());
        assertThat(document.changes()).isEmpty();
    }

    @Test
    void oneFieldChangesOnlyItsOwnValue() {
        folder.write(FLY, HAND_WRITTEN);
        edit(
                "animation/fly",
                Animation.class,
                animation -> animation.getPhases().get(0).setFrameTime(new Micros(199_999)));
        assertThat(folder.read(FLY)).isEqualTo(HAND_WRITTEN.replace("0.2s", "199999us"));
    }

    @Test
    void movedFramesKeepTheirSpelling() {
        folder.write(FLY, HAND_WRITTEN);
        edit(
                "animation/fly",
                Animation.class,
                animation -> animation
                        .getPhases()
                        .get(0)
                        .getRows()
                        .get(0)
                        .getFrames()
                        .move(0, 1));
        assertThat(folder.read(FLY)).contains("'bat@1', BAT@0").contains("# two frames");
    }

    @Test
    void newLinesTakeTheIndentationAndLineEndsOfTheFile() {
        folder.write(FLY, HAND_WRITTEN);
        edit("animation/fly", Animation.class, animation -> {
            Phase phase = animation.getPhases().get(0);
            Animations.insert(
                    phase,
                    Facing.EAST,
                    0,
                    Animations.newFrames(
                            List.of(Playback.frames(phase, Facing.SOUTH).get(0).getSprite())));
        });
        assertThat(folder.read(FLY)).isEqualTo(HAND_WRITTEN.replace("0.2s\r\n", "0.2s\r\n        East: [bat@0]\r\n"));
    }

    @Test
    void utf16StaysUtf16() {
        folder.write(FLY, HAND_WRITTEN.getBytes(StandardCharsets.UTF_16LE));
        edit("animation/fly", Animation.class, animation -> animation.setId(2));
        assertThat(new String(folder.bytes(FLY), StandardCharsets.UTF_16LE))
                .isEqualTo(HAND_WRITTEN.replace("0x1", "2"));
    }

    @Test
    void theSheetFileIsEditedInPlace() {
        String sheetFile =
                "\uFEFF# Header\n\n---\nFilename: bat.png\nSpriteWidth: 16\nSpriteHeight: 16\n\n# Rights\nAuthor: |\n  one,\n  two\nLicense: old # check\n";
        folder.write("Spritesheet/bat.yaml", sheetFile);
        String own = folder.read("Spritesheet/bat.sprites");
        edit("sheet/bat", Sheet.class, sheet -> {
            sheet.setAuthor("one,\nthree\n");
            sheet.setLicense("CC0: yes");
        });
        assertThat(folder.read("Spritesheet/bat.yaml"))
                .isEqualTo(sheetFile.replace("two", "three").replace("old", "\"CC0: yes\""));
        assertThat(folder.read("Spritesheet/bat.sprites")).isEqualTo(own);
    }

    @Test
    void anAliasIsWrittenOutWhenItIsEdited() {
        folder.write(
                FLY, "id: 1\nphases:\n  Default:\n    frameTime: 1s\n    South: &all [bat@0, bat@1]\n    East: *all\n");
        edit(
                "animation/fly",
                Animation.class,
                animation -> animation
                        .getPhases()
                        .get(0)
                        .getRows()
                        .get(1)
                        .getFrames()
                        .remove(0));
        assertThat(folder.read(FLY)).endsWith("South: &all [bat@0, bat@1]\n    East: [bat@1]\n");
    }

    @Test
    void anEditThatWouldLeakThroughAnAnchorIsRefused() {
        String text = "id: 1\nphases:\n  Default:\n    frameTime: 1s\n    South: &all [bat@0, bat@1]\n    East: *all\n";
        folder.write(FLY, text);
        assertThatThrownBy(() -> edit(
                        "animation/fly",
                        Animation.class,
                        animation -> animation
                                .getPhases()
                                .get(0)
                                .getRows()
                                .get(0)
                                .getFrames()
                                .remove(0)))
                .hasMessageContaining("anchor");
        assertThat(folder.read(FLY)).isEqualTo(text);
    }

    @Test
    void aTileNamedEmptyIsNotTakenForTheLackOfOne() {
        folder.withTile("empty", 1, "layers: [blank]")
                .withTile("shore", 2, "N: empty, layers: [blank]", "layers: [blank]");
        edit("tile/shore", Tile.class, tile -> {
            Neighbour north = tile.getContexts().get(0).getNeighbours().get(0);
            north.unsetCondition();
            north.setTile((Tile) ((Document) tile.eResource()).project().get(new Ref("tile", "empty")));
        });
        assertThat(folder.read("Tiles/shore.tile")).contains("N: tile/empty,");
        assertThat(folder.open().index().usagesOf(new Ref("tile", "empty"))).hasSize(1);
    }

    @Test
    void anyTextComesBackAsItWent() {
        Random random = new Random(7);
        int[] alphabet = "aZ09 \t\n\r:#,-?[]{}&*!|>'\"%@`\\~=.é中🦇\u0000\u0085\u2028\uFEFF\u00A0"
                .codePoints()
                .toArray();
        List<String> texts =
                new ArrayList<>(List.of("no", "010", "1e3", "null", "~", "", "---", "- a", "Is it?", "\uD800"));
        for (int i = 0; i < 150; i++) {
            texts.add(random.ints(1 + random.nextInt(5), 0, alphabet.length)
                    .mapToObj(index -> Character.toString(alphabet[index]))
                    .collect(Collectors.joining()));
        }
        for (String start : List.of("id: 1\nlabel: x # note\n", "{id: 1, label: x}", "label: |\n  x\nid: 1\n")) {
            Project project = folder.write("Materials/blank.material", start).open();
            for (String text : texts) {
                Draft draft = project.draft();
                draft.edit(new Ref("material", "blank"), Material.class).setLabel(text);
                assertThat(((Material) project.after(draft.changes("Label")).get(new Ref("material", "blank")))
                                .getLabel())
                        .isEqualTo(text);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# top\nid: 1\ncontexts:\n  # first\n  - N: blank # why\n    layers: [blank]\n  - layers:\n      - blank\n      - {animation: blank}\n# bottom\n",
                "# top\r\ncontexts:\r\n- {E: empty, layers: [blank]}\r\n-\r\n   layers: [blank, blank]\r\nid: 1\r\n# bottom",
                "# top\n{id: 1, contexts: [{S: blank, layers: [blank]},\n  {layers: [blank]}]}\n# bottom\n"
            })
    void anySequenceOfEditsIsSavedAndKeepsTheOuterComments(String start) {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            Project project = folder.write("Tiles/t.tile", start).open();
            Document document = project.document(new Ref("tile", "t")).orElseThrow();
            for (int step = 0; step < 12; step++) {
                for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                    mutate(project, (Tile) document.root(), random);
                }
                document.changes()
                        .forEach(change ->
                                folder.write(change.path(), change.after().orElseThrow()));
                document.markSaved();
                assertThat(describe((Tile) folder.open().get(document.ref())))
                        .as("seed %d", seed)
                        .isEqualTo(describe((Tile) document.root()));
                assertThat(folder.read("Tiles/t.tile")).contains("# top", "# bottom");
            }
        }
    }

    private static void mutate(Project project, Tile tile, Random random) {
        EList<Context> contexts = tile.getContexts();
        int choice = contexts.isEmpty() ? 0 : random.nextInt(8);
        Context context = contexts.isEmpty() ? null : contexts.get(random.nextInt(contexts.size()));
        switch (choice) {
            case 0 ->
                contexts.add(
                        random.nextInt(contexts.size() + 1),
                        context == null ? SpritesFactory.eINSTANCE.createContext() : EcoreUtil.copy(context));
            case 1 -> contexts.remove(context);
            case 2 -> contexts.move(random.nextInt(contexts.size()), context);
            case 3 -> context.getNeighbours().removeIf(neighbour -> random.nextBoolean());
            case 4 -> context.getLayers().removeIf(layer -> random.nextBoolean());
            case 5 -> {
                Layer layer = SpritesFactory.eINSTANCE.createLayer();
                layer.setAnimation((Animation) project.reference(new Ref("animation", "a" + random.nextInt(3))));
                context.getLayers().add(random.nextInt(context.getLayers().size() + 1), layer);
            }
            case 6 -> tile.setLabel(random.nextBoolean() ? null : "label " + random.nextInt(9));
            default -> {
                Neighbour neighbour = SpritesFactory.eINSTANCE.createNeighbour();
                neighbour.setDirection(Direction.get(random.nextInt(8)));
                neighbour.setCondition(Condition.get(1 + random.nextInt(2)));
                context.getNeighbours().removeIf(old -> old.getDirection() == neighbour.getDirection());
                context.getNeighbours().add(0, neighbour);
            }
        }
    }

    private static String describe(Tile tile) {
        return tile.getLabel()
                + tile.getContexts().stream()
                        .map(context -> Contexts.demands(context).values().stream()
                                        .map(neighbour -> neighbour.getDirection() + Contexts.describe(neighbour))
                                        .toList()
                                + ""
                                + context.getLayers().stream()
                                        .map(layer -> Ref.to(layer.getAnimation()))
                                        .toList())
                        .toList();
    }

    private <T extends EObject> void edit(String ref, Class<T> kind, Consumer<T> change) {
        Project project = folder.open();
        Document document = project.document(Ref.parse(ref).orElseThrow()).orElseThrow();
        EcoreUtil.resolveAll(document.root());
        change.accept(kind.cast(document.root()));
        project.apply(new ChangeSet("Save", document.changes()));
    }

    @Test
    void aListThatIsReplacedAsAWholeKeepsItsComments() {
        folder.write(
                FLY,
                "id: 1\nphases:\n  Default:\n    frameTime: 1s\n    South: # rest\n      # wings up\n      - bat@0\n");

        edit(
                "animation/fly",
                Animation.class,
                animation -> animation
                        .getPhases()
                        .get(0)
                        .getRows()
                        .get(0)
                        .getFrames()
                        .clear());

        assertThat(folder.read(FLY)).endsWith("    # rest\n    # wings up\n    South: []\n");
    }
}
