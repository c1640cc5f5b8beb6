package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.FileChange;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Pivot;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saving a sheet keeps every comment among its sprites. */
class SheetCommentsTest {
    private static final Ref BAT = new Ref("sheet", "bat");
    private static final String FILE = "Spritesheet/bat.sprites";

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 8, 8);
    }

    @Test
    void aCommentStaysWithItsRunWhenOtherRunsMerge() {
        String text = """
                sprites:
                  runs:
                    # walking
                    - {number: 0, count: 2, id: 1, row: 0, column: 0} # left
                    - {number: 2, count: 1, id: 3, row: 0, column: 2} # right
                    # flying
                    - {number: 3, count: 2, id: 4, row: 1, column: 0} # up
                """;

        assertThat(saved(text, sheet -> sheet.getSprites().remove(4))).isEqualTo("""
                sprites:
                  runs:
                    # walking
                    - {number: 0, count: 3, id: 1, row: 0, column: 0} # left
                    # right
                    # flying
                    - {number: 3, count: 1, id: 4, row: 1, column: 0} # up
                """);
    }

    @Test
    void afterAMergeThatRepeatsANumberOnlyTheEditedLineChanges() {
        String text = """
                sprites:
                  runs:
                    - {number: 0, count: 2, id: 1, row: 0, column: 0} # ours
                    - {number: 1, count: 1, id: 3, row: 1, column: 0} # theirs
                  names:
                    1: up # ours
                    1: down # theirs
                """;

        assertThat(saved(text, sheet -> sheet.getSprites().get(1).setName("left")))
                .isEqualTo(text.replace("up", "left"));
    }

    @Test
    void noEditOfAnySheetLosesOrRepeatsAComment() {
        Random random = new Random(18);
        for (int round = 0; round < 300; round++) {
            String text = commented(sheetLines(random), random);
            for (int step = 0; step < 3; step++) {
                String next = saved(text, sheet -> edit(sheet.getSprites(), random));
                assertThat(comments(next))
                        .as("%s%nbecame%n%s", text, next)
                        .containsExactlyInAnyOrderElementsOf(comments(text));
                text = next;
            }
        }
    }

    /** Runs that may be out of order, may continue each other, and may repeat numbers. */
    private static List<String> sheetLines(Random random) {
        List<String> runs = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        int number = 0;
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            int count = 1 + random.nextInt(3);
            String values = "number: %d, count: %d, id: %d, row: %d, column: %d"
                    .formatted(number, count, numbers.size() + 1, random.nextInt(2), numbers.size());
            runs.add(
                    random.nextInt(4) == 0
                            ? "    - " + values.replace(", ", "\n      ")
                            : "    - {" + values.replace(", id", random.nextInt(4) == 0 ? ",\n       id" : ", id")
                                    + "}");
            IntStream.range(number, number + count).forEach(numbers::add);
            number += random.nextInt(4) == 0 ? random.nextInt(count) : count;
        }
        if (random.nextInt(3) == 0) {
            Collections.shuffle(runs, random);
        }
        List<String> lines = new ArrayList<>(List.of("sprites:", "  runs:"));
        runs.forEach(run -> lines.addAll(run.lines().toList()));
        for (String section : List.of("names", "pivots")) {
            Collections.shuffle(numbers, random);
            int count = random.nextInt(numbers.size() + 1);
            if (count > 0) {
                lines.add("  " + section + ":");
            }
            for (int i = 0; i < count; i++) {
                lines.add("    " + numbers.get(i) + ": " + (section.equals("names") ? "n" : "1,") + i);
            }
        }
        return lines;
    }

    private static String commented(List<String> lines, Random random) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < lines.size(); i++) {
            text.append(random.nextInt(3) == 0 ? " ".repeat(random.nextInt(7)) + "# above " + i + "\n" : "")
                    .append(lines.get(i))
                    .append(random.nextInt(3) == 0 ? " # beside " + i + "\n" : "\n");
        }
        return text.toString().replace("\n", random.nextBoolean() ? "\n" : "\r\n");
    }

    private static void edit(List<Sprite> sprites, Random random) {
        for (int left = 1 + random.nextInt(3); left > 0 && !sprites.isEmpty(); left--) {
            Sprite sprite = sprites.get(random.nextInt(sprites.size()));
            switch (random.nextInt(8)) {
                case 0 -> sprites.remove(sprite);
                case 1 -> sprite.setName("m" + random.nextInt(Integer.MAX_VALUE));
                case 2 -> sprite.setName(null);
                case 3 -> sprite.setPivot(random.nextBoolean() ? null : new Pivot(2, 3));
                case 4 -> sprite.setNumber(random.nextInt(20));
                case 5 -> sprite.setId(100 + random.nextInt(100));
                case 6 -> sprites.forEach(each -> each.setRow(0));
                default -> sprites.removeIf(each -> random.nextBoolean());
            }
        }
    }

    private static List<String> comments(String text) {
        return Pattern.compile("#.*")
                .matcher(text)
                .results()
                .map(found -> found.group())
                .toList();
    }

    private String saved(String text, Consumer<Sheet> change) {
        Project project = folder.write(FILE, text).open();
        Document document = project.document(BAT).orElseThrow();
        change.accept((Sheet) document.root());
        return document.changes().stream()
                .findFirst()
                .flatMap(FileChange::after)
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8))
                .orElse(text);
    }
}
