package org.inlay.crossfire.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.crossfire.importing.CrossfireImporter;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.sprites.imports.ImportConflicts;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportAgainTest {
    private static final String ANIMATION = "Animations/arch/orc/orc.anim";
    private static final String ENTITY = "Entities/arch/orc/orc.entity";

    private CrossfireFixture fixture;
    private TestProject data;

    @BeforeEach
    void importOnce(@TempDir Path root) {
        fixture = CrossfireFixture.in(root)
                .faces("orc/orc.111", "orc/orc.112", "orc/orc.113")
                .wall("hedge")
                .text("orc/orc.face", "animation orc|orc.111|orc.112|orc.113|mina")
                .text("orc/orc.arc", "Object orc|face orc.111|animation orc|speed 0.25|Str 10|hp 4|ac 1|end");
        data = fixture.data();
        fixture.runImport("");
    }

    @Test
    void editsStayWhileTheTreeChangesOtherThings() {
        data.replace(ANIMATION, "orc@orc.111, orc@orc.112", "orc@orc.112, orc@orc.111")
                .replace(ENTITY, "hp 4", "hp 9")
                .replace("Tiles/arch/hedge.tile", "[hedge_3]", "[hedge_4]");
        paintFirstFace();
        fixture.face("orc/orc.112", CrossfireFixture.picture("new"))
                .tree()
                .replace("orc/orc.arc", "Str 10\n", "Str 12\nwc 2\n")
                .replace("orc/orc.arc", "0.25", "0.5");
        fixture.runImport("");

        assertThat(data.read(ANIMATION)).contains("orc@orc.112, orc@orc.111", "240ms");
        assertThat(data.read(ENTITY)).contains("Str 12", "wc 2", "hp 9").doesNotContain("hp 4");
        assertThat(data.read("Tiles/arch/hedge.tile")).doesNotContain("[hedge_3]");
        assertThat(fixture.render("sprite/orc@orc.111")).isEqualTo(CrossfireFixture.picture("mine"));
        assertThat(fixture.render("sprite/orc@orc.112")).isEqualTo(CrossfireFixture.picture("new"));
        assertThat(fixture.runImport("").out()).startsWith("nothing to change");
        assertThat(data.read("inlay.yaml")).contains("format: 2");
        assertThat(data.snapshot().values())
                .noneMatch(text -> text.contains(fixture.work().root().toString()));
    }

    @Test
    void whatBothHaveChangedIsAskedAndForceTakesOnlyThat() {
        data.replace(ENTITY, "hp 4", "hp 9").replace(ENTITY, "ac 1", "ac 7");
        paintFirstFace();
        fixture.face("orc/orc.111", CrossfireFixture.picture("new", 32, 64))
                .tree()
                .replace("orc/orc.arc", "hp 4", "hp 5");
        Map<String, String> before = data.snapshot();
        assertThat(fixture.run("import crossfire arch Data").err())
                .contains("the key hp of entity/orc", "the pixels of sprite/orc@orc.111")
                .doesNotContain("key ac");
        assertThat(data.snapshot()).isEqualTo(before);
        settle(ImportConflicts.SOURCE);
        assertThat(data.read(ENTITY)).contains("hp 5", "ac 7");
        assertThat(fixture.render("animation/orc")).isEqualTo(CrossfireFixture.picture("new", 32, 64));
    }

    @Test
    void aPaintedFaceThatIsKeptStaysOnItsSheetWhenTheTreesGrows() {
        paintFirstFace();
        fixture.face("orc/orc.111", CrossfireFixture.picture("new", 32, 64));
        settle(ImportConflicts.PROJECT);
        assertThat(fixture.render("animation/orc")).isEqualTo(CrossfireFixture.picture("mine"));
        assertThat(fixture.runImport("").out()).startsWith("nothing to change");
    }

    @Test
    void anotherTreeReplacesNoFaceOfTheSameNameAndSharesNoSheet() {
        new TestProject(fixture.work().root())
                .write("other/orc/orc.base.111.png", StreamingPngWriter.encode(CrossfireFixture.picture("other")))
                .write("third/orc/chief.base.111.png", StreamingPngWriter.encode(CrossfireFixture.picture("chief")));
        assertThat(fixture.run("import crossfire other Data").err()).contains("sprite/orc@orc.111", "another source");
        assertThat(fixture.render("sprite/orc@orc.111")).isEqualTo(CrossfireFixture.picture("orc.111"));
        assertThat(fixture.run("import crossfire third Data").status()).isZero();
        assertThat(data.read("Spritesheet/orc.sprites")).doesNotContain("chief");
    }

    @Test
    void aColleaguesCopyOfTheTreeIsKnownByItsFaces() throws IOException {
        Files.move(data.root().resolve(".inlay"), fixture.work().root().resolve("first-machine"));
        data.replace(ENTITY, "hp 4", "hp 9");
        fixture.face("orc/orc.112", CrossfireFixture.picture("new")).runImport("");
        assertThat(fixture.render("sprite/orc@orc.112")).isEqualTo(CrossfireFixture.picture("new"));
        assertThat(data.read(ENTITY)).contains("hp 9");
    }

    @Test
    void withoutABaseEveryDifferenceIsAsked() {
        data.delete("crossfire.base").replace(ENTITY, "hp 4", "hp 9");
        assertThat(fixture.run("import crossfire arch Data").err())
                .contains("the key hp of entity/orc", "no record tells");
        settle(ImportConflicts.PROJECT);
        fixture.runImport("");
        assertThat(data.read(ENTITY)).contains("hp 9");
    }

    private void paintFirstFace() {
        Pixels image = data.pixels("Spritesheet/orc.png");
        data.write(
                "Spritesheet/orc.png",
                StreamingPngWriter.encode(new Surface(image.width(), image.height())
                        .put(image, 0, 0)
                        .put(CrossfireFixture.picture("mine"), 0, 0)
                        .pixels()));
    }

    private void settle(Map<String, String> side) {
        Project project = data.open();
        Draft draft = project.draft();
        new CrossfireImporter().read(fixture.tree().root(), Optional.empty(), side, draft);
        project.apply(draft.changes("Import"));
    }
}
