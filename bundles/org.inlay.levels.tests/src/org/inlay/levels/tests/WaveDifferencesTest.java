package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.levels.TemplateRefactorings;
import org.inlay.levels.Waves;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.model.Wave;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WaveDifferencesTest {
    private static final String FILE = "Levels/test.level";

    @TempDir
    private Path root;

    private LevelsFixture game;

    @BeforeEach
    void start() {
        game = LevelsFixture.in(root)
                .entity("drone", "components:\n  health: {max: 3}\n  movement: {speed: 90}\n  spatial: {}\n")
                .entity("boss", "components:\n  health: {max: 50}\n  movement: {}\n");
        game.folder().write(FILE, """
                start: [attack]
                events:
                  attack:
                    wave:
                      template: drone
                      components:
                        ai: {tactic: chase}
                      overrides:
                        movement: {speed: 30}
                      without: [spatial]
                      count: 3
                      members:
                        1:
                          overrides:
                            ai: {sight: 10}
                            movement: {speed: 45}
                        2: {template: boss}
                """);
    }

    @Test
    void membersDifferFromTheWaveAndItFromTheTemplate() {
        assertThat(game.folder().problems()).isEmpty();
        assertThat(members())
                .containsExactly(
                        "[health, movement, ai] 3 30 160",
                        "[health, movement, ai] 3 45 10",
                        "[health, movement, ai] 50 30 160");
    }

    @Test
    void aWaveStillNeedsATemplate() {
        game.folder().replace(FILE, "      template: drone\n", "");
        assertThat(Outcome.of(root, "check", "Data").out()).contains("\"template\" is missing");
    }

    @Test
    void aMemberPushesUpToItsWave() {
        Project project = game.folder().open();
        project.apply(
                TemplateRefactorings.pushUp(project, wave(project).getMembers().get(0), "ai", Optional.empty()));
        assertThat(game.folder().read(FILE)).contains("ai: {tactic: chase, sight: 10}");
        assertThat(members()).allMatch(member -> member.endsWith(" 10"));
    }

    @Test
    void aWavePushesUpToItsTemplateUnlessAMemberWouldLoseByIt() {
        Project mixed = game.folder().open();
        assertThatThrownBy(() -> TemplateRefactorings.pushUp(mixed, wave(mixed), "movement", Optional.empty()))
                .hasMessageContaining("a member has a template of its own");
        game.folder().replace(FILE, "        2: {template: boss}\n", "");
        List<String> before = members();

        Project project = game.folder().open();
        project.apply(TemplateRefactorings.pushUp(project, wave(project), "movement", Optional.empty()));

        assertThat(game.entity("drone")).contains("speed: 30");
        assertThat(members()).isEqualTo(before);
    }

    @Test
    void eachExportedMemberHasTheWavesDifferencesAmongItsOwn() {
        assertThat(Outcome.of(root, "export", "levels", "Data", "out").status()).isZero();
        List<JsonValue> members = JsonValue.parse(new TestProject(root).read("out/levels/test.json"))
                .get("events")
                .get(0)
                .get("content")
                .get("members")
                .items();
        assertThat(members)
                .map(member -> member.get("template").text() + " "
                        + member.get("without").items().size() + " "
                        + member.get("overrides").get(0).get("speed").integer() + " "
                        + member.get("components").get(0).get("sight").integer())
                .containsExactly("entity/drone 1 30 160", "entity/drone 1 45 10", "entity/boss 0 30 160");
    }

    private List<String> members() {
        Project project = game.folder().open();
        return IntStream.range(0, 3)
                .mapToObj(number -> Waves.resolveMember(project, wave(project), number))
                .map(member -> member.components().keySet()
                        + Stream.of(Literals.HEALTH__MAX, Literals.MOVEMENT__SPEED, Literals.AI__SIGHT)
                                .map(field -> " " + member.valueOrDefault(field, Integer.class))
                                .collect(Collectors.joining()))
                .toList();
    }

    private static Wave wave(Project project) {
        return (Wave) LevelsFixture.level(project, "test").getEvents().get(0).getContent();
    }
}
