package org.inlay.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.graphics.ImageFiles;
import org.inlay.testkit.Git;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** The real archive, read-only, at a path that is awkward in every way. */
class ArchiveTest {
    private static final String GAME = "my gäme";

    private static UserMachine machine;
    private static Path home;
    private static Path scratch;
    private static String untouched;

    @BeforeAll
    static void unpack(@TempDir Path folder) {
        scratch = folder;
        machine = new UserMachine(folder);
        home = machine.install("Prögram Files/日本 (x86)");
        machine.succeed("chmod", "-R", "a-w", home.toString());
        untouched = listing();
    }

    /** The superuser can write anywhere, so the permissions alone would prove nothing. */
    @AfterAll
    static void nothingWasWrittenIntoTheInstallation() {
        assertThat(listing()).isEqualTo(untouched);
        machine.succeed("chmod", "-R", "u+w", home.toString());
    }

    @Test
    void everyCommandRuns() {
        TestProject game = machine.sample(GAME);
        new TestProject(scratch).write("öwl.png", ImageFiles.encodePng(TestProject.image(2, 1)));
        machine.sample("twö");
        List<String> sheets = List.of(
                "import|sheet|öwl.png|twö|--name|owl|--cell|16x16",
                "recut|twö|sheet/owl|8x16",
                "generate|twö|sheet/owl",
                "remap|twö|sheet/owl|--old|öwl.png",
                "explain|twö|tile/sand" + "|empty".repeat(8),
                "render|twö|animation/hero|--out|hérø.gif",
                "export|credits|twö|crédits.html",
                "find|twö|Tree|height=3",
                "publish|twö|asset/litter",
                "atlas|twö/Assets|pägés",
                "bake|twö|bake/robot",
                "bake|twö/Models/robot.gltf|--animation|walk|--out|främes|--frames|2",
                "export|crossfire|twö|ärch",
                "lint|crossfire|ärch",
                "export|tiled|twö|tîled",
                "import|sheet|twö/Spritesheet/hero.png|twö|--name|twin|--cell|32x32",
                "reskin|twö|animation/hero|--onto|sheet/twin",
                "recolour|twö|sheet/villager|pale|--colours|f7cfa5=eeeeee",
                "rename-all|twö|--type|animation|--find|shore_|--to|beach_",
                "init|néw",
                "import|tiled|tîled/sheets/owl.tsx|néw",
                "reimport|néw",
                "import|crossfire|ärch|néw",
                "list|néw",
                "completion");
        List<String> references = Stream.of(
                        "build|%s",
                        "check|%s|--strict",
                        "sync|%s",
                        "usages|%s|sheet/hero",
                        "rename|%s|animation/lily|lotus",
                        "move|%s|animation/lotus|Animations",
                        "replace|%s|animation/lotus|animation/water",
                        "delete|%s|animation/lotus",
                        "fix|%s",
                        "compact|%s")
                .map(command -> command.formatted(GAME))
                .toList();
        List<String> team = teamCommands();

        Stream.of(sheets, references, team)
                .parallel()
                .forEach(lane -> lane.forEach(command -> machine.succeed(("inlay|" + command).split("\\|"))));

        String listed = machine.succeed("inlay", "--help").out().replaceAll("(?s).*Commands:", "");
        assertThat(Pattern.compile("(?m)^  ([\\w-]+)").matcher(listed).results().map(found -> found.group(1)))
                .containsExactlyInAnyOrderElementsOf(Stream.of(sheets, references, team)
                        .flatMap(List::stream)
                        .map(command -> command.split("\\|")[0])
                        .distinct()
                        .toList());
        assertThat(game.has("Animations/lotus.anim")).isFalse();
        assertThat(scratch.resolve("hérø.gif")).isNotEmptyFile();
    }

