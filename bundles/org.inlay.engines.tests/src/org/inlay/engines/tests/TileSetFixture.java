package org.inlay.engines.tests;

import java.nio.file.Path;
import java.util.Map;
import org.inlay.core.Draft;
import org.inlay.core.Ref;
import org.inlay.engines.tests.PaintedCells.Address;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Cell;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A small project, and its export to Godot, for the tests of the TileSet's ids and coordinates. */
abstract class TileSetFixture {
    /** The names {@code first} and {@code those} both suggest this source id. */
    static final int DISPUTED = 4405;

    @TempDir
    Path folder;

    TestProject project;
    TestProject out;
    String warnings;

    @BeforeEach
    void create() {
        out = new TestProject(folder.resolve("out"));
        project = TestProject.blank(folder.resolve("Data"), "none")
                .write("inlay.yaml", "format: 1\nengine: none\ntileSize: 16\n")
                .withSheet("town", 3, 2)
                .withSheet("cave", 2, 1)
                .withAnimation("a", 1, "town@0")
                .withAnimation("b", 2, "town@1")
                .withAnimation("c", 3, "town@2")
                .withTile("dirt", 1, "layers: [a]");
    }

    void addSprite(String name, int column) {
        Draft draft = project.open().draft();
        Sheet sheet = draft.edit(new Ref("sheet", name), Sheet.class);
        Sheets.add(draft, sheet, new Cell(2, column));
        sheet.setImageHash(null);
        draft.project().apply(draft.changes("Add a sprite"));
    }

    int source(String name) {
        return PaintedCells.sourceOf(out, name);
    }

    /** Exports, and returns the picture at each address. */
    Map<Address, Pixels> cells() {
        warnings = EngineSamples.export(project, "godot", out.root()).err();
        return PaintedCells.in(out);
    }
}
