package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Settings;
import org.inlay.testkit.Git;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One side renames classes and fields and removes fields at random. There are few names to choose from, so they are
 * often taken over. The other side adds a document of each class, whose values must stay with their fields.
 */
class RandomTypeRenamesTest {
    private static final List<String> CLASS_NAMES = List.of("Item", "Shop", "Ware");
    private static final List<String> FIELD_NAMES = List.of("weight", "price", "level", "rank");
    private static final int FIELDS = 3;
    private static final int CHANGES = 7;

    private static final String ECORE = """
<?xml version="1.0" encoding="UTF-8"?>
<ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="game" nsURI="urn:game" nsPrefix="game">
%s</ecore:EPackage>
""";

    private final List<String> classes = new ArrayList<>(CLASS_NAMES.subList(0, 2));

    /** The current name of each field of each class, which is empty once it is removed. */
    private final List<List<String>> fields = classes.stream()
            .<List<String>>map(name -> new ArrayList<>(FIELD_NAMES.subList(0, FIELDS)))
            .toList();

    private final List<String> commands = new ArrayList<>();

    @TempDir
    private Path root;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("inlay.seeds", 10));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void valuesStayWithTheirFields(int seed) {
        Random random = new Random(seed * 7919L);
        BranchedRepository repository = new BranchedRepository(root, this::declareTypes)
                .on("side", data -> addDocuments(data, "new"))
                .on("main", data -> IntStream.range(0, CHANGES).forEach(step -> change(data, random)));
        assertThat(repository.data.succeed("diff", "HEAD~1", "HEAD").out())
                .as("%s", commands)
                .doesNotContain(": removed", ": added")
                .doesNotContainPattern("changed from \\d");
        boolean isIntoMain = seed % 2 == 0;
        repository.git("checkout", isIntoMain ? "main" : "side");
        Git.attempt(repository.top, "merge", "--no-commit", isIntoMain ? "side" : "main");
        commands.add(repository.data.run("merge").out());

        assertThat(repository.unmerged()).as("%s", commands).isEmpty();
        for (int owner = 0; owner < classes.size(); owner++) {
            List<String> names = fields.get(owner);
            List<String> lines =
                    repository.data.read(pathOf(owner, "new")).lines().toList();
            assertThat(lines).as("%s", commands).hasSize(FIELDS);
            for (String line : lines) {
                String[] words = line.split(": ");
                String expected = names.get(Integer.parseInt(words[1]) - firstValue(owner));
                assertThat(names.contains(words[0]) ? words[0] : "")
                        .as("%s after %s", line, commands)
                        .isEqualTo(expected);
            }
        }
    }

    private void change(TestProject data, Random random) {
        int owner = random.nextInt(classes.size());
        List<String> names = fields.get(owner);
        int field = random.nextInt(FIELDS);
        int choice = random.nextInt(8);
        if (choice < 3 || names.get(field).isEmpty()) {
            rename(data, "", classes, owner, CLASS_NAMES, random);
        } else if (choice < 7) {
            rename(data, classes.get(owner) + ".", names, field, FIELD_NAMES, random);
        } else {
            run(data, classes.get(owner) + "." + names.set(field, ""), "--remove");
        }
    }

    private void rename(
            TestProject data, String prefix, List<String> names, int index, List<String> choices, Random random) {
        List<String> free =
                choices.stream().filter(name -> !names.contains(name)).toList();
        String name = free.get(random.nextInt(free.size()));
        run(data, prefix + names.set(index, name), "--rename", name);
    }

    private void run(TestProject data, String... arguments) {
        commands.add(String.join(" ", arguments));
        data.succeed("change-type", arguments);
    }

    private void declareTypes(TestProject data) {
        String members = fields.get(0).stream()
                .map(name -> "    <eStructuralFeatures xsi:type=\"ecore:EAttribute\" name=\"" + name
                        + "\" eType=\"ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//EInt\"/>\n")
                .collect(Collectors.joining());
        String declarations = classes.stream()
                .map(name -> "  <eClassifiers xsi:type=\"ecore:EClass\" name=\"" + name + "\">\n" + members
                        + "  </eClassifiers>\n")
                .collect(Collectors.joining());
        String types = classes.stream()
                .map(name -> "  - {model: Types/game.ecore, class: " + name + "}\n")
                .collect(Collectors.joining());
        data.write("Types/game.ecore", ECORE.formatted(declarations))
                .write(Settings.FILE, data.read(Settings.FILE) + "types:\n" + types);
        addDocuments(data, "old");
    }

    private void addDocuments(TestProject data, String name) {
        for (int owner = 0; owner < classes.size(); owner++) {
            int first = firstValue(owner);
            data.write(
                    pathOf(owner, name),
                    IntStream.range(0, FIELDS)
                            .mapToObj(field -> FIELD_NAMES.get(field) + ": " + (first + field) + "\n")
                            .collect(Collectors.joining()));
        }
    }

    private static int firstValue(int owner) {
        return 10 * (owner + 1);
    }

    /** A renamed class keeps its folder. */
    private String pathOf(int owner, String name) {
        return CLASS_NAMES.get(owner) + "s/" + name + "." + classes.get(owner).toLowerCase(Locale.ROOT);
    }
}
