package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CreditsTest {

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 1, 1)
                .withSheet("owl", 1, 1)
                .withSheet("spare", 1, 1)
                .withAnimation("fly", 1, "bat@0");
        folder.write("inlay.yaml", folder.read("inlay.yaml") + "pinned: [sprite/owl@0]\n");
    }

    @Test
    void justTheArtInUseIsCredited() {
        folder.replace("Spritesheet/bat.yaml", "License", "Author: The night shift\nLicense");
        assertThat(export("CREDITS.md")).isEqualTo("""
                # Credits

                ## bat.png

                - Author: The night shift
                - Licence: CC0-1.0

                ## owl.png

                - Author: not stated
                - Licence: CC0-1.0
                """);
        assertThat(export("credits.HTML"))
                .startsWith("<!DOCTYPE html>")
                .contains("<h2>bat.png</h2>", "owl.png")
                .doesNotContain("spare", "blank");
    }

    @Test
    void usersTextIsNoMarkup() {
        folder.replace(
                "Spritesheet/bat.yaml",
                "License",
                "Author: |\n  <script>alert(1)</script> &amp; [x](y) %s\n  # big\n  1. *one*\n  ---\nLicense");
        assertThat(export("c.html"))
                .contains("&lt;script&gt;alert(1)&lt;/script&gt; &amp;amp; [x](y) %s\n# big")
                .doesNotContain("<script");
        assertThat(export("c.md"))
                .contains("&lt;/script&gt; &amp;amp; \\[x\\](y) %s\\\n  \\# big\\\n  1\\. \\*one\\*\\\n  \\---\n");
    }

    @Test
    void aFolderGetsBothForms() {
        assertThat(Outcome.of(folder.root(), "export", "credits", ".", "Tiles")
                        .out()
                        .lines())
                .containsExactly("created credits.html", "created credits.md");
    }

    @Test
    void onlyArtInUseIsWarnedOfForLackingALicence() {
        Stream.of("bat", "spare").forEach(sheet -> folder.replace("Spritesheet/" + sheet + ".yaml", "CC0-1.0", "' '"));
        assertThat(folder.problems())
                .singleElement()
                .asString()
                .startsWith("Spritesheet/bat.yaml:4:10: warning: sheet/bat is in use")
                .endsWith("[no-license]");
    }

    @Test
    void noCreditsAreGuessedPastADocumentThatCannotBeRead() {
        folder.write("Animations/half.anim", "id: 2\nphases: {Default: {South: [spare@0");
        assertThat(Outcome.of(folder.root(), "export", "credits", ".", "c.md").status())
                .isEqualTo(1);
        assertThat(folder.has("c.md")).isFalse();
    }

    private String export(String file) {
        assertThat(Outcome.of(folder.root(), "export", "credits", ".", file).status())
                .isZero();
        return folder.read(file);
    }
}
