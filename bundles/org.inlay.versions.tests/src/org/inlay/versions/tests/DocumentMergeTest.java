package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.inlay.versions.tests.DocumentVersions.edited;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.inlay.core.Project;
import org.inlay.core.internal.model.DocumentBytes;
import org.inlay.graphics.ImageFiles;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.Merged;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.testkit.Samples;
import org.inlay.testkit.StateMachineType;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The merge of one document, for the sample's types and a project's own. */
class DocumentMergeTest {
    private static final String DOOR = StateMachineType.DOOR_TEXT;
    private static final String SOUTH = "[hero@2, hero@3, hero@4, hero@5]";

    private static Project sample;
    private static DocumentVersions hero;
    private static DocumentVersions door;
    private static String base;

    @BeforeAll
    static void open(@TempDir Path root) {
        sample = Project.openWithoutCache(Samples.own("Data"));
        hero = new DocumentVersions(sample, "animation", "Animations/hero.anim");
        base = hero.text();
        door = new DocumentVersions(
                StateMachineType.addTo(TestProject.blank(root)).open(), "machine", StateMachineType.DOOR);
    }

    /** Asserts that two edits, each a text and its replacement, merge to a text that has both. */
    private static void assertBoth(DocumentVersions document, String text, List<String> ours, List<String> theirs) {
        String[] first = ours.toArray(String[]::new);
        String[] second = theirs.toArray(String[]::new);
        assertEquals(
                edited(edited(text, first), second), document.clean(text, edited(text, first), edited(text, second)));
    }

    private static String south(String frames) {
        return edited(base, SOUTH, "[" + frames.replaceAll("(?<![@\\w])(\\d+)\\b", "hero@$1") + "]");
    }

    @Test
    void mergesFieldsOnNeighbouringLinesAndOnOneLine() {
        assertBoth(hero, base, List.of("140ms", "120ms"), List.of("hero@3, ", "hero@3, hero@1, "));
        DocumentVersions wasp = new DocumentVersions(sample, "entity", "Entities/wasp.entity");
        assertBoth(wasp, wasp.text(), List.of("sine", "straight"), List.of("amplitude: 8", "amplitude: 9"));
    }

    @Test
    void mergesTheFieldsOfAComponentThatBothAdded() {
        DocumentVersions wasp = new DocumentVersions(sample, "entity", "Entities/wasp.entity");
        String text = wasp.text();
        assertEquals(
                text + "  collision: {solid: true, damage: 3}\n",
                wasp.clean(text, text + "  collision: {solid: true}\n", text + "  collision: {damage: 3}\n"));
    }

    @Test
    void mergesNamedComponentsByName() {
        DocumentVersions wasp = new DocumentVersions(sample, "entity", "Entities/wasp.entity");
        String text = "components:\n  weapon: {bullet: sting}\n";
        String left = text + "  weapon.left: {direction: 1}\n";
        assertThat(wasp.clean(left, left.replace("sting", "skiff"), left.replace("1", "2")))
                .isEqualTo(left.replace("sting", "skiff").replace("1", "2"));
        assertThat(wasp.conflict(
                                left,
                                left.replace("1", "2"),
                                left.replace("1", "3"),
                                "weapon left, direction: ours set it to 2, and theirs set it to 3")
                        .get(Side.THEIRS))
                .isEqualTo(left.replace("1", "3"));
    }

    @Test
    void mergesInsertionsDeletionsAndMovesInOneList() {
        assertEquals(south("0, 2, 4, 5, 1"), hero.clean(base, south("0, 2, 3, 4, 5"), south("2, 4, 5, 1")));
        assertEquals(south("5, 2, 9, 4"), hero.clean(base, south("5, 2, 3, 4"), south("2, 9, 4, 5")));
        assertEquals(
                south("{sprite: 5, duration: 1s}, 2, 3, 4"),
                hero.clean(base, south("5, 2, 3, 4"), south("2, 3, 4, {sprite: 5, duration: 1s}")));
        assertEquals(south("2, 3, 4, 5, 6, 7, 8"), hero.clean(base, south("2, 3, 4, 5, 8"), south("2, 3, 4, 5, 6, 7")));
        assertEquals(south("0, 2, 3, 4, 5, 8"), hero.clean(base, south("2, 3, 4, 5, 8"), south("0, 2, 3, 4, 5, 8")));
    }

    @Test
    void takesTheChosenSideOfAConflictAndAllElse() {
        Map<Side, String> texts = hero.conflict(
                base,
                edited(base, "140ms", "120ms", "600ms", "1s"),
                edited(base, "140ms", "100ms", "mode: once", "mode: once # no loop"),
                "phase Moving, frame time: ours set it to 120ms, and theirs set it to 100ms");
        String rest = edited(base, "600ms", "1s", "mode: once", "mode: once # no loop");
        assertEquals(edited(rest, "140ms", "120ms"), texts.get(Side.OURS));
        assertEquals(edited(rest, "140ms", "100ms"), texts.get(Side.THEIRS));
    }

