package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.inlay.testkit.Samples;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The last line and the status of {@code run-tests}. */
@EnabledOnOs(OS.LINUX)
class TestSummaryTest {

    private static final String SCRIPT = """
            set -euo pipefail
            root=$0
            . "$root/releng/scripts/common.sh"
            report_tests || echo "status $?"
            """;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | 0 | Tests run: 1, all passed; skipped: 1",
                "1 | 0 | Tests run: 2, failed: 1; skipped: 1 status 1",
                "1 | 2 | Tests run: 4, failed: 3; skipped: 1 status 1"
            })
    void failuresAndErrorsAreCountedFromTheReports(int failures, int errors, String summary, @TempDir Path folder)
            throws IOException {
        Path reports = Files.createDirectories(folder.resolve("bundles/one.tests/target/surefire-reports"));
        Files.writeString(
                reports.resolve("TEST-One.xml"),
                "<testsuite>\n"
                        + testCase("<system-out><![CDATA[<error> <failure>]]></system-out>")
                        + testCase("<skipped/>")
                        + testCase("<failure message=\"wrong\"/>").repeat(failures)
                        + testCase("<error type=\"Exception\">trace</error>").repeat(errors)
                        + "</testsuite>\n");

        String printed = EngineSamples.run(
                folder,
                Map.of("XDG_CACHE_HOME", folder.toString()),
                "bash",
                "-c",
                SCRIPT,
                Samples.own("run-tests").getParent().toString());

        assertThat(printed).isEqualToNormalizingWhitespace(summary);
    }

    private static String testCase(String outcome) {
        return "  <testcase name=\"one\">\n    " + outcome + "\n  </testcase>\n";
    }
}
