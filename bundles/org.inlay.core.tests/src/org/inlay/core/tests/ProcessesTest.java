package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.OperationCanceledException;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.Journal;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.FrameworkUtil;

/** Real processes, which write through the core's own classes. */
class ProcessesTest {

    private static final int KILLS = 25;

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = new TestProject(root);
        RepeatedChangeProcess.state(0).forEach(folder::write);
    }

    @Test
    void afterAKillAtAnyMomentTheFolderIsWhollyOldOrWhollyNew() throws IOException, InterruptedException {
        Random random = new Random(4);
        int torn = 0;
        // Where a kill lands is up to the system, so the kills go on until some have cut a change short.
        for (int kill = 0; kill < KILLS || torn < 2 && kill < 8 * KILLS; kill++) {
            Process process = flipper(Integer.MAX_VALUE);
            assertThat(process.getInputStream().read()).as("the first flip").isNotNegative();
            long start = System.nanoTime();
            assertThat(process.getInputStream().read()).as("the second flip").isNotNegative();
            TimeUnit.NANOSECONDS.sleep(random.nextLong(System.nanoTime() - start + 1));
            process.destroyForcibly().waitFor();

            torn += isWhole() ? 0 : 1;
            new Journal(folder.root()).recover();
            assertThat(isWhole()).as("%s is whole", folder.snapshot()).isTrue();
        }
        assertThat(torn).as("kills that left a change half done").isPositive();
    }

    @Test
    void twoProcessesTakeTurnsAndLoseNothing() throws IOException, InterruptedException {
        for (Process process : List.of(flipper(30), flipper(30))) {
            assertThat(process.waitFor()).isZero();
        }
        assertThat(folder.snapshot()).isEqualTo(RepeatedChangeProcess.state(60));
    }

    private boolean isWhole() {
        return folder.snapshot().equals(RepeatedChangeProcess.state(Integer.parseInt(folder.read("0"))));
    }

    private Process flipper(int flips) throws IOException {
        List<String> classPath = new ArrayList<>();
        for (Class<?> member : List.of(RepeatedChangeProcess.class, Folder.class, OperationCanceledException.class)) {
            File bundle = FileLocator.getBundleFileLocation(FrameworkUtil.getBundle(member))
                    .orElseThrow();
            classPath.addAll(List.of(bundle.getPath(), new File(bundle, "target/classes").getPath()));
        }
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-cp",
                        String.join(File.pathSeparator, classPath),
                        RepeatedChangeProcess.class.getName(),
                        folder.root().toString(),
                        Integer.toString(flips))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