    @Test
    void twoReplacementsOfOneFrameConflict() {
        String description =
                "phase Moving, row South, frame 2, sprite: ours set it to sprite/hero@6, and theirs set it to sprite/hero@8";
        hero.conflict(base, south("2, 6, 4, 5"), south("2, 8, 4, 5"), description);
        hero.conflict(base, south("2, 6, 7, 4, 5"), south("2, 8, 9, 4, 5"), description);
    }

    @Test
    void twoMovesOfOneFrameConflict() {
        String text = south("1, 2, 3, 4, 5");
        assertEquals(
                south("1, 2, 4, 5, 3"),
                hero.conflict(
                                text,
                                south("3, 1, 2, 4, 5"),
                                south("1, 2, 4, 5, 3"),
                                "phase Moving, row South, frame 3: ours moved it to place 1, and theirs moved it to place 5")
                        .get(Side.THEIRS));
    }

    @Test
    void aDeletionConflictsWithAChangeButNotWithASmallerDeletion() {
        String without = base.replaceAll("(?s)  Moving:.*(?=  Attack)", "");
        Map<Side, String> texts = hero.conflict(
                base, without, edited(base, "140ms", "1s"), "phase Moving: ours deleted it, and theirs changed it");
        assertEquals(without, texts.get(Side.OURS));
        assertEquals(edited(base, "140ms", "1s"), texts.get(Side.THEIRS));
        assertEquals(without, hero.clean(base, without, south("2, 3")));
    }

    @Test
    void twoNewPhasesOfOneNameDoNotPlayInTurn() {
        hero.conflict(
                base,
                base + "  Jump:\n    South: [hero@1]\n",
                base + "  Jump:\n    South: [hero@2, hero@3]\n",
                "phase Jump, row South, frames: ours listed 1 frame, and theirs listed 2 frames");
    }

    @Test
    void followsARenamedKeyWithItsEditsAndNewReferences() {
        assertEquals(
                edited(DOOR, "time: 3", "time: 4", "broken: {}", "broken: {next: open}")
                        .replace("open", "ajar"),
                door.clean(
                        DOOR,
                        DOOR.replace("open", "ajar"),
                        edited(DOOR, "time: 3", "time: 4", "broken: {}", "broken: {next: open}")));
    }

    @Test
    void aNewReferenceToWhatTheOtherSideDeletedConflicts() {
        String deleted = edited(DOOR, "  broken: {} # for ever\n", "", ", broken", "");
        String used = edited(DOOR, "by hand\n", "by hand\n      - {to: broken, trigger: kick}\n");
        Map<Side, String> texts = door.conflict(
                DOOR, deleted, used, "state broken: ours deleted it, and theirs made a new reference to it");
        assertEquals(deleted, texts.get(Side.OURS));
        assertEquals(edited(used, ", broken]", "]"), texts.get(Side.THEIRS));
    }

    @Test
    void oneKeyForTwoThingsConflicts() {
        String renamed = DOOR.replace("open", "ajar");
        Map<Side, String> texts = door.conflict(
                DOOR,
                renamed,
                edited(DOOR, "remarks:", "  ajar: {time: 9}\nremarks:"),
                "the name \"ajar\": ours gave it to state open, and theirs gave it to a new state");
        assertEquals(renamed, texts.get(Side.OURS));
        assertEquals(edited(DOOR, "remarks:", "  ajar: {time: 9}\nremarks:"), texts.get(Side.THEIRS));
    }

    @Test
    void keepsTheCommentsLayoutAndUnknownKeysOfBothSides() {
        assertBoth(
                hero,
                base,
                List.of("hero@2,", "hero@0,", "140ms", "0.14s # brisk", "id: 1\n", "id: 1\nmood: glad\n"),
                List.of(
                        "hero@5]",
                        "hero@6] # limps",
                        "    West: [hero@8",
                        "    # leftwards\n    West: [hero@8",
                        "mode: once",
                        "mode: once\n    hint: x"));
        String merged = hero.clean(base, edited(base, "140ms", "140ms # one"), edited(base, "140ms", "140ms # two"));
        assertEquals(edited(base, "frameTime: 140ms", "# two\n    frameTime: 140ms # one"), merged);
    }

    @Test
    void twoValuesForAnUnknownKeyConflict() {
        String text = base + "mood: calm\n";
        Map<Side, String> texts =
                hero.conflict(text, base + "mood: glad\n", base + "mood: sad\n", "mood: both sides changed it");
        assertEquals(base + "mood: sad\n", texts.get(Side.THEIRS));
    }

