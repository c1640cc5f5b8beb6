package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compares versions of the sample project, which has documents of nearly every type. */
class SampleDiffTest {
    @Test
    void aRepaintedShipListsOnlyWhatShowsIt(@TempDir Path root) {
        TestProject project = Diffs.committed(TestProject.copyOf(Samples.own("Data"), root));
        Project opened = project.open();
        Pixels old = project.pixels("Spritesheet/ships.png");
        project.write(
                "Spritesheet/ships.png",
                ImageFiles.encodePng(
                        Pixels.of(old.width(), old.height(), (x, y) -> x + y == 0 ? 0xFFFF0000 : old.argb(x, y))));
        List<String> users = opened.index().usagesOf(new Ref("sprite", "ships@0")).stream()
                .map(usage -> usage.user().toString())
                .distinct()
                .toList();
        assertThat(users).hasSize(1);
        assertThat(Diffs.diff(project))
                .extracting(line -> line.substring(0, line.indexOf(':')))
                .containsExactly(
                        "sheet/ships", users.get(0), "entity/falcon", "entity/skiff", "level/patrol", "level/raid");
    }

    @Test
    void renamingOneDocumentOfEachTypeChangesNothingElse(@TempDir Path root) {
        TestProject project = Diffs.committed(TestProject.copyOf(Samples.own("Data"), root));
        List<String> expected = new ArrayList<>();
        for (String name : List.of(
                "animation/hero",
                "asset/chime",
                "entity/ship",
                "level/patrol",
                "map/village",
                "material/water",
                "sheet/village",
                "tile/water")) {
            project.succeed("rename", name, "other");
            Ref ref = Ref.parse(name).orElseThrow();
            expected.add(ref.type() + "/other: renamed from " + ref.name());
        }
        assertThat(Diffs.diff(project.delete(".inlay/moves"))).isEqualTo(expected);
    }
}
