package org.inlay.versions.tests;

import java.nio.file.Path;
import java.util.List;
import org.inlay.graphics.ImageFiles;
import org.inlay.testkit.TestProject;

/** The project that the branches of {@link RandomEdits} start from. */
final class SmallGame {
    /** The number of cells along each side of a sheet. */
    static final int GRID = 4;

    private static final String ITEM_TYPE = """
            <?xml version="1.0" encoding="UTF-8"?>
            <ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="item" nsURI="urn:game:item" nsPrefix="item">
              <eClassifiers xsi:type="ecore:EClass" name="Item">
                <eStructuralFeatures xsi:type="ecore:EAttribute" name="label" eType="%1$sEString"/>
                <eStructuralFeatures xsi:type="ecore:EAttribute" name="price" eType="%1$sEInt"/>
                <eStructuralFeatures xsi:type="ecore:EReference" name="icon" eType="ecore:EClass urn:inlay:sprites#//Animation"/>
              </eClassifiers>
            </ecore:EPackage>
            """.formatted("ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//");
    private static final String MAP = """
            label: %s
            size: 4x2
            legend:
              - {symbol: rock, material: rock}
            layers:
              - blocks:
                  name: Ground
                  rows:
                    - rock*4
                    - rock*2
              - tiles:
                  name: Scenery
              - objects:
                  name: Things
                  objects:
                    - {number: 1, label: door, name: door, at: '0,0', point: {}}
                    - {number: 2, label: well, at: '8,8', point: {}}
            """;

    private SmallGame() {}

    /** Writes the project. The last row of each sheet has no sprites yet. */
    static TestProject write(Path root) {
        TestProject folder = TestProject.blank(root).write("Types/item.ecore", ITEM_TYPE);
        folder.write(
                "inlay.yaml",
                folder.read("inlay.yaml").replace("format: 1", "format: 2") + "types: [Types/item.ecore]\n");
        for (String sheet : List.of("bat", "orc")) {
            String path = "Spritesheet/" + sheet;
            folder.withSheet(sheet, GRID, GRID - 1)
                    .write(path + ".png", ImageFiles.encodePng(TestProject.image(GRID, GRID)))
                    .write(
                            path + ".sprites",
                            "label: " + sheet + "\n"
                                    + folder.read(path + ".sprites").replaceAll("imageHash.*\n", ""));
        }
        for (int id = 1; id <= 4; id++) {
            folder.write("Animations/a" + id + ".anim", """
                    id: %1$d
                    label: a%1$d
                    phases:
                      Default:
                        frameTime: 200ms
                        South: [%2$s@0, %2$s@1, %2$s@2, %2$s@3]
                        East: [%2$s@3, %2$s@2, %2$s@1]
                    """.formatted(id, id % 2 == 0 ? "bat" : "orc"));
        }
        for (int id = 1; id <= 3; id++) {
            folder.write(
                    "Tiles/t" + id + ".tile", "id: %1$d\nlabel: t%1$d\ncontexts:\n  - layers: [a1]\n".formatted(id));
        }
        for (int number = 1; number <= 2; number++) {
            folder.write("Items/i" + number + ".item", "label: i" + number + "\nprice: 1\nicon: a1\n")
                    .write(
                            "Entities/e" + number + ".entity",
                            "components:\n  spatial: {layer: " + number
                                    + "}\n  health: {max: 3}\n  movement: {speed: 90}\n  appearance: {animation: a1}\n");
        }
        folder.write(
                        "Materials/rock.material",
                        "id: 2\nlabel: rock\nsubtypes:\n  - {modifier: 0, front: t1, top: t1}\n")
                .write("Maps/town.map", MAP.formatted("town"))
                .write("Maps/inn.map", MAP.formatted("inn"))
                .succeed("fix");
        return folder;
    }
}