    @Test
    void keepsOneSidesLineEndingsAndByteOrderMark() {
        UnaryOperator<String> windows =
                text -> "\uFEFF" + text.replace("\n", "\r\n").stripTrailing();
        assertEquals(
                windows.apply(south("0, 3, 4, 6")),
                hero.clean(base, south("0, 3, 4, 5"), windows.apply(south("2, 3, 4, 6"))));
    }

    @Test
    void mergesASheetBySpriteWithItsCompanion() {
        DocumentVersions sheet = new DocumentVersions(sample, "sheet", "Spritesheet/hero.sprites");
        String text = sheet.text();
        String ours = sheet.changed(text, Sheet.class, own -> {
            own.getSprites().remove(2);
            own.setNextNumber(50);
            own.setImageHash("a");
        });
        String theirs = sheet.changed(text, Sheet.class, own -> {
            own.getSprites().remove(4);
            own.getSprites().get(1).setName("blink");
            own.setNextNumber(45);
            own.setImageHash("b");
        });
        String companion = new String(sheet.bytes(text).companion().orElseThrow(), StandardCharsets.UTF_8);
        BiFunction<String, String, DocumentBytes> both = (own, other) ->
                new DocumentBytes(sheet.bytes(own).own(), Optional.of(other.getBytes(StandardCharsets.UTF_8)));
        ThreeWay<DocumentBytes> versions = new ThreeWay<>(
                sheet.bytes(text),
                both.apply(ours, edited(companion, "The Inlay project", "Ann")),
                both.apply(theirs, edited(companion, "CC0-1.0", "MIT")));
        byte[] image = {1, 2};

        Merged<DocumentBytes> merged = sheet.merger().merge(versions, Map.of(), Optional.of(image), roots -> {});

        assertEquals(List.of(), merged.conflicts());
        Sheet result = (Sheet) sheet.read(DocumentVersions.textOf(merged.content()));
        assertEquals(
                List.of(0, 1, 3, 5),
                result.getSprites().stream().limit(4).map(Sprite::getNumber).toList());
        assertEquals("blink", result.getSprites().get(1).getName());
        assertEquals(50, result.getNextNumber());
        assertEquals(Sheets.hash(image), result.getImageHash());
        assertEquals(
                edited(companion, "The Inlay project", "Ann", "CC0-1.0", "MIT"),
                new String(merged.content().companion().orElseThrow(), StandardCharsets.UTF_8));
        assertEquals(Optional.of(new ImageFiles.Extent(32, 32)), sheet.merger().cellSize(versions));
    }

    @Test
    void oneNameForTwoSpritesConflicts() {
        DocumentVersions sheet = new DocumentVersions(sample, "sheet", "Spritesheet/hero.sprites");
        String text = sheet.text();
        assertEquals(
                text + "    20: hop\n",
                sheet.conflict(
                                text,
                                text + "    19: hop\n",
                                text + "    20: hop\n",
                                "the name \"hop\": ours gave it to sprite 19, and theirs gave it to sprite 20")
                        .get(Side.THEIRS));
    }

    @Test
    void aDocumentThatIsDeletedAddedTwiceOrBrokenIsOneThing() {
        DocumentBytes changed = hero.bytes(south("2"));
        Function<ThreeWay<DocumentBytes>, List<String>> conflicts =
                versions -> hero.merger().merge(versions, Map.of(), Optional.empty(), roots -> {}).conflicts().stream()
                        .map(Conflict::description)
                        .toList();
        assertEquals(
                List.of("ours deleted it, and theirs changed it"),
                conflicts.apply(new ThreeWay<>(hero.bytes(base), DocumentBytes.NONE, changed)));
        assertEquals(
                List.of("both sides added it, with different content"),
                conflicts.apply(new ThreeWay<>(DocumentBytes.NONE, hero.bytes(base), changed)));
        assertEquals(
                List.of("both sides changed it, and one version has errors"),
                conflicts.apply(new ThreeWay<>(hero.bytes(base), hero.bytes(south("[2")), changed)));
    }

    @Test
    void mergesAWavesOwnDifferencesFieldByField() {
        DocumentVersions level = new DocumentVersions(sample, "level", "Levels/patrol.level");
        String base = """
                start: [a]
                events:
                  a:
                    wave:
                      template: wasp
                      until: passed
                      overrides:
                        weapon: {spreadCount: 2, burstCount: 3}
                """;
        String ours = base.replace("2", "4").replace("passed", "cleared");
        String added = "      components:\n        weapon.ray: {beamLength: 9}\n";
        assertThat(level.clean(base, ours, base.replace("3", "5") + added))
                .contains("until: cleared", "{spreadCount: 4, burstCount: 5}", added);
    }
}
