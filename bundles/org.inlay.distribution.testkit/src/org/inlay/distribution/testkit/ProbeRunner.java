package org.inlay.distribution.testkit;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/**
 * Runs one class of tests in an installation that the distribution's tests have set up, and ends the process.
 * {@code -Dinlay.probe} names the class. Alternatively, {@code -Dinlay.ending} names an {@link ShutdownScenario}, and
 * {@code -Dinlay.project} the project for it. Without these properties, nothing runs.
 */
public final class ProbeRunner implements IStartup {
    @Override
    public void earlyStartup() {
        Optional.ofNullable(System.getProperty("inlay.ending"))
                .map(ShutdownScenario::valueOf)
                .ifPresent(ending -> PlatformUI.getWorkbench()
                        .getDisplay()
                        .asyncExec(() -> ending.run(
                                Path.of(System.getProperty("inlay.project")).toAbsolutePath())));
        Optional.ofNullable(System.getProperty("inlay.probe"))
                .ifPresent(name -> PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
                    boolean passed = false;
                    try {
                        passed = passes(ProbeRunner.class.getPackageName() + "." + name);
                    } catch (RuntimeException | LinkageError e) {
                        e.printStackTrace();
                    } finally {
                        Runtime.getRuntime().halt(passed ? 0 : 1);
                    }
                }));
    }

    private static boolean passes(String probe) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        Thread.currentThread().setContextClassLoader(ProbeRunner.class.getClassLoader());
        LauncherFactory.create(LauncherConfig.builder()
                        .enableTestEngineAutoRegistration(false)
                        .addTestEngines(new JupiterTestEngine())
                        .build())
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(probe))
                                .build(),
                        listener);
        TestExecutionSummary summary = listener.getSummary();
        summary.printFailuresTo(new PrintWriter(System.out, true, StandardCharsets.UTF_8), 12);
        boolean passed = summary.getTotalFailureCount() == 0 && summary.getTestsSucceededCount() > 0;
        System.out.println(summary.getTestsStartedCount() + " tests, " + (passed ? "all passed" : "some failed"));
        return passed;
    }
}
