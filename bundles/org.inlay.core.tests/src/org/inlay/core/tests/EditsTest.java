package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.problems.Refusal;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditsTest {
    private static final Ref FLY = new Ref("animation", "fly");
    private static final Ref BAT = new Ref("sheet", "bat");

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 2, 1).withAnimation("fly", 1, "bat@1");
    }

    @Test
    void aDeletedIdIsNeverGivenOutAgain() {
        Project project = folder.open();
        project.apply(ResourceEdits.delete(project, List.of(FLY)));
        project.apply(ResourceEdits.create(project, project.types().get("animation"), "next"));
        assertThat(folder.read("Animations/next.anim")).startsWith("id: 2\n");
        assertThat(folder.read("ids.log")).endsWith("animation 1\nanimation 2\n");
    }

    @Test
    void deletingIsRefusedWithTheReason() {
        folder.withTile("sky", 1, "N: sky, layers: [blank]", "layers: [blank]").withTile("kept", 2, "layers: [blank]");
        Project project = folder.write("inlay.yaml", folder.read("inlay.yaml") + "pinned: [tile#2]\n")
                .open();
        assertThatThrownBy(() -> ResourceEdits.delete(project, List.of(BAT)))
                .hasMessage("sheet/bat is used by animation/fly");
        assertThat(ResourceEdits.whyNotDelete(project, List.of(new Ref("tile", "kept"))))
                .contains("tile/kept is kept because inlay.yaml pins tile#2");
        assertThat(ResourceEdits.whyNotDelete(project, List.of(new Ref("tile", "blank"), new Ref("material", "blank"))))
                .contains("tile/blank is kept because the engine falls back on tile#0");
        assertThat(ResourceEdits.whyNotDelete(project, List.of(new Ref("tile", "sky"), BAT, FLY)))
                .isEmpty();
    }

    @Test
    void changingThePinsKeepsTheDraftsOtherChangesToTheSettings() {
        Project project = folder.write("inlay.yaml", folder.read("inlay.yaml") + "pinned: [animation/fly]\n")
                .open();
        Draft draft = project.draft();
        draft.requireFormat(2);
        draft.repin(pin -> Optional.of(BAT));
        project.apply(draft.changes("Pin"));
        assertThat(folder.read("inlay.yaml")).contains("format: 2", "pinned: [sheet/bat]");
    }

    @Test
    void aBrokenDocumentThatMentionsAResourceProtectsIt() {
        Project project =
                folder.write("Tiles/sky.tile", "contexts: [{layers: [fly]").open();
        assertThat(ResourceEdits.whyNotDelete(project, List.of(FLY)).orElseThrow())
                .contains("may be used by Tiles/sky.tile");
    }

    @Test
    void deletingASheetLeavesItsImage() {
        Project project = folder.open();
        project.apply(ResourceEdits.delete(project, List.of(BAT, new Ref("sprite", "bat@0"), FLY)));
        assertThat(folder.snapshot().keySet())
                .filteredOn(path -> path.contains("bat"))
                .containsExactly("Spritesheet/bat.png");
    }

    @Test
    void aDuplicateKeepsCommentsAndRefersToItself() {
        String text = "# joins itself\nid: 1\ncontexts:\n  - {N: sky, E: blank, layers: [fly]}\n  - {layers: [fly]}\n";
        Project project = folder.write("Tiles/air/sky.tile", text).open();
        project.apply(ResourceEdits.duplicate(project, new Ref("tile", "sky"), "night"));
        assertThat(folder.read("Tiles/air/night.tile"))
                .isEqualTo(text.replace("id: 1", "id: 2").replace("N: sky", "N: night"));
    }

    @Test
    void aDuplicatedSheetHasItsOwnImageAndIds() {
        Project project = folder.open();
        project.apply(ResourceEdits.duplicate(project, BAT, "owl"));
        assertThat(folder.bytes("Spritesheet/owl.png")).isEqualTo(folder.bytes("Spritesheet/bat.png"));
        folder.succeed("build");
        assertThat(folder.read(TestProject.SPRITES))
                .endsWith("{\"Id\":4,\"SpritesheetName\":\"owl.png\",\"Row\":0,\"Column\":1}]}");
    }

    @Test
    void aDuplicateHasItsOwnCopyOfEachFile() {
        folder.write("inlay.yaml", folder.read("inlay.yaml") + "types: [album.ecore]\n")
                .write("album.ecore", """
        <ecore:EPackage xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="album" nsURI="urn:album" nsPrefix="album">
          <eClassifiers xsi:type="ecore:EClass" name="Album">
            <eStructuralFeatures xsi:type="ecore:EReference" name="pages" upperBound="-1" containment="true" eType="#//Page"/>
          </eClassifiers>
          <eClassifiers xsi:type="ecore:EClass" name="Page">
            <eStructuralFeatures xsi:type="ecore:EAttribute" name="file" eType="ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//EString">
              <eAnnotations source="inlay"><details key="role" value="file"/></eAnnotations>
            </eStructuralFeatures>
          </eClassifiers>
        </ecore:EPackage>
        """)
                .write("Albums/a.album", "pages: [{file: one.txt}, {file: two.txt}]\n")
                .write("Albums/one.txt", "1")
                .write("Albums/two.txt", "2");
        Project project = folder.open();
        project.apply(ResourceEdits.duplicate(project, new Ref("album", "a"), "b"));
        assertThat(folder.snapshot()).containsEntry("Albums/b.txt", "1").containsEntry("Albums/b_2.txt", "2");
    }

    @Test
    void referencesFollowTheNameOfAPart() {
        Project project = folder.open();
        Ref sprite = new Ref("sprite", "bat@1");
        project.apply(ResourceEdits.namePart(project, sprite, "up"));
        assertThat(folder.read("Spritesheet/bat.sprites")).endsWith("  names:\n    1: up\n");
        folder.withAnimation("fly", 1, "bat@1, bat@UP");
        project.refresh();
        project.apply(ResourceEdits.namePart(project, sprite, "high"));
        assertThat(folder.read("Animations/fly.anim")).contains("[bat@1, bat@high]");
        assertThatThrownBy(() -> ResourceEdits.namePart(project, new Ref("sprite", "bat@0"), "High"))
                .hasMessage("sprite/bat@1 has that name");
        project.apply(ResourceEdits.namePart(project, sprite, ""));
        assertThat(folder.read("Animations/fly.anim")).contains("[bat@1, bat@1]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "FLY", "../up", "a b", "nul"})
    void aNameThatWouldNotWorkEverywhereIsRefused(String name) {
        Project project = folder.open();
        assertThatThrownBy(() -> ResourceEdits.create(project, project.types().get("animation"), name))
                .isInstanceOf(Refusal.class)
                .hasMessageMatching(".*nam(e|ed)\\b.*");
    }

    @Test
    void wrongIdsAreReportedWithTheWayOut() {
        folder.withAnimation("twin", 1, "bat@0")
                .withAnimation("far", 9, "bat@0")
                .withAnimation("huge", 2_000_000_000, "bat@0");
        folder.withAnimation("none", 3, "bat@0").replace("Animations/none.anim", "id: 3\n", "");
        assertThat(folder.problems())
                .containsExactly(
                        "Animations/far.anim:1:5: warning: animation/far has the id 9, but 2 was never given out; the build fills the gap with placeholders [id-gap]",
                        "Animations/huge.anim:1:5: error: animation/huge has the id 2000000000, but animation ids run from 0 to 999999 [bad-id]",
                        "Animations/none.anim:1:1: error: animation/none has no engine id; the next free one is \"id: 10\" [missing-id]",
                        "Animations/twin.anim:1:5: error: animation/twin has the id 1, and so has animation/fly; \"inlay fix\" gives one of them the next free id [id-clash]");
    }

    @Test
    void noIdIsGivenOutWhileTheLogIsBroken() {
        Project project = folder.write("ids.log", "animation 0-\n").open();
        assertThatThrownBy(() -> ResourceEdits.create(project, project.types().get("tile"), "sky"))
                .hasMessageContaining("ids.log is corrected");
    }
}
