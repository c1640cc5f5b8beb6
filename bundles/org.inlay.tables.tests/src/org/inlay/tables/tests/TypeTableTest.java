package org.inlay.tables.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.tables.CellParser;
import org.inlay.tables.Column;
import org.inlay.tables.FormulaGuard;
import org.inlay.tables.Row;
import org.inlay.tables.TabSeparatedText;
import org.inlay.tables.TableCell;
import org.inlay.tables.TableCell.Origin;
import org.inlay.tables.TableEdit;
import org.inlay.tables.TypeTable;
import org.inlay.testkit.StateMachineType;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypeTableTest {
    private static final Ref SWORD = new Ref("item", "sword");
    private static final Ref IMP = new Ref("entity", "imp");

    private TestProject folder;
    private Project project;
    private TypeTable table;
    private TableEdit edit;

    @BeforeEach
    void create(@TempDir Path root) {
        folder = ItemProject.in(root);
    }

    @Test
    void columnsComeFromTheMetamodel() {
        open("item");
        assertThat(table.columns())
                .map(Column::name)
                .containsExactly(
                        "title",
                        "item.name",
                        "price",
                        "weight",
                        "rarity",
                        "stacks",
                        "tags",
                        "odds",
                        "icon",
                        "parts",
                        "bonus.attack",
                        "bonus.luck",
                        "effect",
                        "effect.heal.amount",
                        "effect.burn.turns");
    }

    @Test
    void anEntityShowsWhereEachValueComesFrom() {
        open("entity");
        Row imp = table.row(project, IMP);
        assertThat(imp.cell(column("health.max")))
                .isEqualTo(
                        new TableCell(Optional.of(10), "10", Origin.INHERITED, Optional.of(new Ref("entity", "foe"))));
        assertThat(imp.cell(column("health.invulnerable")).origin()).isEqualTo(Origin.DEFAULT);
        assertThat(imp.cell(column("template")).origin()).isEqualTo(Origin.WRITTEN);
        assertThat(imp.cell(column("movement.speed")).origin()).isEqualTo(Origin.ABSENT);
    }

    @Test
    void multiplyingOverridesAnInheritedValueOnceAndClearingInheritsAgain() {
        open("entity");
        table.rows(project).forEach(row -> edit.multiply(row.ref(), column("health.max"), new BigDecimal("1.25")));
        project.apply(edit.changes("Multiply"));
        assertThat(folder.read("Entities/foe.entity")).contains("max: 13");
        assertThat(folder.read("Entities/imp.entity")).isEqualTo("template: foe\noverrides:\n  health: {max: 13}\n");

        open("entity");
        edit.clear(IMP, column("health.max"));
        project.apply(edit.changes("Clear"));
        assertThat(folder.read("Entities/imp.entity")).isEqualTo("template: foe\n");
    }

    @Test
    void aValueForAComponentThatAnEntityLacksAddsTheComponent() {
        open("entity");
        edit.set(IMP, column("movement.speed"), "30");
        project.apply(edit.changes("Set"));
        assertThat(folder.read("Entities/imp.entity"))
                .isEqualTo("template: foe\ncomponents:\n  movement: {speed: 30}\n");
    }

    @Test
    void anEditThatWouldGiveADocumentAnErrorIsRefused() {
        open("entity");
        edit.set(new Ref("entity", "foe"), column("template"), "imp");
        assertThatThrownBy(() -> edit.changes("Set")).hasMessageContaining("foe: the templates form a cycle");
    }

    @Test
    void aKindWithValuesIsNotReplacedByAnother() {
        open("item");
        edit.set(SWORD, column("effect.heal.amount"), "5");
        assertThatThrownBy(() -> edit.set(SWORD, column("effect.burn.turns"), "2"))
                .hasMessageContaining("of the kind heal");
    }

    @Test
    void aReferenceWithinADocumentIsSetByName(@TempDir Path other) {
        folder = StateMachineType.addTo(TestProject.blank(other));
        open("machine");
        Ref door = new Ref("machine", "door");
        assertThat(edit.cell(door, column("initial")).text()).isEqualTo("shut");
        assertThatThrownBy(() -> edit.set(door, column("initial"), "opne"))
                .hasMessageContaining("did you mean \"open\"");
        edit.set(door, column("initial"), "open");
        project.apply(edit.changes("Set"));
        assertThat(folder.read(StateMachineType.DOOR)).startsWith("initial: open # at first\n");
    }

    @Test
    void typedNumbersHaveOneMeaningOrAreRefused() {
        open("item");
        CellParser parser = new CellParser(project);
        Map.of(
                        "1,5", 1.5, "1.234", 1.234, "0,125", 0.125, "1.234,5", 1234.5, "1,234.5", 1234.5, "1 234",
                        1234.0, "\u22122", -2.0, "1,5E+02", 150.0)
                .forEach((text, value) ->
                        assertThat(parser.parse(column("weight"), text)).contains(value));
        Map.of(
                        "1,234",
                        "ambiguous",
                        "1,2,3",
                        "not a number",
                        "NaN",
                        "not a number",
                        "1e999",
                        "too large",
                        "5%",
                        "not a number")
                .forEach((text, cause) -> assertThatThrownBy(() -> parser.parse(column("weight"), text))
                        .hasMessageContaining(cause));
        assertThat(parser.parse(column("price"), "5,00")).contains(5);
        Map.of("1.000", "ambiguous", "1.5", "not a whole number", "-1", "at least 0", "99999999999", "32 bits")
                .forEach((text, cause) -> assertThatThrownBy(() -> parser.parse(column("price"), text))
                        .hasMessageContaining(cause));
        assertThatThrownBy(() -> parser.parse(column("odds"), "1,5")).hasMessageContaining("ambiguous");
    }

    @Test
    void anyTextSurvivesTheClipboardAndNoneIsAFormula() {
        Random random = new Random(24);
        for (int round = 0; round < 2000; round++) {
            List<String> cells = Stream.generate(() -> random.ints(random.nextInt(6), 0, 13)
                            .mapToObj(at -> "=+-@'\"\t\n; 1a,".substring(at, at + 1))
                            .collect(Collectors.joining()))
                    .limit(2)
                    .toList();
            assertThat(TabSeparatedText.read(TabSeparatedText.write(List.of(cells))))
                    .containsExactly(cells);
            assertThat(FormulaGuard.add(cells.get(0)).split("[;\t\n]"))
                    .noneMatch(piece -> piece.matches("[ \"]*[-=+@].*") && !piece.matches("-1+"));
        }
    }

    @Test
    void quotesThatASpreadsheetLeavesUnescapedArePasted() {
        assertThat(TabSeparatedText.read("\"Halt\", he said\t2\r\n"))
                .containsExactly(List.of("\"Halt\", he said", "2"));
    }

    private void open(String type) {
        project = folder.open();
        table = new TypeTable(project.types(), project.types().get(type));
        edit = new TableEdit(project.draft(), table);
    }

    private Column column(String name) {
        return table.column(name).orElseThrow();
    }
}
