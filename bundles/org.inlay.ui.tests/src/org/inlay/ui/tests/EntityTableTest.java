package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.tables.ui.grid.GridCell;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.testkit.Ide;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class EntityTableTest {
    private static final String HEALTH = "health.max";
    private static final String IMP = "Entities/imp.entity";
    private static final String HEIR = "template: beast\n";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .write("Entities/beast.entity", "components:\n  health: {max: 10}\n")
                .write(IMP, HEIR);
    }

    @Test
    void twentyEnemiesAreRebalancedInOneStepWhichOneUndoReverts() {
        IntStream.rangeClosed(1, 20)
                .forEach(n -> folder.write(
                        "Entities/foe" + n + ".entity", HEIR + "overrides:\n  health: {max: " + 2 * n + "}\n"));
        ide.open(folder);
        Map<String, String> before = folder.snapshot();
        TableDriver table = TableDriver.open(ide, "entity");
        table.goTo("beast", HEALTH);
        table.press(SWT.CTRL | SWT.SPACE);
        table.multiply("1,5");

        assertThat(IntStream.rangeClosed(1, 20))
                .allMatch(n -> folder.read("Entities/foe" + n + ".entity").contains("{max: " + 3 * n + "}"));
        assertThat(table.cell("imp", HEALTH).text()).isEqualTo("15");
        assertThat(folder.read(IMP)).as("it still inherits").isEqualTo(HEIR);
        table.press(SWT.MOD1 | 'z');
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void anInheritedValueNamesItsSourceAndDeleteBringsItBack() {
        ide.open(folder);
        TableDriver table = TableDriver.open(ide, "entity");
        GridCell inherited = new GridCell("10", true, "beast", Optional.empty(), Optional.empty());
        table.goTo("imp", HEALTH);
        assertThat(table.cell("imp", HEALTH)).isEqualTo(inherited);
        assertThat(table.status()).contains("Inherited from beast.");

        table.press(SWT.F2, SWT.CR, SWT.ARROW_UP);
        assertThat(folder.read(IMP)).as("after an edit that changes nothing").isEqualTo(HEIR);
        table.type("4\n");
        assertThat(table.cell("imp", HEALTH)).isEqualTo(GridCell.plain("4"));
        table.press(SWT.ARROW_UP, SWT.DEL);
        assertThat(table.cell("imp", HEALTH)).isEqualTo(inherited);
        assertThat(folder.read(IMP)).isEqualTo(HEIR);
    }

    @Test
    void aPastedValueBecomesAnOverrideOnlyWhereItMust() {
        ide.open(folder);
        TableDriver table = TableDriver.open(ide, "entity");
        table.goTo("beast", HEALTH);
        table.paste("10\n10\n");
        assertThat(folder.read(IMP)).isEqualTo(HEIR);

        table.paste("12\n10\n");
        assertThat(table.column(HEALTH)).containsExactly("12", "10");
    }

    @Test
    void everyInstalledTypeOpensWithARowForEachResource(@TempDir Path copy) {
        ide.open(TestProject.copyOf(Samples.own("Data"), copy.resolve("Data")));
        Project project = OpenProjects.requireCurrent().project();
        for (ResourceType type : project.types().all()) {
            assertThat(TableDriver.open(ide, type.name()).column("name"))
                    .as(type.name())
                    .hasSameSizeAs(project.index().entries(type));
        }
    }
}
