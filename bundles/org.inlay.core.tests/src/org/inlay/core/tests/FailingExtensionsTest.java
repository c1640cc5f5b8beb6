package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Codec;
import org.inlay.core.Project;
import org.inlay.core.ResourceEdits;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Starter;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The extensions that no command reaches by itself. Those that one does are tried as real drop-ins. */
class FailingExtensionsTest {
    private Project project;
    private ResourceType note;

    @BeforeEach
    void start(@TempDir Path root) {
        TestProject folder = TestProject.blank(root).write("Notes/todo.note", "text: Paint\n");
        ResourceType plain = ResourceTypes.installed().get("note");
        note = new ResourceType(
                plain.name(),
                plain.label(),
                plain.pluralLabel(),
                plain.icon(),
                plain.eClass(),
                0,
                plain.storage(),
                List.of(),
                Map.of(plain.eClass().getEStructuralFeature("text"), failing(Codec.class)),
                List.of(),
                Optional.empty(),
                Optional.of(failing(Starter.class)));
        project = Project.open(
                new Folder(folder.root()),
                new ResourceTypes(ResourceTypes.installed().all().stream()
                        .map(type -> type.equals(note) ? note : type)
                        .toList()));
    }

    @Test
    void aCodecThatThrowsMakesItsDocumentUnreadableAndTheBuildGoesOn() {
        assertThat(EngineBuild.of(project, false).problems())
                .singleElement()
                .asString()
                .startsWith("Notes/todo.note:1:7: error: the plug-in ")
                .contains("no luck")
                .endsWith("[plugin-failed]");
    }

    @Test
    void aStarterThatThrowsIsARefusal() {
        assertThatThrownBy(() -> ResourceEdits.create(project, note, "fresh"))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("the plug-in", "no luck");
    }

    /** Its class belongs to none of Inlay's bundles. */
    private static <T> T failing(Class<T> kind) {
        ClassLoader foreign = new ClassLoader(kind.getClassLoader()) {};
        return kind.cast(Proxy.newProxyInstance(foreign, new Class<?>[] {kind}, (proxy, method, arguments) -> {
            throw new IllegalStateException("no luck");
        }));
    }
}
