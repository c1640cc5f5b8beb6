package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.ide.IDE;
import org.inlay.core.Ref;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.FormDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The IDE while a project's own type is changed outside it. */
class ChangedTypesTest {
    private static final String MODEL = "Types/dialogue.ecore";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        folder =
                TestProject.blank(root).write(MODEL, Files.readString(Samples.own("examples/dialogue/dialogue.ecore")));
        folder.write("inlay.yaml", folder.read("inlay.yaml") + "types: [" + MODEL + "]\n")
                .write("Dialogues/hello.dialogue", "speaker: Ann\nportrait: blank@0 # smiling\n")
                .write("Dialogues/bye.dialogue", "speaker: Ann\nportrait: blank@0\n");
        ide.open(folder);
    }

    @Test
    void aListenerThatFailsIsLoggedAndTheOthersStillHearOfTheChange() throws IOException {
        Path log = Platform.getLogFileLocation().toPath();
        byte[] earlierLog = Files.exists(log) ? Files.readAllBytes(log) : new byte[0];
        OpenProject open = OpenProjects.requireCurrent();
        Shell owner = new Shell(ide.shell());
        Set<Ref> heard = new HashSet<>();
        open.onChange(owner, changed -> {
            throw new IllegalStateException("a broken editor");
        });
        open.onChange(owner, heard::addAll);
        try {
            open.fireChanged(Set.of(new Ref("dialogue", "hello")));
        } finally {
            owner.dispose();
            Files.write(log, earlierLog); // another test requires a clean log
        }
        assertThat(heard).containsExactly(new Ref("dialogue", "hello"));
        assertThatThrownBy(() -> ide.await("the logged failure", () -> false)).hasRootCauseMessage("a broken editor");
    }

    @Test
    void oneQuickFixMovesTheOrphansOfAllDocuments() {
        folder.replace(MODEL, "portrait", "face");
        OpenProjects.requireCurrent().refreshAll();
        ide.await("the errors", () -> ide.markers().size() == 2);
        IMarker marker = ide.markers().get(0);
        IMarkerResolution[] fixes = IDE.getMarkerHelpRegistry().getResolutions(marker);
        assertThat(fixes)
                .extracting(IMarkerResolution::getLabel)
                .containsExactly(
                        "Change \"portrait\" to \"face\" in 2 documents", "Remove \"portrait\" in 2 documents");
        fixes[0].run(marker);
        ide.await("the errors to go", () -> ide.markers().isEmpty());
        assertThat(folder.read("Dialogues/hello.dialogue")).isEqualTo("speaker: Ann\nface: blank@0 # smiling\n");
    }

    @Test
    void anOpenAndSelectedDocumentFollowsItsRenamedType() {
        ide.select("dialogue/hello");
        Editors.open(OpenProjects.requireCurrent(), new Ref("dialogue", "hello"));
        FormDriver form = FormDriver.active(ide);
        folder.succeed("change-type", "Dialogue", "--rename", "Talk");
        OpenProjects.requireCurrent().refreshAll();
        ide.await("the new type", () -> Widgets.rows(form.tree()).contains("Talk: hello"));
        form.enter("Speaker", "Bea");
        form.save();
        assertThat(folder.read("Dialogues/hello.talk")).startsWith("speaker: Bea\n");
    }

    @Test
    void openMapsLevelsAndEntitiesOutliveANewType(@TempDir Path root) {
        TestProject sample = TestProject.copyOf(Samples.own("Data"), root);
        ProjectRegistry.unlink(OpenProjects.requireCurrent());
        ide.open(sample);
        Stream.of("map/village", "level/patrol")
                .forEach(ref -> Editors.open(
                        OpenProjects.requireCurrent(), Ref.parse(ref).orElseThrow()));
        CanvasDriver entity = ide.edit("entity/wasp");

        sample.write(MODEL, folder.read(MODEL))
                .write("inlay.yaml", sample.read("inlay.yaml") + "types: [" + MODEL + "]\n");
        OpenProjects.requireCurrent().refreshAll();
        for (IEditorReference editor : ide.page().getEditorReferences()) {
            ide.page().activate(editor.getPart(true));
            ide.settle();
        }

        Widgets.enter(entity.container(), "Amplitude", "9");
        entity.save();
        assertThat(sample.read("Entities/wasp.entity")).contains("amplitude: 9");
    }
}
