package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The type {@code note} comes from this bundle's extension. Its {@code about} was once {@code topic}, and then
 * {@code subject}.
 */
class PluginFormerNamesTest {

    private static final String NOTE = "Notes/todo.note";

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 2, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"topic", "subject"})
    void aValueUnderAFormerNameIsReadFollowedAndRewritten(String key) {
        folder.write(NOTE, key + ": bat@1 # the wing\ntext: Paint\n");

        assertThat(folder.problems()).isEmpty();
        assertThat(folder.run("delete", "sprite/bat@1").err()).contains("used by note/todo");
        folder.succeed("rename", "sheet/bat", "owl");

        assertThat(folder.read(NOTE)).isEqualTo("about: owl@1 # the wing\ntext: Paint\n");
    }

    @Test
    void aValueUnderTwoFormerNamesIsAnError() {
        folder.write(NOTE, "topic: bat@0\nsubject: bat@1\n");

        assertThat(folder.problems())
                .singleElement()
                .asString()
                .startsWith(NOTE + ":2:1: error")
                .endsWith("[repeated-key]");
    }
}