    @Test
    void resultsAndErrorsKeepToTheirStreamsAndEquinoxTakesNoArgument() {
        TestProject game = machine.sample("streams");
        assertThat(machine.run("inlay", "--version")).isEqualTo(new Outcome(0, "Inlay 0.1.0\n", ""));
        assertThat(machine.run("inlay", "list", "streams", "-data").err()).startsWith("inlay: Unknown option");
        game.delete("Spritesheet/hero.png");
        Outcome check = machine.run("inlay", "check", "streams");
        assertThat(check.out()).startsWith("Spritesheet/hero.yaml:1:11: error:");
        assertThat(check).extracting(Outcome::status, Outcome::err).containsExactly(1, "1 error, 0 warnings\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutADisplayOrAPlaceForSettingsAFolderIsStillBuilt() {
        machine.sample("dark");
        Outcome outcome =
                machine.succeed("DISPLAY=", "WAYLAND_DISPLAY=", "INLAY_HOME=dark/inlay.yaml", "inlay", "dark");
        assertThat(outcome.out()).contains("created " + TestProject.SPRITES);
        assertThat(outcome.err()).contains("there is no display");
    }

    @Test
    void theFirstRunsShareTheirClassesInSilence() {
        String settings = "INLAY_HOME=" + scratch.resolve("nëw settings");
        assertThat(Stream.generate(() -> machine.start(settings, "inlay", "--version"))
                        .limit(2)
                        .toList())
                .map(UserMachine.Running::finish)
                .containsOnly(new Outcome(0, "Inlay 0.1.0\n", ""));

        machine.succeed(settings, "INLAY_JAVA_OPTS=-Xlog:class+load:file=loaded.log", "inlay", "--version");
        assertThat(new TestProject(scratch).read("loaded.log").lines())
                .anyMatch(line -> line.contains("EquinoxContainer source: shared objects file"))
                .anyMatch(line -> line.contains("RootCommand source: shared objects file"))
                .noneMatch(line -> line.contains("org.apache.felix.scr"));
    }

    @Test
    void theBuildScriptsCanStartMavenBelowAnAwkwardFolder() {
        String script = "cd \"$INLAY\" && root=$PWD && . \"$0\"/releng/scripts/common.sh && mvn --version";
        assertThat(machine.succeed("bash", "-c", script, BuildResults.ROOT.toString())
                        .out())
                .contains("Apache Maven");
    }

    @Test
    void bashCompletesCommandsOptionsAndFormats() {
        String script = """
source <(inlay completion)
ask() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); COMP_LINE="$*"; COMPREPLY=(); _complete_inlay 2>/dev/null; echo "${COMPREPLY[@]}"; }
ask inlay usa; ask inlay check --str; ask inlay export cre
""";
        assertThat(machine.succeed("bash", "-c", script).out().lines())
                .containsExactly("usages", "--strict", "credits");
    }

    @Test
    @ResourceLock(UserMachine.SCREEN)
    void severalCommandsRunAtOnceBesideAnOpenIde() {
        TestProject game = machine.sample("büsy");
        UserMachine.Running ide = machine.start("INLAY_JAVA_OPTS=-XX:TieredStopAtLevel=1", "inlay", "büsy");
        try {
            UserMachine.await(
                    "the IDE's build",
                    () -> game.has(TestProject.SPRITES) || !ide.process().isAlive());
            List<UserMachine.Running> commands = Stream.of("hero", "terrain", "water")
                    .map(sheet -> machine.start("inlay", "rename", "büsy", "sheet/" + sheet, sheet + "2"))
                    .toList();
            assertThat(commands.stream().map(UserMachine.Running::finish))
                    .allMatch(outcome -> outcome.status() == 0 && outcome.err().isEmpty());
            UserMachine.await(
                    "the IDE to build what they did",
                    () -> !ide.process().isAlive()
                            || !game.read(TestProject.SPRITES).matches(".*(hero|terrain|water)\\.png.*"));
            assertThat(ide.process().isAlive()).as("the IDE is open").isTrue();
            assertThat(game.problems()).isEmpty();
        } finally {
            ide.process().destroyForcibly();
            ide.finish();
        }
    }

    private static String listing() {
        return BuildResults.listRecursively(home).stream()
                .map(file -> file + " " + file.toFile().lastModified())
                .collect(Collectors.joining("\n"));
    }

    /** Makes a repository with a type of its own, and returns the commands that need those or a library for CSV. */
    private static List<String> teamCommands() {
        TestProject team = machine.sample("tëam");
        team.write(
                        "Types/machine.ecore",
                        new TestProject(BuildResults.ROOT).bytes("examples/state-machine/machine.ecore"))
                .write("inlay.yaml", team.read("inlay.yaml") + "types: [Types/machine.ecore]\n");
        Git.git(team, "init");
        Git.commit(team);
        return List.of(
                "change-type|tëam|Transition.trigger|--rename|cause",
                "export|csv|tëam|täbles|--type|entity",
                "import|csv|täbles/entity.csv|tëam|--type|entity",
                "diff|tëam|--html|rëview.html",
                "merge|tëam");
    }
}
